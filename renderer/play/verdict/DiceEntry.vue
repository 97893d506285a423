<script setup lang="ts">
import { Delete, Dices, Keyboard } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { sideName, unitName } from '@shared/game/describe';
import type { DieUse } from '@shared/game/dice';
import { actAll } from '@shared/game/referee';
import type { Action } from '@shared/game/types';
import { verdictText } from '@shared/locale/disputes';
import { say } from '@shared/locale/phrase';
import { attempt } from '@renderer/referee/attempt';
import type { Text } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import DieFaces from './DieFaces.vue';

/**
 * The two ways to an order's outcome: the faces of real dice, one at a time, or a roll on screen. `orders` gives its
 * actions for the faces so far. With `facesFirst`, it asks for the first face at once.
 */
const props = defineProps<{ orders: (dice?: number[]) => Action[]; facesFirst?: boolean }>();
const emit = defineEmits<{ resolved: [actions: Action[]] }>();

type Asked = Exclude<DieUse, { trigger: string }>;

const record = useRecord();
const faces = shallowRef<number[] | null>(props.facesFirst ? [] : null);

/** The die that is wanted next, if those entered are too few. */
const wanted = computed((): Asked | undefined => {
  const dice = faces.value;
  const answer = dice && attempt(() => actAll(record.now, props.orders(dice))).answer;
  return answer?.ok ? answer.rolled.find((use): use is Asked => !('trigger' in use)) : undefined;
});

function rollTheRest(): void {
  const actions = props.orders(faces.value ?? undefined);
  faces.value = null;
  emit('resolved', actions);
}

function enter(dice: number[]): void {
  faces.value = dice;
  if (!wanted.value) rollTheRest();
}

const promptFor = (use: Asked): Text =>
  'side' in use
    ? say(verdictText.sideDie, { name: sideName(record.game.scenario, use.side) })
    : say(verdictText.unitDie, { name: unitName(record.state, use.unit), roll: use.roll });
</script>

<template>
  <DieFaces v-if="faces && wanted" :label="promptFor(wanted)" :fallen="faces" asking @face="enter([...faces, $event])">
    <UiButton
      :label="verdictText.takeBack"
      :icon="Delete"
      size="large"
      icon-only
      @click="faces = faces.length > 0 ? faces.slice(0, -1) : null"
    />
    <UiButton :label="verdictText.roll" :icon="Dices" size="large" icon-only @click="rollTheRest" />
  </DieFaces>
  <div v-else class="columns">
    <UiButton :label="verdictText.faces" :icon="Keyboard" variant="ghost" @click="enter([])" />
    <UiButton
      :label="verdictText.roll"
      :icon="Dices"
      :variant="record.onScreen ? 'primary' : 'ghost'"
      @click="rollTheRest"
    />
  </div>
</template>
