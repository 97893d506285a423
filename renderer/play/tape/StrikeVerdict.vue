<script setup lang="ts">
import { Dices, RotateCcw } from '@lucide/vue';
import { computed, shallowRef, watch } from 'vue';
import { diceFor, rollWith } from '@shared/game/dice';
import { effectText } from '@shared/locale/attacks';
import { verdictText } from '@shared/locale/disputes';
import { say } from '@shared/locale/phrase';
import { facesText, tapeFormText } from '@shared/locale/tapeDisputes';
import { fighterId, healthOf, type Attack, type Fighter } from '@shared/rules/common/combat';
import { destroys } from '@shared/rules/common/dice';
import AttackOdds from '@renderer/referee/AttackOdds.vue';
import { fighterLabel } from '@renderer/referee/labels';
import type { Text } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import VerdictCard from '../VerdictCard.vue';
import DieFaces from '../verdict/DieFaces.vue';
import StrikeList from '../verdict/StrikeList.vue';

/** What to roll and then, if the players enter their dice, what came of the attack. */
const props = defineProps<{ attack: Attack; compact?: boolean }>();

const faces = shallowRef<readonly number[]>([]);
watch(
  () => props.attack,
  () => (faces.value = []),
);
const bouts = computed(() => props.attack.bouts());
const rolled = computed(() => rollWith(props.attack, faces.value));
const canHarm = computed(() => bouts.value.some(({ chance }) => chance > 0));
const fighter = (id: string): Fighter =>
  bouts.value.flatMap(({ unit, target }) => [unit, target]).find((one) => fighterId(one) === id)!;
const nameOf = (id: string): Text => fighterLabel(fighter(id));

const prompt = computed((): Text | undefined => {
  const use = rolled.value.wanted;
  return use && 'unit' in use
    ? say(verdictText.unitDie, { name: fighterLabel(fighter(use.unit)), roll: use.roll })
    : undefined;
});

function rollTheRest(): void {
  const die = diceFor(Math.random() * 2 ** 32);
  while (rolled.value.wanted) faces.value = [...faces.value, die()];
}

/** A legal attack that cannot do anything must not read as a plain Yes. */
const heading = computed<{ headline?: Text; tone?: 'yes' | 'no' | 'doubt' }>(() => {
  const { blows, wanted } = rolled.value;
  if (!props.attack.ruling.legal) return {};
  if (bouts.value.length === 0) return { headline: tapeFormText.miss, tone: 'no' };
  if (!canHarm.value) return { headline: tapeFormText.harmless, tone: 'doubt' };
  if (wanted) {
    const face = bouts.value[0]!.needs.find(({ id }) => id === 'hit')?.value;
    return face ? { headline: say(tapeFormText.roll, { face }) } : {};
  }
  const blow = blows.find(({ outcome }) => outcome !== 'miss');
  if (!blow) return { headline: blows.length > 1 ? effectText.nobody : tapeFormText.miss, tone: 'no' };
  const { damage, wounded, runs, target } = blow;
  if (damage === 0)
    return { headline: wounded ? effectText.wounded : runs ? effectText.flees : tapeFormText.harmless, tone: 'doubt' };
  if (blows.length > 1) return { headline: say(effectText.losesLife, { name: fighterLabel(fighter(target)) }) };
  return {
    headline: destroys(damage, healthOf(fighter(target))) ? tapeFormText.destroyed : say(effectText.damage, { damage }),
  };
});
</script>

<template>
  <div class="stack strike" :class="{ compact }">
    <VerdictCard :ruling="attack.ruling" v-bind="heading" />
    <AttackOdds :bouts large />
    <template v-if="canHarm">
      <DieFaces v-if="prompt" class="faces" :label="prompt" :fallen="faces" asking @face="faces = [...faces, $event]">
        <UiButton size="large" :icon="Dices" :label="facesText.roll" :icon-only="compact" @click="rollTheRest" />
      </DieFaces>
      <div v-else class="row rolled">
        <StrikeList class="grow" :strikes="rolled.blows" :name-of />
        <UiButton size="large" :icon="RotateCcw" :label="facesText.again" :icon-only="compact" @click="faces = []" />
      </div>
    </template>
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
.faces {
  max-width: 480px;
}
.rolled {
  gap: 20px;
}
</style>
