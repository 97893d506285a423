<script setup lang="ts">
import { partingBlows } from '@shared/game/combat';
import type { GameEvent } from '@shared/game/types';
import { moveText } from '@shared/locale/play';
import { t } from '@renderer/ui/i18n';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { useRecord } from '../record/store';
import MeleeOutcome from '../verdict/MeleeOutcome.vue';

const props = defineProps<{ unit: string }>();
const emit = defineEmits<{ close: [] }>();

const record = useRecord();
const bouts = partingBlows(record.state, record.world, props.unit);

function settle(event: GameEvent): void {
  record.record(event);
  emit('close');
}
</script>

<template>
  <UiDialog :title="moveText.breakOff" @close="emit('close')">
    <p>{{ t(moveText.breakOffAbout) }}</p>
    <MeleeOutcome :bouts :unit breaks-off @resolved="settle" />
  </UiDialog>
</template>
