<script setup lang="ts">
import { History } from '@lucide/vue';
import { commonText } from '@shared/locale/controls';
import { t } from '@renderer/ui/i18n';
import EmptyNote from '@renderer/ui/kit/EmptyNote.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import CopyCard from './CopyCard.vue';
import type { CopiesOffer, Restored } from './restoring';

defineProps<{ offer: CopiesOffer }>();
defineEmits<{ close: [restored?: Restored] }>();
</script>

<template>
  <UiDialog :title="offer.title" :width="offer.sets.length > 0 ? 820 : 440" @close="$emit('close')">
    <p v-if="offer.sets.length > 0" class="muted">{{ t(offer.intro) }}</p>
    <EmptyNote v-else :text="offer.empty" :icon="History" />
    <section v-for="(set, index) in offer.sets" :key="index" class="set stack">
      <h3 class="truncate">{{ set.name || t(commonText.untitled) }}</h3>
      <ul class="copies">
        <li v-for="(copy, age) in set.copies" :key="copy.id">
          <CopyCard :copy :latest="age === 0" @restore="$emit('close', $event)" />
        </li>
      </ul>
    </section>
  </UiDialog>
</template>

<style scoped>
.set {
  flex: none;
  margin-top: 6px;
}

.copies {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 10px;
  margin: 0;
  padding: 0;
  list-style: none;
}
</style>
