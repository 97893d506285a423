<script setup lang="ts">
import { ArrowDownToLine, ArrowUpFromLine, Crosshair, Eye, Route, Swords } from '@lucide/vue';
import { computed, type Component } from 'vue';
import { conditionsOf, unitName } from '@shared/game/describe';
import { disputesOf } from '@shared/game/disputes';
import { disputeText } from '@shared/locale/game';
import { say } from '@shared/locale/phrase';
import { figureText, playText } from '@shared/locale/play';
import { nameOf } from '@shared/scenario/accessors';
import { t, type Text } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { perform } from '../record/perform';
import { useDispute } from '../interaction/dispute';
import { useFocus, type Aim } from '../interaction/focus';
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

const ICONS = {
  takeoff: ArrowUpFromLine,
  land: ArrowDownToLine,
  move: Route,
  sight: Eye,
  shot: Crosshair,
  melee: Swords,
};

const record = useRecord();
const focus = useFocus();
const dispute = useDispute();
const figure = computed(() => focus.figure!);
const conditions = computed(() => conditionsOf(record.now, figure.value));
const unit = computed(() => figure.value.unit);

const questions = computed(() => {
  const { weapons = [] } = record.now.world.figure(unit.value.id).profile;
  return disputesOf(record.now, unit.value.id).map((aim): Question => {
    const weapon = weapons.find(({ id }) => id === aim.weapon);
    const shot = weapons.length === 0 ? figureText.shoot : figureText.springGun;
    const labels = { ...disputeText, shot, melee: figureText.melee };
    const label = weapon ? say(figureText.shootWith, { weapon: nameOf(weapon) }) : labels[aim.ask];
    return { label, icon: ICONS[aim.ask], aim };
  });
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
      @click="
        perform(figure.status === 'reserve' ? { do: 'arrive', unit: unit.id } : { do: 'shift', units: [unit.id] })
      "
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
