<script setup lang="ts">
import { Footprints } from '@lucide/vue';
import { computed } from 'vue';
import { conditionsOf, unitName } from '@shared/game/describe';
import { squadDisputesOf } from '@shared/game/disputes';
import { poseOfUnit } from '@shared/game/state';
import { allThatMay, squadName, squadOf } from '@shared/game/squads';
import type { Action } from '@shared/game/types';
import { squadText } from '@shared/locale/attacks';
import { moveText } from '@shared/locale/play';
import type { Figure } from '@shared/table/figure';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { perform } from '../record/perform';
import { useFocus } from '../interaction/focus';
import { usePlan } from '../interaction/plan';
import DieFaces from '../verdict/DieFaces.vue';
import HealthBadge from './HealthBadge.vue';
import LevelAndStance from './LevelAndStance.vue';
import QuestionButtons from './QuestionButtons.vue';
import SidePanel from './SidePanel.vue';
import SquadMarks from './SquadMarks.vue';

const record = useRecord();
const focus = useFocus();
const plan = usePlan();
const men = computed(() => squadOf(record.state, focus.id!));
const states = computed(() => men.value.map((id) => record.state.units.get(id)!));
const having = (trait: (traits: Figure['traits']) => boolean): Figure[] =>
  men.value.map((id) => record.now.world.figure(id)).filter(({ traits }) => trait(traits));
const byDie = computed(() => having(({ moves }) => moves === 'steps'));
const infantry = computed(() => having(({ getsDown }) => getsDown));
const sharedDie = computed(() => {
  const faces = new Set(byDie.value.map(({ id }) => record.state.units.get(id)!.thisTurn.die));
  return faces.size === 1 ? [...faces][0] : undefined;
});

/** Gives an order to all who may take it. If none may, the first man's refusal says why. */
function tell(figures: Figure[], order: (unit: string) => Action): void {
  const actions = figures.map(({ id }) => order(id));
  const taken = allThatMay(record.now, actions);
  perform(...(taken.length > 0 ? taken : actions));
}
</script>

<template>
  <SidePanel :title="squadName(record.state, focus.id!)" :side="focus.figure!.unit.side" @close="focus.choose(null)">
    <QuestionButtons :topics="squadDisputesOf(record.now, focus.id!)" />
    <div v-if="!record.onScreen" class="choices"><SquadMarks :men /></div>
    <DieFaces
      v-if="record.onScreen && byDie.length > 0"
      :label="moveText.die"
      :chosen="sharedDie"
      @face="(die) => tell(byDie, (unit) => ({ do: 'die', unit, die }))"
    />
    <template v-if="infantry[0]">
      <LevelAndStance
        :figure="infantry[0]"
        :pose="poseOfUnit(infantry[0].unit)"
        @choose="
          (change) =>
            tell(infantry, (unit) =>
              record.onScreen ? { do: 'move', unit, orders: [change] } : { do: 'mark', unit, ...change },
            )
        "
      />
      <UiButton
        v-if="record.onScreen"
        :label="moveText.run"
        :icon="Footprints"
        :pressed="plan.run"
        @click="plan.run = !plan.run"
      />
    </template>
    <h3>{{ t(squadText.men) }}</h3>
    <div>
      <button
        v-for="figure in states"
        :key="figure.unit.id"
        type="button"
        class="list-row"
        :data-unit="figure.unit.id"
        @click="focus.choose(figure.unit.id)"
      >
        <span class="grow truncate">{{ unitName(record.state, figure.unit.id) }}</span>
        <span v-for="word in conditionsOf(record.now, figure)" :key="word.en" class="badge info">{{ t(word) }}</span>
        <HealthBadge :figure />
      </button>
    </div>
  </SidePanel>
</template>
