<script setup lang="ts">
import { Check, Trophy, X } from '@lucide/vue';
import { computed } from 'vue';
import { describeEvent, resultTitle, sideName, unitName } from '@shared/game/describe';
import { isByTrigger, knowsTrigger, whyItEnded, ruleWords } from '@shared/game/describeMission';
import { beforeLastOrder } from '@shared/game/live';
import { choicesToDeclare } from '@shared/game/records';
import { computerOf } from '@shared/game/seats';
import { heldBack } from '@shared/game/unconfirmed';
import { doubtText } from '@shared/locale/disputes';
import { missionPlayText } from '@shared/locale/missionPlay';
import { withId } from '@shared/scenario/lists';
import { language, t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useFocus } from '../interaction/focus';
import { useLog } from '../record/log';
import { useRecord } from '../record/store';
import ChoiceCard from './ChoiceCard.vue';
import { useMission } from './store';

// What the mission must say whatever else is on screen: the result, a question about it, and reminders.
const record = useRecord();
const focus = useFocus();
const log = useLog();
const mission = useMission();

const scenario = computed(() => record.game.scenario);
const question = computed(() => heldBack(record.now));
const choices = computed(() => choicesToDeclare(record.now));
const knows = (trigger: string | undefined): boolean => knowsTrigger(scenario.value, trigger, mission.secrets);
/** To show a reminder reveals all its side's secrets, and the computer's are for nobody. */
const mayAskFor = (owner: string | undefined): boolean => !owner || !computerOf(record.now, owner);

/** The reminders and rolls of this side's turn, and of the end of the turn before it. */
const reminders = computed(() => {
  const { entries } = log;
  const began = entries.findLastIndex(({ event }) => event.type === 'turn' || event.type === 'end');
  const first = beforeLastOrder(record.game.events.slice(0, began + 1));
  return entries
    .slice(first)
    .filter(
      ({ event }) =>
        isByTrigger(event) && (event.type === 'note' || event.type === 'roll') && !mission.dismissed.has(event),
    )
    .map(({ event, before: state }) => ({
      event,
      owner: knows(event.cause) ? undefined : withId(scenario.value.triggers, event.cause)!.secret,
      text: describeEvent(event, state, language.value, mission.secrets),
    }))
    .filter(({ owner }) => mayAskFor(owner));
});
const isShown = computed(
  () =>
    record.step === null &&
    (record.state.result || question.value || choices.value.length + reminders.value.length > 0),
);
</script>

<template>
  <div v-if="isShown" class="notices stack scroll" role="status">
    <div v-if="record.state.result" class="notice good stack" data-why>
      <h2 class="row">
        <Trophy :size="22" aria-hidden="true" />{{ t(resultTitle(scenario, record.state.result.winner)) }}
      </h2>
      <p>{{ t(whyItEnded(record.state)) }}</p>
    </div>
    <div v-else-if="question" class="notice warn stack" data-held-back>
      <strong>{{ t(missionPlayText.isItSo) }}</strong>
      <p>
        {{ t(knows(question.trigger.id) ? ruleWords(scenario, question.trigger) : missionPlayText.secretHolds) }}
      </p>
      <p class="small">
        {{ t(doubtText.unconfirmed, { names: question.units.map((id) => unitName(record.state, id)) }) }}
      </p>
      <div class="row">
        <UiButton :label="doubtText.confirm" :icon="Check" variant="primary" @click="focus.place(question.units)" />
        <span class="grow small">{{ t(missionPlayText.dragThem) }}</span>
      </div>
    </div>
    <ChoiceCard v-for="choice in choices" :key="choice.id" class="notice warn" :choice asking />
    <div v-for="({ event, owner, text }, index) in reminders" :key="index" class="notice info row" data-reminder>
      <span class="grow">{{
        owner ? t(missionPlayText.secretReminder, { side: sideName(scenario, owner) }) : text
      }}</span>
      <UiButton v-if="owner" :label="missionPlayText.show" @click="focus.revealed = owner" />
      <UiButton
        :label="missionPlayText.dismiss"
        :icon="X"
        icon-only
        @click="(mission.dismissed.add(event), (focus.revealed = undefined))"
      />
    </div>
  </div>
</template>

<style scoped>
.notices {
  max-height: 40vh;
  margin: 8px 8px 0;
}
h2 {
  font-size: 22px;
}
.button {
  flex: none;
}
</style>
