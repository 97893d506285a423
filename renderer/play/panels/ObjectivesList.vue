<script setup lang="ts">
import { Eye, EyeOff, Minus, Plus } from '@lucide/vue';
import { computed, onBeforeUnmount } from 'vue';
import { missionOf, type MissionRule } from '@shared/game/mission';
import { isHeld, progressOf, scoreOf } from '@shared/game/objectives';
import { computerOf } from '@shared/game/seats';
import { objectivesText } from '@shared/locale/play';
import { playingSides } from '@shared/scenario/mission';
import { objectiveTask, objectiveWorth } from '@shared/scenario/objectives';
import type { Objective } from '@shared/scenario/types';
import { t } from '@renderer/ui/i18n';
import type { Option } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { perform } from '../record/perform';
import { useFocus } from '../interaction/focus';
import ChoiceCard from '../mission/ChoiceCard.vue';
import MissionRules from '../mission/MissionRules.vue';
import RuleCard from '../mission/RuleCard.vue';
import SideName from '../SideName.vue';

const record = useRecord();
const focus = useFocus();

const showsSecrets = (side: string): boolean => focus.revealed === side || !!record.state.result;
// Every side gets the button, so that it gives nothing away.
const hasSecrets = computed(() => {
  const { objectives, triggers, choices, sides } = record.game.scenario;
  return (
    [...objectives, ...triggers].some(({ secret }) => secret) ||
    choices.length > 0 ||
    sides.some((side) => side.briefing)
  );
});
const secretRulesOf = (side: string): MissionRule[] =>
  showsSecrets(side) ? missionOf(record.game.scenario).triggers.filter(({ secret }) => secret === side) : [];
const objectivesOf = (side: string): Objective[] =>
  record.game.scenario.objectives.filter(
    (objective) => objective.side === side && (!objective.secret || showsSecrets(side)),
  );
const isMet = (objective: Objective): boolean =>
  objective.kind === 'hold' ? isHeld(record.now, objective) : progressOf(record.state, objective).met;
const wordsOf = ({ kind }: Objective): Record<'yes' | 'no', (typeof objectivesText)['met']> =>
  kind === 'hold'
    ? { yes: objectivesText.held, no: objectivesText.notHeld }
    : { yes: objectivesText.met, no: objectivesText.unmet };
const decreeOf = ({ id, kind }: Objective): boolean | null =>
  record.state.decreed.get(id) ?? (kind === 'text' ? false : null);
const decrees = (objective: Objective): Option<boolean | null>[] => [
  ...(objective.kind === 'text' ? [] : [{ value: null, label: objectivesText.byMap }]),
  { value: true, label: wordsOf(objective).yes },
  { value: false, label: wordsOf(objective).no },
];

onBeforeUnmount(() => (focus.revealed = undefined));
</script>

<template>
  <div class="objectives stack">
    <MissionRules />
    <section
      v-for="{ id: side, briefing } in playingSides(record.game.scenario)"
      :key="side"
      class="stack"
      :data-objectives="side"
    >
      <div class="row">
        <h3 class="grow row"><SideName :side /></h3>
        <UiButton
          v-if="!record.state.result && hasSecrets && !computerOf(record.now, side)"
          :label="showsSecrets(side) ? objectivesText.hideSecrets : objectivesText.showSecrets"
          :icon="showsSecrets(side) ? EyeOff : Eye"
          size="small"
          @click="focus.revealed = showsSecrets(side) ? undefined : side"
        />
        <UiButton
          :label="objectivesText.takePoint"
          :icon="Minus"
          icon-only
          @click="perform({ do: 'score', side, points: -1 })"
        />
        <strong class="total">{{
          scoreOf(record.state, side, { secrets: !!record.state.result || (focus.revealed ?? false) })
        }}</strong>
        <UiButton
          :label="objectivesText.addPoint"
          :icon="Plus"
          icon-only
          @click="perform({ do: 'score', side, points: 1 })"
        />
      </div>
      <p v-if="briefing && showsSecrets(side)" class="special notice small">{{ briefing }}</p>
      <ChoiceCard
        v-for="choice in record.game.scenario.choices.filter((one) => one.side === side)"
        :key="choice.id"
        class="card"
        :choice
      />
      <RuleCard v-for="rule in secretRulesOf(side)" :key="rule.id" :rule />
      <div
        v-for="objective in objectivesOf(side)"
        :key="objective.id"
        class="card stack"
        :data-objective="objective.id"
      >
        <p>{{ objective.text || t(objectiveTask(record.game.scenario, objective)) }}</p>
        <div class="row wrap small">
          <span class="badge" :class="{ good: isMet(objective) }">{{
            t(wordsOf(objective)[isMet(objective) ? 'yes' : 'no'])
          }}</span>
          <span v-if="objective.secret" class="badge warn">{{ t(objectivesText.secret) }}</span>
          <span class="grow muted">{{ t(objectiveWorth(objective)) }}</span>
          <strong v-if="progressOf(record.state, objective).points"
            >+{{ progressOf(record.state, objective).points }}</strong
          >
        </div>
        <SegmentedControl
          class="small"
          :model-value="decreeOf(objective)"
          :options="decrees(objective)"
          :label="objectivesText.word"
          hide-label
          @update:model-value="perform({ do: 'objective', objective: objective.id, met: $event })"
        />
      </div>
    </section>
    <p v-if="record.game.scenario.specialRules" class="special notice small">{{ record.game.scenario.specialRules }}</p>
  </div>
</template>

<style scoped>
.objectives {
  --control: 30px;
  gap: 16px;
  padding: 10px 14px;
}
h3,
.total {
  font-size: 17px;
}
.special {
  white-space: pre-line;
}
</style>
