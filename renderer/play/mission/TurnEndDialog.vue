<script setup lang="ts">
import { Check, Dices } from '@lucide/vue';
import { computed, reactive, shallowRef, watch } from 'vue';
import { resultTitle, unitName } from '@shared/game/describe';
import { knowsTrigger, whyItEnded, ruleWords } from '@shared/game/describeMission';
import { doubtText, verdictText } from '@shared/locale/disputes';
import { missionPlayText } from '@shared/locale/missionPlay';
import { say } from '@shared/locale/phrase';
import { withId } from '@shared/scenario/lists';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { perform } from '../record/perform';
import { useRecord } from '../record/store';
import DieFaces from '../verdict/DieFaces.vue';
import ChoiceCard from './ChoiceCard.vue';
import { questionsBefore, type Closing } from './closeTurn';

/** Asks one thing at a time, and ends the turn when nothing is left to ask. */
const props = defineProps<{ closing: Closing }>();
const emit = defineEmits<{ close: [] }>();

const record = useRecord();
const { scenario } = record.game;
const dice = shallowRef<number[]>([]);
const settled = reactive({ choices: false, roll: false, result: false });

const action = computed(() => ({ ...props.closing, dice: dice.value }));
const questions = computed(() => questionsBefore(record.now, action.value));
const stage = computed(() => {
  const { choices, roll, result } = questions.value;
  if (choices.length > 0 && !settled.choices) return 'choices';
  if (roll && !settled.roll) return 'roll';
  return result && !settled.result ? 'result' : null;
});
const isPublic = (trigger: string | null): boolean => knowsTrigger(scenario, trigger ?? undefined, false);

const stop = watch(stage, (now) => {
  if (now) return;
  stop();
  emit('close');
  perform(action.value);
});
</script>

<template>
  <UiDialog :title="missionPlayText[stage === 'result' ? 'isItSo' : 'endOfTurn']" :width="520" @close="emit('close')">
    <template v-if="stage === 'choices'">
      <ChoiceCard v-for="choice in questions.choices" :key="choice.id" :choice asking />
    </template>
    <template v-else-if="stage === 'roll' && questions.roll">
      <p v-if="isPublic(questions.roll.trigger)">
        {{ t(ruleWords(scenario, withId(scenario.triggers, questions.roll.trigger)!)) }}
      </p>
      <DieFaces
        :label="
          isPublic(questions.roll.trigger)
            ? say(missionPlayText.rollFor, { n: questions.roll.atLeast })
            : missionPlayText.rollSecret
        "
        :fallen="dice"
        asking
        @face="dice = [...dice, $event]"
      />
    </template>
    <template v-else-if="questions.result">
      <h3>
        {{ t(missionPlayText.byMap, { result: resultTitle(scenario, questions.result.ended.state.result!.winner) }) }}
      </h3>
      <p v-if="isPublic(questions.result.ended.state.endedBy)">{{ t(whyItEnded(questions.result.ended.state)) }}</p>
      <p class="notice warn">
        {{ t(doubtText.unconfirmed, { names: questions.result.units.map((id) => unitName(record.state, id)) }) }}
      </p>
    </template>
    <template #footer>
      <UiButton v-if="stage === 'choices'" :label="missionPlayText.withoutChoice" @click="settled.choices = true" />
      <UiButton
        v-else-if="stage === 'roll'"
        :label="verdictText.roll"
        :icon="Dices"
        :variant="record.onScreen ? 'primary' : 'plain'"
        data-autofocus
        @click="settled.roll = true"
      />
      <template v-else>
        <UiButton :label="missionPlayText.checkTable" @click="emit('close')" />
        <UiButton :label="doubtText.confirm" :icon="Check" variant="primary" @click="settled.result = true" />
      </template>
    </template>
  </UiDialog>
</template>
