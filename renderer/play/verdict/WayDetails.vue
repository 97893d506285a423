<script setup lang="ts">
import { computed } from 'vue';
import type { Dispute } from '@shared/game/disputes';
import { pieceTooHigh } from '@shared/game/doubt';
import { isByLength } from '@shared/game/wayThere';
import { verdictText } from '@shared/locale/disputes';
import { say } from '@shared/locale/phrase';
import type { Flight } from '@shared/scenario/types';
import { t } from '@renderer/ui/i18n';
import type { Option } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import { useRecord } from '../record/store';
import { useDispute } from '../interaction/dispute';
import MeasuredField from './MeasuredField.vue';

const props = defineProps<{ question: Dispute & { ask: 'move' } }>();

const LEVELS: Option<Flight>[] = [
  { value: 'ground', label: verdictText.landed },
  { value: 'low', label: verdictText.low },
  { value: 'high', label: verdictText.high },
];
const THINNEST = 0.1;

const record = useRecord();
const dispute = useDispute();
const traits = computed(() => record.now.world.figure(props.question.unit).traits);
const note = computed(() => {
  const { die, turns } = dispute.way ?? {};
  if (die) return t(verdictText.onFoot, { die });
  if (dispute.toMeasure) return '';
  if (turns === null) return t(verdictText.never);
  return turns && turns > 1 ? t(verdictText.inTurns, { turns }) : '';
});
const takesLength = computed(
  () => props.question.distance !== undefined || (!!dispute.verdict && isByLength(dispute.verdict)),
);
/** Those already measured, and one that is too high by too little for the map to tell. */
const pieces = computed(() => {
  const doubted = dispute.toMeasure && pieceTooHigh(record.now.world, dispute.verdict!);
  return [...Object.keys(props.question.tops ?? {}), ...(doubted ? [doubted] : [])];
});

function measureTop(piece: string, top: number | undefined): void {
  const others = Object.entries(props.question.tops ?? {}).filter(([id]) => id !== piece);
  dispute.amend({ tops: Object.fromEntries(top === undefined ? others : [...others, [piece, top]]) });
}
</script>

<template>
  <p v-if="note" class="note">{{ note }}</p>
  <MeasuredField
    v-for="piece in pieces"
    :key="piece"
    :label="say(verdictText.topByTape, { name: record.now.world.nameOf(piece) })"
    :value="question.tops?.[piece]"
    :min="(record.now.world.solid(piece)?.terrain.bottom ?? 0) + THINNEST"
    @measured="measureTop(piece, $event)"
  />
  <MeasuredField
    v-if="takesLength"
    :label="verdictText.pathByTape"
    :value="question.distance"
    @measured="dispute.amend({ distance: $event })"
  />
  <SegmentedControl
    v-if="traits.flies === 'levels'"
    :model-value="question.level ?? 'ground'"
    :options="LEVELS"
    :label="verdictText.endsAt"
    @update:model-value="dispute.amend({ level: $event })"
  />
  <SwitchField
    v-if="traits.runs"
    :model-value="question.run"
    :label="verdictText.running"
    @update:model-value="dispute.amend({ run: $event })"
  />
</template>

<style scoped>
.note {
  font-size: 20px;
  font-weight: 600;
}
</style>
