<script setup lang="ts">
import { computed } from 'vue';
import { say } from '@shared/locale/phrase';
import { tapeFormText } from '@shared/locale/tapeDisputes';
import type { MeleeRuling } from '@shared/rules/combat/meleeFromTape';
import type { ShotRuling } from '@shared/rules/combat/shotFromTape';
import AttackOdds from '../../combat/AttackOdds.vue';
import type { Text } from '../../ui/i18n';
import VerdictCard from '../VerdictCard.vue';

const props = defineProps<{ ruling: ShotRuling | MeleeRuling; compact?: boolean }>();

/** A legal shot that cannot do anything must not read as a plain Yes. */
const heading = computed<{ headline?: Text; tone?: 'yes' | 'no' | 'doubt' }>(() => {
  const { legal, attack, chance, hit, penetrated, damage = 0, destroyed } = props.ruling;
  if (!legal) return {};
  if (!attack || hit === false) return { headline: tapeFormText.miss, tone: 'no' };
  if (chance === 0 || penetrated === false) return { headline: tapeFormText.harmless, tone: 'doubt' };
  if (penetrated) return { headline: destroyed ? tapeFormText.destroyed : say(tapeFormText.wounded, { damage }) };
  return { headline: say(tapeFormText.roll, { toHit: Math.max(1, attack.toHit) }) };
});
</script>

<template>
  <div class="stack strike" :class="{ compact }">
    <VerdictCard :ruling v-bind="heading" />
    <AttackOdds :ruling large />
  </div>
</template>

<style scoped>
.strike:not(.compact) :deep(.verdict-card.verdict-card.worded .verdict) {
  font-size: 52px;
}
.compact :deep(.odds) {
  --figure: 44px;
  --text-small: 12.5px;
  font-size: var(--text-large);
}
</style>
