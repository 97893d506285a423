<script setup lang="ts">
import { Hammer } from '@lucide/vue';
import { computed } from 'vue';
import { figureText } from '@shared/locale/play';
import { nameOf } from '@shared/scenario/accessors';
import { cm, num, t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { perform } from '../record/perform';
import { useFocus } from '../interaction/focus';
import PieceHealth from './PieceHealth.vue';
import SidePanel from './SidePanel.vue';

const record = useRecord();
const focus = useFocus();
const pieces = computed(() =>
  focus.pile.flatMap((id) => record.game.scenario.terrain.find((piece) => piece.id === id) ?? []),
);
const title = computed(() => {
  const group = record.game.scenario.groups.find(({ id }) => id === pieces.value[0]?.group);
  return group?.name ?? t(figureText.terrain);
});
const isBroken = (id: string): boolean => record.state.destroyedPieces.has(id);
</script>

<template>
  <SidePanel :title @close="focus.choose(null)">
    <div v-for="piece in pieces" :key="piece.id" class="card row" :data-piece="piece.id">
      <div class="grow">
        <strong>{{ nameOf(piece) }}</strong>
        <p class="muted small">{{ num(piece.bottom ?? 0, 'cm') }}–{{ cm(piece.top) }}</p>
      </div>
      <PieceHealth :id="piece.id" />
      <UiButton
        :label="isBroken(piece.id) ? figureText.mend : figureText.broken"
        :icon="Hammer"
        size="large"
        :variant="isBroken(piece.id) ? 'plain' : 'danger'"
        @click="perform({ do: isBroken(piece.id) ? 'restore' : 'remove', id: piece.id })"
      />
    </div>
  </SidePanel>
</template>
