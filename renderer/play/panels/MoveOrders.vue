<script setup lang="ts">
import { Dices, Footprints, Route } from '@lucide/vue';
import { computed } from 'vue';
import { outOfTurn } from '@shared/game/turns';
import { moveText } from '@shared/locale/play';
import { moveCost } from '@renderer/referee/labels';
import { openDialog } from '@renderer/ui/dialogs';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { perform } from '../record/perform';
import { useFocus } from '../interaction/focus';
import { usePlan } from '../interaction/plan';
import DieFaces from '../verdict/DieFaces.vue';
import LevelAndStance from './LevelAndStance.vue';
import { TURNS } from './turnButtons';

const record = useRecord();
const focus = useFocus();
const plan = usePlan();
const figure = computed(() => focus.figure!);
const id = computed(() => figure.value.unit.id);
const body = computed(() => record.now.world.figure(id.value));
const mayDo = (name: string): boolean => plan.open.some((action) => action.do === name);
const ban = computed(() => outOfTurn(record.now, id.value, 'move'));
const soFar = computed(() => plan.judge().answer);
/** On foot, there is no allowance to show until the die has fallen. */
const awaitsDie = computed(() => mayDo('die') && plan.end.flight === 'ground');
const mayRun = computed(() => plan.open.some((action) => action.do === 'move' && action.run));
</script>

<template>
  <template v-if="body.traits.moves">
    <h3 class="row">
      <span class="grow">{{ t(moveText.move) }}</span>
      <span v-if="soFar && !ban && !awaitsDie" data-spent>{{
        t(moveText.spent, { cost: moveCost(body.profile, soFar) })
      }}</span>
    </h3>
    <p v-if="ban && !plan.steps" class="notice">{{ t(ban.says) }}</p>
    <UiButton
      v-else-if="mayDo('breakOff') && !plan.steps"
      :label="moveText.breakOff"
      size="large"
      @click="openDialog(() => import('../dialogs/BreakOffDialog.vue'), { unit: id })"
    />
    <template v-if="plan.steps || (!ban && (mayDo('move') || !mayDo('breakOff')))">
      <DieFaces
        v-if="body.traits.moves === 'steps'"
        :label="moveText.die"
        :chosen="figure.thisTurn.die"
        :disabled="!!figure.thisTurn.move"
        @face="perform({ do: 'die', unit: id, die: $event })"
      >
        <UiButton
          :label="moveText.roll"
          :icon="Dices"
          :disabled="!!figure.thisTurn.die"
          size="large"
          icon-only
          @click="plan.rollDie()"
        />
      </DieFaces>
      <LevelAndStance
        :figure="body"
        :pose="plan.end"
        @choose="(change) => plan.give(() => ('flight' in change ? plan.level(change.flight) : [change]))"
      />
      <div class="row wrap">
        <UiButton v-if="!plan.byWaypoints" class="grow" :label="moveText.plot" :icon="Route" @click="plan.begin()" />
        <UiButton
          v-if="body.traits.runs"
          class="grow"
          :label="moveText.run"
          :icon="Footprints"
          :pressed="figure.ran || plan.run"
          :disabled="figure.ran || !mayRun"
          @click="plan.run = !plan.run"
        />
        <template v-if="body.traits.facesItsWay || body.traits.flies">
          <UiButton
            v-for="{ degrees, label, icon } in TURNS"
            :key="degrees"
            :label
            :icon
            icon-only
            variant="plain"
            @click="plan.give(() => [{ turn: degrees }])"
          />
        </template>
      </div>
    </template>
  </template>
</template>
