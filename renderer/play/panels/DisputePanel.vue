<script setup lang="ts">
import { Gavel } from '@lucide/vue';
import { computed } from 'vue';
import { unitName } from '@shared/game/describe';
import { isAtFriend } from '@shared/game/combat';
import { squadName } from '@shared/game/squads';
import { squadText } from '@shared/locale/attacks';
import { doubtText, verdictText } from '@shared/locale/disputes';
import { disputeText, logText, outcomeText, turnOrderText } from '@shared/locale/game';
import { say } from '@shared/locale/phrase';
import { tapeFormText } from '@shared/locale/tapeDisputes';
import AttackOdds from '@renderer/referee/AttackOdds.vue';
import TurnControls from '@renderer/referee/takeoff/TurnControls.vue';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import PieceHealth from './PieceHealth.vue';
import SidePanel from './SidePanel.vue';
import WallDistance from './WallDistance.vue';
import { useRecord } from '../record/store';
import { useDispute } from '../interaction/dispute';
import { useFocus } from '../interaction/focus';
import VerdictCard from '../VerdictCard.vue';
import FireDetails from '../verdict/FireDetails.vue';
import FollowUp from '../verdict/FollowUp.vue';
import WayDetails from '../verdict/WayDetails.vue';
import MeasuredField from '../verdict/MeasuredField.vue';
import OutcomeCard from '../verdict/OutcomeCard.vue';
import ShotDetails from '../verdict/ShotDetails.vue';

const record = useRecord();
const focus = useFocus();
const dispute = useDispute();
const question = computed(() => dispute.question!);
const name = (id: string): string => unitName(record.state, id);
/** The umpire overrules one man at a time. */
const bySquad = computed(() => question.value.ask === 'volley' || question.value.ask === 'fight');
const lastShot = computed(() => dispute.outcome?.events.find((event) => event.type === 'shot'));

const title = computed(() => {
  const asked = question.value;
  const who = bySquad.value ? squadName(record.state, asked.unit) : name(asked.unit);
  // The verdict on fire is about its last target, but the result is about them all.
  const isAboutMany = asked.ask === 'fire' && !!dispute.outcome;
  if ('target' in asked && !isAboutMany) return t(logText.against, { name: who, target: name(asked.target) });
  return `${who} · ${t(asked.ask === 'fight' ? squadText.fight : disputeText[asked.ask])}`;
});
/** Once the dice have fallen, their result stays up unless there is another shot to take. */
const ruling = computed(() => (dispute.outcome && !dispute.hasShotsLeft ? undefined : dispute.verdict));
/** The tape's distance, for a melee or a really fired shot that turns on one. A shot by dice has its own fields. */
const tape = computed(() => {
  const asked = question.value;
  if (record.onScreen || dispute.shot || (asked.ask !== 'melee' && asked.ask !== 'shot')) return undefined;
  return ruling.value && (ruling.value.margin ?? asked.distance) !== undefined ? { cm: asked.distance } : undefined;
});
/** Under the umpire's word, the rules' contrary sentence must not read as its reason. */
const card = computed(() =>
  ruling.value && dispute.overruled
    ? { ...ruling.value, says: say(verdictText.overruledVerdict, { verdict: ruling.value.says }) }
    : ruling.value,
);
const atFriend = computed(
  () =>
    (question.value.ask === 'shot' || question.value.ask === 'volley') &&
    dispute.saysYes &&
    isAtFriend(record.now, question.value),
);
const banner = computed(() => {
  if (dispute.overruled) {
    return dispute.allowed
      ? ({ headline: verdictText.umpireYes, tone: 'yes' } as const)
      : ({ headline: verdictText.umpireNo, tone: 'no' } as const);
  }
  if (atFriend.value) return { headline: verdictText.atFriend, tone: 'doubt' } as const;
  if (dispute.toMeasure) return { headline: doubtText.close, tone: 'doubt' } as const;
  if (dispute.bouts.length > 0 && dispute.bouts.every(({ chance }) => chance === 0))
    return { headline: tapeFormText.harmless, tone: 'doubt' } as const;
  return ruling.value?.legal && ruling.value.rule === 'shot.range'
    ? ({ headline: verdictText.outOfRange, tone: 'no' } as const)
    : {};
});
</script>

