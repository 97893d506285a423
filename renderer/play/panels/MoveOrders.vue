<script setup lang="ts">
import { Dices, Footprints, Route } from '@lucide/vue';
import { computed } from 'vue';
import { outOfTurn } from '@shared/game/turns';
import { moveText } from '@shared/locale/play';
import { isImmobile, isMan, movesByDie } from '@shared/scenario/accessors';
import { moveCost } from '@renderer/referee/moveCost';
import { openDialog } from '@renderer/ui/dialogs';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { perform } from '../record/perform';
import { useFocus } from '../referee/focus';
import { usePlan } from '../referee/plan';
import DieFaces from '../verdict/DieFaces.vue';
import LevelAndStance from './LevelAndStance.vue';
import { TURNS } from './turnButtons';

const record = useRecord();
const focus = useFocus();
const plan = usePlan();
const figure = computed(() => focus.figure!);
const id = computed(() => figure.value.unit.id);
const profile = computed(() => record.now.world.figure(id.value).profile);
const ban = computed(() => outOfTurn(record.now, id.value, 'move'));
const soFar = computed(() => plan.judge().answer);
/** On foot, there is no allowance to show until the die has fallen. */
const awaitsDie = computed(
  () => movesByDie(profile.value) && !figure.value.thisTurn.die && plan.end.flight === 'ground',
);
const mustBreakOff = computed(() => plan.open.some((action) => action.do === 'breakOff'));
const mayRun = computed(() => plan.open.some((action) => action.do === 'move' && action.run));
</script>

<template>
  <template v-if="!isImmobile(profile)">
    <h3 class="row">
      <span class="grow">{{ t(moveText.move) }}</span>
      <span v-if="soFar && !ban && !awaitsDie" data-spent>{{
        t(moveText.spent, { cost: moveCost(profile, soFar) })
      }}</span>
    </h3>
    <p v-if="ban && !plan.steps" class="notice">{{ t(ban.says) }}</p>
    <UiButton
      v-else-if="mustBreakOff && !plan.steps"
      :label="moveText.breakOff"
      size="large"
      @click="openDialog(() => import('../dialogs/BreakOffDialog.vue'), { unit: id })"
    />
    <template v-else>
      <DieFaces
        v-if="movesByDie(profile)"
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
          variant="ghost"
          icon-only
          @click="plan.rollDie()"
        />
      </DieFaces>
      <LevelAndStance
        :kind="profile.kind"
        :pose="plan.end"
        @choose="(change) => plan.give(() => ('flight' in change ? plan.level(change.flight) : [change]))"
      />
      <div class="row wrap">
        <UiButton v-if="!plan.byWaypoints" class="grow" :label="moveText.plot" :icon="Route" @click="plan.begin()" />
        <UiButton
          v-if="profile.kind === 'infantry'"
          class="grow"
          :label="moveText.run"
          :icon="Footprints"
          :pressed="figure.ran || plan.run"
          :disabled="figure.ran || !mayRun"
          @click="plan.run = !plan.run"
        />
        <template v-if="!isMan(profile)">
          <UiButton
            v-for="{ degrees, label, icon } in TURNS"
            :key="degrees"
            :label
            :icon
            icon-only
            @click="plan.give(() => [{ turn: degrees }])"
          />
        </template>
      </div>
    </template>
  </template>
</template>
