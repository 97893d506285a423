<script setup lang="ts">
import { ArrowDownToLine, ArrowUpFromLine, Crosshair, Eye, Route, Swords } from '@lucide/vue';
import { computed, type Component } from 'vue';
import { unitName } from '@shared/game/describe';
import { poseOfUnit, profileOfUnit } from '@shared/game/state';
import { disputeText } from '@shared/locale/game';
import { say } from '@shared/locale/phrase';
import { figureText, playText } from '@shared/locale/play';
import { isImmobile, movesByDie, nameOf } from '@shared/scenario/accessors';
import { t, type Text } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useFighting } from '../record/fighting';
import { useRecord } from '../record/store';
import { useDispute } from '../referee/dispute';
import { useFocus, type Aim } from '../referee/focus';
import HealthBadge from './HealthBadge.vue';
import MoveOrders from './MoveOrders.vue';
import PlaceFields from './PlaceFields.vue';
import SidePanel from './SidePanel.vue';
import UmpireMarks from './UmpireMarks.vue';

interface Question {
  label: Text;
  icon: Component;
  aim: Aim | { ask: 'takeoff' } | { ask: 'land' };
}

const record = useRecord();
const focus = useFocus();
const dispute = useDispute();
const figure = computed(() => focus.figure!);
const fighting = useFighting();
const conditions = computed(() => fighting.conditionsOf(figure.value));
const unit = computed(() => figure.value.unit);

const questions = computed(() => {
  const profile = profileOfUnit(record.state.scenario, unit.value);
  const isAloft = poseOfUnit(unit.value).flight !== 'ground';
  const isFantasy = movesByDie(profile) || isImmobile(profile);
  const weapons = (profile.weapons ?? []).map((weapon): Question => ({
    label: say(figureText.shootWith, { weapon: nameOf(weapon) }),
    icon: Crosshair,
    aim: { ask: 'shot', weapon: weapon.id },
  }));
  const all: (Question | false)[] = [
    profile.kind === 'dragon' &&
      !isAloft && { label: disputeText.takeoff, icon: ArrowUpFromLine, aim: { ask: 'takeoff' } },
    (isAloft || profile.kind === 'dragon') && { label: disputeText.land, icon: ArrowDownToLine, aim: { ask: 'land' } },
    !isImmobile(profile) && !record.onScreen && { label: disputeText.move, icon: Route, aim: { ask: 'move' } },
    { label: disputeText.sight, icon: Eye, aim: { ask: 'sight' } },
    ...weapons,
    (weapons.length === 0 || (isFantasy && !record.onScreen)) && {
      label: weapons.length === 0 ? figureText.shoot : figureText.springGun,
      icon: Crosshair,
      aim: { ask: 'shot' },
    },
    profile.kind === 'infantry' && { label: figureText.melee, icon: Swords, aim: { ask: 'melee' } },
  ];
  return all.filter((question) => question !== false);
});

const isAimed = ({ aim }: Question): boolean => JSON.stringify(aim) === JSON.stringify(focus.aim);

function ask(question: Question): void {
  const { aim } = question;
  if (aim.ask === 'takeoff' || aim.ask === 'land') dispute.ask({ ask: aim.ask, unit: unit.value.id });
  else focus.aim = isAimed(question) ? null : aim;
}
</script>

<template>
  <SidePanel :title="unitName(record.state, unit.id)" :side="unit.side" @close="focus.choose(null)">
    <template #heading><HealthBadge :figure /></template>
    <div v-if="conditions.length" class="row wrap" data-conditions>
      <span v-for="word in conditions" :key="word.en" class="badge info">{{ t(word) }}</span>
    </div>
    <template v-if="figure.status === 'table'">
      <div class="questions">
        <UiButton
          v-for="(question, index) in questions"
          :key="index"
          :label="question.label"
          :icon="question.icon"
          :pressed="isAimed(question) || undefined"
          @click="ask(question)"
        />
      </div>
      <MoveOrders v-if="record.onScreen" />
      <UmpireMarks />
      <PlaceFields />
    </template>
    <UiButton
      v-else
      :label="figure.status === 'reserve' ? playText.bringOn : figureText.restore"
      size="large"
      variant="primary"
      @click="focus.place([unit.id])"
    />
  </SidePanel>
</template>

<style scoped>
.questions {
  --control: 50px;
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  font-size: 18px;
}
.questions > .button {
  flex: 1 1 auto;
  min-width: 45%;
  border: 2px solid var(--accent);
  color: var(--accent);
  font-weight: 600;
}
</style>
