<script setup lang="ts">
import { endGame } from '@shared/game/turns';
import { gameText } from '@shared/locale/game';
import { playText } from '@shared/locale/play';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { useRecord } from '../record/store';
import SideChoices from './SideChoices.vue';

const emit = defineEmits<{ close: [] }>();

const record = useRecord();

function end(winner?: string | null): void {
  record.record(endGame(record.state, winner));
  emit('close');
}
</script>

<template>
  <UiDialog :title="playText.whoWon" @close="emit('close')">
    <UiButton :label="playText.byPoints" size="large" variant="primary" @click="end()" />
    <SideChoices @choose="end" />
    <UiButton :label="gameText.draw" size="large" @click="end(null)" />
  </UiDialog>
</template>
