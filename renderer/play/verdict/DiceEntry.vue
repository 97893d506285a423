<script setup lang="ts">
import { Delete, Dices, Keyboard } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { sideName, unitName } from '@shared/game/describe';
import type { DieUse, Roller } from '@shared/game/dice';
import type { GameEvent } from '@shared/game/types';
import { verdictText } from '@shared/locale/disputes';
import { say } from '@shared/locale/phrase';
import type { Text } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import DieFaces from './DieFaces.vue';

/** The two optional ways to an outcome: the faces of real dice, one at a time, or a roll on screen. */
const props = defineProps<{ resolve: (roll: Roller) => GameEvent; dice: () => Roller; primary?: boolean }>();
const emit = defineEmits<{ resolved: [event: GameEvent] }>();

const record = useRecord();
const faces = shallowRef<number[] | null>(null);

/** The event that some faces give and, if they are too few for one, the die that is wanted next. */
function tryFaces(entered: readonly number[]): { event: GameEvent; wanted?: DieUse } {
  let used = 0;
  let wanted: DieUse | undefined;
  const event = props.resolve((use) => {
    if (used === entered.length) wanted = use;
    // Dice that have not fallen yet are stood in for; they differ, so that a tie comes to an end.
    return entered[used++] ?? 1 + (used % 6);
  });
  return { event, wanted };
}

function enter(entered: number[]): void {
  const { event, wanted } = tryFaces(entered);
  faces.value = wanted ? entered : null;
  if (!wanted) emit('resolved', event);
}

const prompt = computed((): Text => {
  const wanted = faces.value && tryFaces(faces.value).wanted;
  if (!wanted) return '';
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
      :variant="primary ? 'primary' : 'ghost'"
      @click="emit('resolved', resolve(dice()))"
    />
  </div>
</template>
