<script setup lang="ts">
import type { Action } from '@shared/game/types';
import { moveText } from '@shared/locale/play';
import { t } from '@renderer/ui/i18n';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { perform } from '../record/perform';
import MeleeOutcome from '../verdict/MeleeOutcome.vue';

defineProps<{ unit: string }>();
const emit = defineEmits<{ close: [] }>();

function settle(action: Action): void {
  perform(action);
  emit('close');
}
</script>

<template>
  <UiDialog :title="moveText.breakOff" @close="emit('close')">
    <p>{{ t(moveText.breakOffAbout) }}</p>
    <MeleeOutcome :action="{ do: 'breakOff', unit }" @resolved="settle" />
  </UiDialog>
</template>
