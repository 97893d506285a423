<script setup lang="ts">
import type { Dispute } from '@shared/game/disputes';
import { mostTargets } from '@shared/game/settling';
import { powerText } from '@shared/locale/attacks';
import { verdictText } from '@shared/locale/disputes';
import { tapeFormText } from '@shared/locale/tapeDisputes';
import { t } from '@renderer/ui/i18n';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import { useRecord } from '../record/store';
import { useDispute } from '../interaction/dispute';
import MeasuredField from './MeasuredField.vue';

/** How to name more targets and, on a real table, what the players found of the last one. */
defineProps<{ question: Dispute & { ask: 'fire' }; cover?: boolean }>();

const record = useRecord();
const dispute = useDispute();
</script>

<template>
  <p class="small muted">{{ t(powerText.moreTargets, { most: mostTargets(record.now, question) }) }}</p>
  <div v-if="!record.onScreen" class="columns found">
    <MeasuredField
      :label="verdictText.tape"
      :value="question.distance"
      @measured="dispute.amend({ distance: $event })"
    />
    <SwitchField
      :model-value="cover"
      :label="tapeFormText.cover"
      @update:model-value="dispute.amend({ cover: $event })"
    />
  </div>
</template>

<style scoped>
.found {
  align-items: end;
}
</style>
