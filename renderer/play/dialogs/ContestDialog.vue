<script setup lang="ts">
import { shallowRef } from 'vue';
import { describeEvent } from '@shared/game/describe';
import type { Action } from '@shared/game/types';
import { commonText } from '@shared/locale/controls';
import { playText } from '@shared/locale/play';
import { language, t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { useRecord } from '../record/store';
import { perform } from '../record/perform';
import DiceEntry from '../verdict/DiceEntry.vue';
import SideChoices from './SideChoices.vue';

const props = defineProps<{ type: 'diceOff' | 'initiative' }>();
const emit = defineEmits<{ close: [] }>();

const record = useRecord();
const told = shallowRef('');

function announce(actions: Action[]): void {
  const before = record.state;
  told.value = describeEvent(perform(...actions)[0]!, before, language.value);
}

function choose(winner: string): void {
  perform({ do: props.type, winner });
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
      <DiceEntry :orders="(dice) => [{ do: type, dice }]" @resolved="announce" />
    </template>
  </UiDialog>
</template>

<style scoped>
.told {
  font-size: 26px;
  font-weight: 600;
}
</style>
