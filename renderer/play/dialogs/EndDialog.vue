<script setup lang="ts">
import { gameText } from '@shared/locale/game';
import { playText } from '@shared/locale/play';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { perform } from '../record/perform';
import SideChoices from './SideChoices.vue';

const emit = defineEmits<{ close: [] }>();

function end(winner?: string | null): void {
  perform({ do: 'end', winner });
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
