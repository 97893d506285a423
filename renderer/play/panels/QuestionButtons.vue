<script setup lang="ts">
import { ArrowDownToLine, ArrowUpFromLine, Crosshair, Eye, Flame, Megaphone, Route, Swords, Users } from '@lucide/vue';
import type { Topic } from '@shared/game/disputes';
import { squadText } from '@shared/locale/attacks';
import { disputeText } from '@shared/locale/game';
import { say } from '@shared/locale/phrase';
import { figureText } from '@shared/locale/play';
import { nameOf } from '@shared/scenario/accessors';
import type { Text } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { useDispute } from '../interaction/dispute';
import { useFocus } from '../interaction/focus';

/** What can be asked about the chosen figure or its squad. A question that needs a target waits for a click. */
defineProps<{ topics: readonly Topic[] }>();

const ICONS = {
  takeoff: ArrowUpFromLine,
  land: ArrowDownToLine,
  move: Route,
  sight: Eye,
  shot: Crosshair,
  melee: Swords,
  fire: Flame,
  roar: Megaphone,
  volley: Users,
  fight: Users,
};

const record = useRecord();
const focus = useFocus();
const dispute = useDispute();

function labelOf({ ask, weapon: id }: Topic): Text {
  const { weapons = [] } = record.now.world.figure(focus.id!).profile;
  const weapon = weapons.find((one) => one.id === id);
  if (weapon) return say(figureText.shootWith, { weapon: nameOf(weapon) });
  const shot = weapons.length === 0 ? figureText.shoot : figureText.springGun;
  return { ...disputeText, ...squadText, shot, melee: figureText.melee }[ask];
}

const isAimed = (topic: Topic): boolean => JSON.stringify(topic) === JSON.stringify(focus.aim);

function choose(topic: Topic): void {
  const { ask } = topic;
  if (ask === 'takeoff' || ask === 'land' || ask === 'roar' || ask === 'fight') dispute.ask({ ask, unit: focus.id! });
  else focus.aim = isAimed(topic) ? null : { ...topic, ask };
}
</script>

<template>
  <div class="questions">
    <UiButton
      v-for="(topic, index) in topics"
      :key="index"
      :label="labelOf(topic)"
      :icon="ICONS[topic.ask]"
      :pressed="isAimed(topic) || undefined"
      @click="choose(topic)"
    />
  </div>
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
