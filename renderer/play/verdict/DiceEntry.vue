<script setup lang="ts">
import { Dices, Keyboard } from '@lucide/vue';
import { shallowRef } from 'vue';
import type { Roller } from '@shared/game/dice';
import type { GameEvent } from '@shared/game/types';
import { verdictText } from '@shared/locale/disputes';
import { say } from '@shared/locale/phrase';
import UiButton from '../../ui/kit/UiButton.vue';
import DieFaces from './DieFaces.vue';

/** The two optional ways to an outcome: the faces of real dice, one at a time, or a roll on screen. */
const props = defineProps<{ resolve: (roll: Roller) => GameEvent; dice: () => Roller; primary?: boolean }>();
const emit = defineEmits<{ resolved: [event: GameEvent] }>();

const faces = shallowRef<number[] | null>(null);

function enter(face: number): void {
  const entered = [...faces.value!, face];
  let used = 0;
  // Dice that have not fallen yet are stood in for, only to learn whether any are needed.
  const event = props.resolve(() => entered[used++] ?? 1 + (used % 6));
  faces.value = used > entered.length ? entered : null;
  if (!faces.value) emit('resolved', event);
}
</script>

<template>
  <DieFaces v-if="faces" :label="say(verdictText.nextFace, { n: faces.length + 1 })" @face="enter" />
  <div v-else class="columns">
    <UiButton :label="verdictText.faces" :icon="Keyboard" variant="ghost" @click="faces = []" />
    <UiButton
      :label="verdictText.roll"
      :icon="Dices"
      :variant="primary ? 'primary' : 'ghost'"
      @click="emit('resolved', resolve(dice()))"
    />
  </div>
</template>
