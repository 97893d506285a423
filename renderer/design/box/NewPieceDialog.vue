<script setup lang="ts">
import { shallowRef } from 'vue';
import { MOST_OWNED, setOwned, withEntry } from '@shared/box/contents';
import { pieceFrom } from '@shared/box/place';
import { boxText as text } from '@shared/locale/box';
import { commonText } from '@shared/locale/controls';
import { useSelection } from '@renderer/document/selection';
import { useView } from '@renderer/document/view';
import { t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import PieceThumbnail from './PieceThumbnail.vue';
import { useBox } from './store';

const emit = defineEmits<{ close: [] }>();
const { terrain, things } = useSelection();
const store = useBox();

// Scenarios travel between clubs with these ids in them, so no two boxes may share one.
const id = `own-${crypto.randomUUID().slice(0, 8)}`;
const preview = pieceFrom(id, '', terrain);
const name = shallowRef('');
const owned = shallowRef<number>();

async function keep(): Promise<void> {
  const piece = pieceFrom(id, name.value.trim() || t(text.newPiece), terrain);
  const isKept = await store.change((box) =>
    setOwned({ ...box, pieces: withEntry(box.pieces, piece) }, id, owned.value),
  );
  if (!isKept) return;
  useView().panel = 'box';
  emit('close');
}
</script>

<template>
  <UiDialog :title="text.newPiece" :confirm="text.keep" @confirm="keep" @close="$emit('close')">
    <div class="row">
      <PieceThumbnail class="preview" :piece="preview" />
      <div class="stack grow">
        <TextField
          v-model="name"
          live
          data-autofocus
          :label="commonText.name"
          :placeholder="text.newPiece"
          @keydown.enter.prevent="keep"
        />
        <NumberField
          v-model="owned"
          optional
          integer
          :min="0"
          :max="MOST_OWNED"
          :label="text.owned"
          @clear="owned = undefined"
        />
      </div>
    </div>
    <p v-if="things.length > terrain.length" class="notice small">{{ t(text.terrainOnly) }}</p>
  </UiDialog>
</template>

<style scoped>
.preview {
  width: 150px;
  height: 110px;
}
</style>
