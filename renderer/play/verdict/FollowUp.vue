<script setup lang="ts">
import { computed } from 'vue';
import { isAttack, type Dispute } from '@shared/game/disputes';
import { unhinderedEnd } from '@shared/game/moves';
import { poseAt } from '@shared/game/placing';
import { poseOfUnit } from '@shared/game/state';
import { verdictText } from '@shared/locale/disputes';
import { say } from '@shared/locale/phrase';
import { figureText } from '@shared/locale/play';
import type { MoveRuling } from '@shared/table/movementTypes';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { perform } from '../record/perform';
import { useDispute } from '../interaction/dispute';
import { useFocus } from '../interaction/focus';
import DiceEntry from './DiceEntry.vue';
import MeleeOutcome from './MeleeOutcome.vue';
import ShotOutcome from './ShotOutcome.vue';

/** Records, in one click, that what was allowed has happened. */
const props = defineProps<{ question: Dispute }>();

const record = useRecord();
const focus = useFocus();
const dispute = useDispute();
const pose = computed(() => poseOfUnit(focus.figure!.unit));

function takeOff(flight: 'low' | 'high'): void {
  dispute.ask(null);
  focus.mark({ flight });
}

function arrive(): void {
  const { question } = props;
  const { legal, end } = dispute.verdict as MoveRuling;
  const aimedAt =
    question.ask === 'move'
      ? unhinderedEnd(record.now.world, pose.value, dispute.way!.orders)
      : { ...poseAt(record.now.world, pose.value, pose.value.at), flight: 'ground' as const };
  dispute.ask(null);
  const { unit } = question;
  const ran = question.ask === 'move' && question.run && !focus.figure!.ran;
  perform({ do: 'place', unit, ...(legal ? end : aimedAt) }, ...(ran ? [{ do: 'mark', unit, ran } as const] : []));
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
  <MeleeOutcome
    v-else-if="question.ask === 'melee'"
    :action="{ do: 'melee', unit: question.unit, target: question.target, overrule: dispute.overruled }"
    :bouts="dispute.bouts"
    @resolved="dispute.settle"
  />
  <DiceEntry
    v-else-if="isAttack(question)"
    :orders="dispute.orders"
    :faces-first="!record.onScreen"
    @resolved="dispute.settle"
  />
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
