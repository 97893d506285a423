<script setup lang="ts">
import { computed } from 'vue';
import { exchange } from '@shared/game/combat';
import type { Dispute } from '@shared/game/disputes';
import { unhinderedEnd } from '@shared/game/moves';
import { poseAt } from '@shared/game/placing';
import { poseOfUnit } from '@shared/game/state';
import { verdictText } from '@shared/locale/disputes';
import { say } from '@shared/locale/phrase';
import { figureText } from '@shared/locale/play';
import type { MoveRuling } from '@shared/table/movementTypes';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { attempt } from '@renderer/referee/attempt';
import { useDispute } from '../referee/dispute';
import { useFocus } from '../referee/focus';
import MeleeOutcome from './MeleeOutcome.vue';
import ShotOutcome from './ShotOutcome.vue';

/** Records, in one click, that what was allowed has happened. */
const props = defineProps<{ question: Dispute }>();

const record = useRecord();
const focus = useFocus();
const dispute = useDispute();
const pose = computed(() => poseOfUnit(focus.figure!.unit));
const bouts = computed(() => {
  const { question } = props;
  if (question.ask !== 'melee') return [];
  return attempt(() => exchange(record.state, record.world, question.unit, question.target, true)).answer ?? [];
});

function takeOff(flight: 'low' | 'high'): void {
  dispute.ask(null);
  focus.mark({ flight });
}

function arrive(): void {
  const { question } = props;
  const { legal, end } = dispute.verdict as MoveRuling;
  const aimedAt =
    question.ask === 'move'
      ? unhinderedEnd(record.world, pose.value, dispute.journey!.orders)
      : { ...poseAt(record.world, pose.value, pose.value.at), flight: 'ground' as const };
  dispute.ask(null);
  focus.put(question.unit, legal ? end : aimedAt);
  if (question.ask === 'move' && question.run && !focus.figure!.ran) focus.mark({ ran: true });
}
</script>

<template>
  <ShotOutcome v-if="question.ask === 'shot'" :question />
  <!-- The blows would leave no room for what to measure and its field. -->
  <UiButton
    v-else-if="question.ask === 'melee' && dispute.toMeasure"
    :label="verdictText.theyFight"
    size="large"
    variant="primary"
    @click="dispute.measured = true"
  />
  <MeleeOutcome v-else-if="question.ask === 'melee'" :bouts :unit="question.unit" @resolved="dispute.settle" />
  <template v-else-if="!record.onScreen">
    <div v-if="question.ask === 'takeoff'" class="columns">
      <UiButton
        v-for="level in ['low', 'high'] as const"
        :key="level"
        :label="say(verdictText.tookOff, { level: figureText[level] })"
        size="large"
        variant="primary"
        @click="takeOff(level)"
      />
    </div>
    <UiButton
      v-else-if="question.ask !== 'sight'"
      :label="question.ask === 'land' ? verdictText.itLanded : verdictText.putThere"
      size="large"
      variant="primary"
      @click="arrive"
    />
  </template>
</template>
