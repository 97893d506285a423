<script setup lang="ts">
import { Delete, Dices, Keyboard } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { sideName, unitName } from '@shared/game/describe';
import type { DieUse } from '@shared/game/dice';
import { act } from '@shared/game/referee';
import type { ActionOf } from '@shared/game/types';
import { verdictText } from '@shared/locale/disputes';
import { say } from '@shared/locale/phrase';
import type { Text } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import DieFaces from './DieFaces.vue';

type Rolled = ActionOf<'shoot' | 'melee' | 'breakOff' | 'diceOff' | 'initiative'>;

/** The two optional ways to an action's outcome: the faces of real dice, one at a time, or a roll on screen. */
const props = defineProps<{ action: Rolled }>();
const emit = defineEmits<{ resolved: [action: Rolled] }>();

const record = useRecord();
const faces = shallowRef<number[] | null>(null);

/** The die that is wanted next, if these are too few. */
function wantedAfter(dice: number[]): DieUse | undefined {
  const answer = act(record.now, { ...props.action, dice });
  return answer.ok ? answer.rolled[0] : undefined;
}

function enter(dice: number[]): void {
  faces.value = wantedAfter(dice) ? dice : null;
  if (!faces.value) emit('resolved', { ...props.action, dice });
}

const prompt = computed((): Text => {
  const wanted = faces.value && wantedAfter(faces.value);
  if (!wanted || 'trigger' in wanted) return '';
  return 'side' in wanted
    ? say(verdictText.sideDie, { name: sideName(record.game.scenario, wanted.side) })
    : say(verdictText.unitDie, { name: unitName(record.state, wanted.unit), roll: wanted.roll });
});
</script>

<template>
  <DieFaces v-if="faces" :label="prompt" :fallen="faces" asking @face="enter([...faces, $event])">
    <UiButton
      :label="verdictText.takeBack"
      :icon="Delete"
      size="large"
      variant="ghost"
      icon-only
      @click="faces = faces.length > 0 ? faces.slice(0, -1) : null"
    />
  </DieFaces>
  <div v-else class="columns">
    <UiButton :label="verdictText.faces" :icon="Keyboard" variant="ghost" @click="enter([])" />
    <UiButton
      :label="verdictText.roll"
      :icon="Dices"
      :variant="record.onScreen ? 'primary' : 'ghost'"
      @click="emit('resolved', action)"
    />
  </div>
</template>
