<script setup lang="ts">
import { shallowRef } from 'vue';
import { describeEvent } from '@shared/game/describe';
import { diceFor, rollContest, type Roller } from '@shared/game/dice';
import type { GameEvent } from '@shared/game/types';
import { commonText } from '@shared/locale/controls';
import { playText } from '@shared/locale/play';
import { language, t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { useRecord } from '../record/store';
import DiceEntry from '../verdict/DiceEntry.vue';
import SideChoices from './SideChoices.vue';

const props = defineProps<{ type: 'diceOff' | 'initiative' }>();
const emit = defineEmits<{ close: [] }>();

const record = useRecord();
const told = shallowRef('');
const sides = record.game.scenario.sides.map(({ id }) => id);

const dice = (): Roller => diceFor(record.game.seed, 'contest', record.state.contests);
const resolve = (roll: Roller): GameEvent => ({ type: props.type, ...rollContest(sides, roll) });

function announce(event: GameEvent): void {
  told.value = describeEvent(event, record.state, language.value);
  record.record(event);
}

function choose(winner: string): void {
  record.record({ type: props.type, winner });
  emit('close');
}
</script>

<template>
  <UiDialog :title="playText[type]" @close="emit('close')">
    <template v-if="told">
      <p class="told notice info" role="status">{{ told }}</p>
      <UiButton :label="commonText.done" size="large" variant="primary" @click="emit('close')" />
    </template>
    <template v-else>
      <p>{{ t(playText[`${type}About`]) }}</p>
      <SideChoices @choose="choose" />
      <DiceEntry :resolve :dice :primary="record.onScreen" @resolved="announce" />
    </template>
  </UiDialog>
</template>

<style scoped>
.told {
  font-size: 26px;
  font-weight: 600;
}
</style>
