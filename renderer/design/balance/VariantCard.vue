<script setup lang="ts">
import { computed } from 'vue';
import { sideName } from '@shared/game/describe';
import { changeText, whatIfText as text } from '@shared/locale/balance';
import { playtestText } from '@shared/locale/playtest';
import { altersMission, shiftBetween, sideToCompare, type Variant } from '@shared/players/playtest/compare';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { colourOf } from './figures';
import { useBalance } from './store';

/** What one change does to the score of the side that is ahead. */
const { variant } = defineProps<{ variant: Variant }>();

const balance = useBalance();
const isLastEdit = computed(() => variant.label.wording === changeText.lastEdit);
const shown = computed(() => {
  const { trial: base } = balance.study!;
  const side = sideToCompare(base, variant.trial);
  if (side === undefined) return undefined;
  const [from, to] = isLastEdit.value ? [variant.trial, base] : [base, variant.trial];
  return {
    ...shiftBetween(from, to, side),
    side: sideName(base.scenario, side),
    colour: colourOf(base.scenario, side),
    equal: 1 / base.sides.length,
    altersMission: !isLastEdit.value && altersMission(base.scenario, variant.trial.scenario),
  };
});
const at = (share: number): string => `${100 * share}%`;
</script>

<template>
  <li class="card stack">
    <div class="row">
      <strong class="grow">{{ t(variant.label) }}</strong>
      <UiButton
        v-if="!isLastEdit"
        :label="text.apply"
        size="small"
        :disabled="balance.isOld"
        @click="balance.apply(variant)"
      />
    </div>
    <p v-if="!shown" class="muted small">{{ t(text.otherSides) }}</p>
    <template v-else-if="shown.games > 0">
      <svg height="14" aria-hidden="true">
        <rect y="4" width="100%" height="6" rx="3" fill="var(--sunken)" />
        <rect :x="at(shown.equal - 0.1)" width="20%" height="14" rx="3" fill="var(--good-soft)" />
        <line :x1="at(shown.equal)" :x2="at(shown.equal)" y2="14" stroke="var(--good)" />
        <g :stroke="shown.colour" stroke-width="2">
          <line :x1="at(shown.before)" :x2="at(shown.after)" y1="7" y2="7" />
          <circle :cx="at(shown.before)" cy="7" r="3.5" fill="var(--raised)" />
          <circle :cx="at(shown.after)" cy="7" r="4.5" :fill="shown.colour" />
        </g>
      </svg>
      <div class="row wrap">
        <span data-shift>{{ t(text.shift, shown) }}</span>
        <span class="grow muted small games">{{ t(playtestText.games, { n: shown.games }) }}</span>
        <span v-if="!shown.isClear" class="badge">{{ t(text.unclear) }}</span>
      </div>
    </template>
    <p v-if="shown?.altersMission" class="muted small">{{ t(text.altersMission) }}</p>
  </li>
</template>

<style scoped>
li {
  gap: 4px;
  padding: 7px 10px;
  overflow-wrap: anywhere;
}
svg {
  width: 100%;
  overflow: visible;
}
.games {
  min-width: max-content;
}
</style>
