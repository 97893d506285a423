<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { say } from '@shared/locale/phrase';
import { facesText, tapeFormText } from '@shared/locale/tapeDisputes';
import type { MeleeRuling } from '@shared/rules/robogear/melee';
import type { ShotRuling } from '@shared/rules/robogear/shot';
import type { Attack } from '@shared/rules/common/combat';
import { DiceCup } from '@shared/game/dice';
import AttackOdds from '@renderer/referee/AttackOdds.vue';
import { attempt } from '@renderer/referee/attempt';
import type { Text } from '@renderer/ui/i18n';
import VerdictCard from '../VerdictCard.vue';
import AttackDice from './AttackDice.vue';

type StrikeRuling = ShotRuling | MeleeRuling;

/** What to roll and then, if the players enter their dice, what came of one shot or blow. */
const props = defineProps<{
  asked: Attack;
  withDice: (dice: readonly number[]) => Attack;
  compact?: boolean;
}>();

const dice = shallowRef<readonly number[]>([]);
watch(
  () => props.asked,
  () => (dice.value = []),
);
/** There is none until enough dice have been entered. */
const rolled = computed(() => (dice.value.length > 0 ? attempt(() => props.withDice(dice.value)).answer : undefined));
const ruling = computed(() => (rolled.value ?? props.asked).ruling as StrikeRuling);
/** What the next die is for, as the referee would ask for it. */
const wanted = computed(() => {
  if (rolled.value) return undefined;
  const cup = new DiceCup(0, dice.value);
  props.asked.roll(cup.for());
  return cup.rolled.find((use) => 'roll' in use)?.roll;
});

/** A legal shot that cannot do anything must not read as a plain Yes. */
const heading = computed<{ headline?: Text; tone?: 'yes' | 'no' | 'doubt' }>(() => {
  const { legal, attack, chance, hit, penetrated, damage = 0, destroyed } = ruling.value;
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
    <AttackDice
      v-if="asked.ruling.chance > 0"
      v-model="dice"
      :wanted
      :again="'shots' in ruling ? facesText.again : facesText.nextBlow"
      :compact
    />
  </div>
</template>

<style scoped>
.strike:not(.compact) :deep(.verdict-card.verdict-card.worded .verdict) {
  font-size: 52px;
}
/* The card keeps its height when the dice change its words, so that they do not shift under the pointer. */
.compact :deep(.verdict-card) {
  min-height: 244px;
}
.compact :deep(.odds) {
  --bar: 28px;
  --figure: 44px;
  --text-small: 12.5px;
  font-size: var(--text-large);
}
</style>
