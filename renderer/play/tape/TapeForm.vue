<script setup lang="ts">
import { Ruler } from '@lucide/vue';
import { tapeFormText } from '@shared/locale/tapeDisputes';
import type { Phrase, Wording } from '@shared/locale/phrase';
import type { Profile } from '@shared/scenario/types';
import FaultNote from '@renderer/referee/FaultNote.vue';
import { t } from '@renderer/ui/i18n';

/** The fields on the left and the verdict on the right. `waiting` says what to measure while there is none. */
defineProps<{ profiles: readonly Profile[]; waiting?: Wording; fault?: Phrase }>();
</script>

<template>
  <div class="tape-form">
    <div class="stack fields">
      <slot />
      <p v-if="profiles.some(({ estimate }) => estimate)" class="small muted">{{ t(tapeFormText.estimate) }}</p>
    </div>
    <div class="stack answer">
      <FaultNote v-if="fault" :fault class="prompt" />
      <p v-else-if="waiting" class="prompt waiting muted"><Ruler :size="44" aria-hidden="true" />{{ t(waiting) }}</p>
      <slot v-else name="verdict" />
    </div>
  </div>
</template>

<style scoped>
.tape-form {
  display: grid;
  grid-template-columns: 350px minmax(0, 1fr);
  align-items: start;
  gap: 28px;
  max-width: 1240px;
  margin: 0 auto;
  padding: 16px 20px;
}
.fields {
  --control: 34px;
  --text-small: 12.5px;
  gap: 10px;
  font-size: var(--text-large);
}
.fields :deep(h3.optional) {
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
.answer {
  gap: 12px;
}
.prompt {
  padding: 28px;
  font-size: 21px;
}
.waiting {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: 20px;
  border: 2px dashed var(--line-strong);
  border-radius: var(--radius-large);
}
</style>
