<script setup lang="ts">
import { gameText } from '@shared/locale/game';
import { missionPlayText } from '@shared/locale/missionPlay';
import { playText } from '@shared/locale/play';
import { endsGame } from '@shared/scenario/mission';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { closeTurn } from '../mission/closeTurn';
import { useRecord } from '../record/store';
import SideChoices from './SideChoices.vue';

const emit = defineEmits<{ close: [] }>();

const hasConditions = useRecord().game.scenario.triggers.some(endsGame);

function end(winner?: string | null): void {
  emit('close');
  closeTurn({ do: 'end', winner });
}
</script>

<template>
  <UiDialog :title="playText.whoWon" @close="emit('close')">
    <UiButton
      :label="hasConditions ? missionPlayText.byMission : playText.byPoints"
      size="large"
      variant="primary"
      @click="end()"
    />
    <SideChoices @choose="end" />
    <UiButton :label="gameText.draw" size="large" @click="end(null)" />
  </UiDialog>
</template>
