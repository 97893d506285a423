<script setup lang="ts">
import { computed } from 'vue';
import type { Dispute } from '@shared/game/disputes';
import { mayAim, type GameShotRuling } from '@shared/game/combat';
import { arcText } from '@shared/locale/combat';
import { commonText } from '@shared/locale/controls';
import { verdictText } from '@shared/locale/disputes';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { optionsFrom } from '@renderer/ui/kit/option';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import { useRecord } from '../record/store';
import { useDispute } from '../interaction/dispute';
import MeasuredField from './MeasuredField.vue';

const props = defineProps<{ question: Dispute & { ask: 'shot' }; ruling: GameShotRuling }>();

const record = useRecord();
const dispute = useDispute();
const aims = computed(() => mayAim(record.now, props.question));

/** The tape knows nothing of the side struck or of cover, so those stay as the map had them. */
function measure(distance: number | undefined): void {
  const { arc, cover } = distance === undefined ? { arc: null, cover: undefined } : props.ruling;
  dispute.amend({ distance, arc: arc ?? undefined, cover });
}
</script>

<template>
  <SwitchField
    v-if="aims"
    :model-value="question.single"
    :label="verdictText.single"
    @update:model-value="dispute.amend({ single: $event })"
  />
  <div v-if="!record.onScreen" class="columns">
    <MeasuredField :label="verdictText.tape" :value="question.distance" @measured="measure" />
    <NumberField
      v-if="question.weapon !== undefined"
      :model-value="question.moved"
      :label="verdictText.moved"
      :unit="commonText.cm"
      placeholder="0"
      :min="0"
      :max="10000"
      optional
      @update:model-value="dispute.amend({ moved: $event })"
      @clear="dispute.amend({ moved: undefined })"
    />
    <SelectField
      v-if="ruling.arc"
      :model-value="ruling.arc"
      :options="optionsFrom(arcText)"
      :label="verdictText.arc"
      @update:model-value="dispute.amend({ arc: $event })"
    />
  </div>
</template>
