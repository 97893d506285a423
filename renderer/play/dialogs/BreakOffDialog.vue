<script setup lang="ts">
import { shallowRef } from 'vue';
import { boutsOf } from '@shared/game/combat';
import type { Action, GameEvent } from '@shared/game/types';
import { commonText } from '@shared/locale/controls';
import { moveText } from '@shared/locale/play';
import { attempt } from '@renderer/referee/attempt';
import BoutTable from '@renderer/referee/BoutTable.vue';
import FaultNote from '@renderer/referee/FaultNote.vue';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { perform } from '../record/perform';
import { useRecord } from '../record/store';
import MeleeOutcome from '../verdict/MeleeOutcome.vue';
import OutcomeCard from '../verdict/OutcomeCard.vue';

const props = defineProps<{ unit: string }>();
const emit = defineEmits<{ close: [] }>();

const before = useRecord().now;
const action = { do: 'breakOff', unit: props.unit } as const;
const { answer: bouts, fault } = attempt(() => boutsOf(before, action));
const events = shallowRef<GameEvent[]>([]);

function settle(actions: Action[]): void {
  events.value = perform(...actions);
  // Players who told the result need not be told it.
  if (actions.some((told) => 'damage' in told)) emit('close');
}
</script>

<template>
  <UiDialog :title="moveText.breakOff" @close="emit('close')">
    <template v-if="events.length > 0">
      <OutcomeCard :events :before="before.state" />
      <UiButton :label="commonText.done" size="large" variant="primary" @click="emit('close')" />
    </template>
    <template v-else-if="bouts">
      <p>{{ t(moveText.breakOffAbout) }}</p>
      <BoutTable :bouts />
      <MeleeOutcome :action :bouts @resolved="settle" />
    </template>
    <FaultNote v-else-if="fault" :fault />
  </UiDialog>
</template>
