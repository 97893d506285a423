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
const attack = computed(() => dispute.shot?.attack);
const action = computed((): ActionOf<'shoot'> => ({ ...props.question, do: 'shoot', overrule: dispute.overruled }));

const settle = (outcome: ActionOf<'shoot'>['outcome']): void => dispute.settle({ ...action.value, outcome });
</script>

<template>
  <div class="choices">
    <UiButton :label="outcomeText.miss" size="large" @click="settle('miss')" />
    <UiButton v-if="attack" :label="outcomeText.held" size="large" @click="settle('held')" />
    <UiButton
      v-if="dispute.saysYes || dispute.overruled"
      :label="attack ? outcomeText.penetrated : verdictText.hit"
      size="large"
      :variant="record.onScreen ? 'plain' : 'primary'"
      @click="settle('penetrated')"
    />
  </div>
  <DiceEntry v-if="attack" :key="dispute.shot?.left" :action @resolved="dispute.settle" />
</template>