<template>
  <SidePanel :title :side="focus.figure?.unit.side" @close="dispute.ask(null)">
    <template v-if="'target' in question" #heading><PieceHealth :id="question.target" /></template>
    <OutcomeCard v-if="dispute.outcome && !ruling" v-bind="dispute.outcome" />
    <div v-else-if="lastShot" class="outcome notice info" role="status" data-outcome>
      <strong>{{ t(outcomeText[lastShot.outcome]) }}.</strong>
      <template v-if="dispute.shot">{{ t(verdictText.shotsLeft, { left: dispute.shot.left }) }}</template>
    </div>
    <p v-if="dispute.fault" class="notice bad" role="alert">{{ t(dispute.fault) }}</p>
    <VerdictCard v-else-if="card" :ruling="card" :compact="dispute.bouts.length > 1" v-bind="banner">
      <p v-if="atFriend" class="measure">{{ t(turnOrderText.friend) }}</p>
      <p v-if="dispute.toMeasure" class="measure" data-close-call>
        {{ t(doubtText.byMap) }} {{ t(dispute.toMeasure) }}
      </p>
      <TurnControls v-if="question.ask === 'takeoff'" :check="dispute.rotation" />
    </VerdictCard>
    <p v-else-if="!dispute.outcome && dispute.live" class="muted" role="status">{{ t(verdictText.thinking) }}</p>
    <p v-else-if="dispute.hasShotsLeft" class="muted">{{ t(verdictText.nextTarget) }}</p>

    <WallDistance
      v-if="ruling && question.ask === 'takeoff' && !record.onScreen"
      :among="ruling.dependsOn"
      @measured="dispute.measured = true"
    />
    <MeasuredField
      v-if="tape"
      class="tape"
      :label="verdictText.tape"
      :value="tape.cm"
      @measured="dispute.amend({ distance: $event })"
    />
    <AttackOdds v-if="ruling && !dispute.toMeasure" class="needs" :bouts="dispute.bouts" large />
    <FireDetails v-if="ruling && question.ask === 'fire'" :question :cover="'cover' in ruling && !!ruling.cover" />
    <ShotDetails v-if="ruling && dispute.shot && question.ask === 'shot'" :question :ruling="dispute.shot" />
    <WayDetails v-if="dispute.live && question.ask === 'move'" :question />

    <template #footer>
      <FollowUp v-if="ruling && dispute.allowed" :key="JSON.stringify(question)" :question />
      <div v-if="ruling || dispute.outcome || dispute.fault" class="choices">
        <UiButton
          v-if="ruling && !bySquad"
          :label="dispute.overruled ? verdictText.withdraw : dispute.saysYes ? verdictText.sayNo : verdictText.sayYes"
          :icon="Gavel"
          @click="dispute.overrule()"
        />
        <UiButton
          :label="verdictText.back"
          :variant="ruling && dispute.allowed ? 'plain' : 'primary'"
          @click="focus.choose(null)"
        />
      </div>
    </template>
  </SidePanel>
</template>

<style scoped>
/* At the table, what matters is what to roll; the working and the spread would push the tape's field out of view. */
.needs :deep(.bars),
.needs > :deep(p),
.needs > :deep(.row) {
  display: none;
}
.outcome strong {
  margin-right: 6px;
  color: var(--tone);
}
/* On one line, so that it stays in view above the blows of a melee. */
.tape.tape {
  flex-direction: row;
  align-items: center;
  justify-content: space-between;
}
.measure {
  font-size: 17px;
  font-weight: 600;
  line-height: 1.25;
}
</style>
