<script setup lang="ts">
import { computed, shallowReactive } from 'vue';
import type { Action, ActionOf } from '@shared/game/types';
import { effectText } from '@shared/locale/attacks';
import { verdictText } from '@shared/locale/disputes';
import { say } from '@shared/locale/phrase';
import { fighterName, type Bout } from '@shared/rules/common/combat';
import type { Option } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import DiceEntry from './DiceEntry.vue';

/** Takes the result of a melee: as the players tell it, or by the dice. */
const props = defineProps<{ action: ActionOf<'melee' | 'breakOff'>; bouts: readonly Bout[] }>();
const emit = defineEmits<{ resolved: [actions: Action[]] }>();

const MOST_WOUNDS = 6;

const record = useRecord();
const wounds = shallowReactive(new Map<number, number>());
const harmful = computed(() => props.bouts.flatMap((bout, index) => (bout.chance > 0 ? { ...bout, index } : [])));
/** One roll against another has one loser at most, so one click says it all. */
const isOpposed = computed(() => props.bouts.length === 2 && props.bouts[1]!.answers);

const amounts = ({ loss }: Bout): Option<number>[] =>
  loss.outcomes.slice(0, MOST_WOUNDS + 1).map(({ damage }) => ({ value: damage, label: String(damage) }));
const tell = (damageBy: (index: number) => number): void =>
  emit('resolved', [{ ...props.action, damage: props.bouts.map((_, index) => damageBy(index)) }]);
</script>

<template>
  <div v-if="isOpposed" class="told row wrap">
    <UiButton
      v-for="bout in harmful"
      :key="bout.index"
      :label="say(effectText.losesLife, { name: fighterName(bout.target) })"
      @click="tell((index) => Number(index === bout.index))"
    />
    <UiButton :label="effectText.nobody" @click="tell(() => 0)" />
  </div>
  <div v-else class="told row wrap">
    <SegmentedControl
      v-for="bout in harmful"
      :key="bout.index"
      :model-value="wounds.get(bout.index) ?? 0"
      :options="amounts(bout)"
      :label="say(verdictText.wounds, { name: fighterName(bout.unit) })"
      @update:model-value="wounds.set(bout.index, $event)"
    />
    <UiButton
      :label="verdictText.record"
      :variant="record.onScreen ? 'plain' : 'primary'"
      @click="tell((index) => wounds.get(index) ?? 0)"
    />
  </div>
  <DiceEntry :orders="(dice) => [{ ...action, dice }]" @resolved="emit('resolved', $event)" />
</template>

<style scoped>
.told {
  align-items: end;
}
.told > * {
  flex: 1 1 auto;
}
</style>
