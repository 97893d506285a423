<script setup lang="ts">
import { computed } from 'vue';
import type { Dispute } from '@shared/game/disputes';
import type { ActionOf } from '@shared/game/types';
import { verdictText } from '@shared/locale/disputes';
import { outcomeText } from '@shared/locale/game';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { useDispute } from '../interaction/dispute';
import DiceEntry from './DiceEntry.vue';

const props = defineProps<{ question: Dispute & { ask: 'shot' } }>();

const record = useRecord();
const dispute = useDispute();
const bout = computed(() => dispute.bouts[0]);
const action = computed((): ActionOf<'shoot'> => ({ ...props.question, do: 'shoot', overrule: dispute.overruled }));

const settle = (outcome: ActionOf<'shoot'>['outcome']): void => dispute.settle([{ ...action.value, outcome }]);
</script>

<template>
  <div class="choices">
    <UiButton :label="outcomeText.miss" size="large" @click="settle('miss')" />
    <UiButton v-if="bout?.canHold" :label="outcomeText.held" size="large" @click="settle('held')" />
    <UiButton
      v-if="dispute.saysYes || dispute.overruled"
      :label="bout?.canHold ? outcomeText.penetrated : verdictText.hit"
      size="large"
      :variant="record.onScreen ? 'plain' : 'primary'"
      @click="settle('penetrated')"
    />
  </div>
  <DiceEntry v-if="bout" :key="dispute.shot?.left" :orders="dispute.orders" @resolved="dispute.settle" />
</template>
