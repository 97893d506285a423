<script setup lang="ts">
import { computed } from 'vue';
import { commonText, fieldText } from '@shared/locale/controls';
import { basisText } from '@shared/locale/terms';
import type { Ruling } from '@shared/table/ruling';
import { t, type Text } from '../i18n';
import { showRule } from '../ruleLink';
import type { Tone } from '../toasts';
import ToneIcon from './ToneIcon.vue';

/** Any ruling: the verdict, its sentence, what it rests on, and a link to its rule. The slot takes buttons. */
const props = defineProps<{
  ruling: Pick<Ruling, 'legal' | 'rule' | 'basis' | 'says' | 'caveats'>;
  /** To be read from across the table; it is headed Yes or No. */
  large?: boolean;
  heading?: Text;
  tone?: Tone;
}>();

const shownTone = computed(() => props.tone ?? (props.ruling.legal ? 'good' : 'bad'));
const verdict = computed(() => props.heading ?? (props.large ? commonText[props.ruling.legal ? 'yes' : 'no'] : null));

/** A line must not break between a number and its unit. */
const withUnitsKept = (text: string): string => text.replace(/(?<=\d) (?=cm|см)/g, '\u00a0');
</script>

<template>
  <div class="ruling notice" :class="[shownTone, { large }]" :data-rule="ruling.rule" :data-legal="ruling.legal">
    <ToneIcon :tone="shownTone" :size="large ? 48 : 18" />
    <div class="stack">
      <div role="status">
        <strong v-if="verdict" class="verdict">{{ t(verdict) }}</strong>
        <p class="says">{{ withUnitsKept(t(ruling.says)) }}</p>
      </div>
      <div class="row wrap small">
        <span class="basis">{{ t(basisText[ruling.basis]) }}</span>
        <button type="button" class="link" @click="showRule(ruling.rule)">{{ t(fieldText.aboutRule) }}</button>
      </div>
      <details v-if="ruling.caveats.length" class="small muted">
        <summary>{{ t(fieldText.caveats) }}</summary>
        <p v-for="caveat in ruling.caveats" :key="caveat.en">{{ t(caveat) }}</p>
      </details>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.ruling {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 8px;
}
.stack {
  gap: 6px;
}
.verdict {
  color: var(--tone);
}
.says {
  user-select: text;
}
.basis {
  padding: 0 7px;
  border: 1px solid var(--tone);
  border-radius: 99px;
  color: var(--tone);
}
summary {
  cursor: pointer;
}
details p {
  margin-top: 4px;
}
.large {
  --text-small: 14px;
  gap: 12px;
  padding: 14px;
  border-radius: var(--radius-large);
}
.large .verdict {
  font-size: 44px;
  line-height: 1.1;
}
.large .says {
  font-size: 21px;
  line-height: 1.28;
}
</style>
