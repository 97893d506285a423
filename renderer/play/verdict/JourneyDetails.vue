<script setup lang="ts">
import { computed } from 'vue';
import type { Dispute } from '@shared/game/disputes';
import { verdictText } from '@shared/locale/disputes';
import type { Flight } from '@shared/scenario/types';
import { t } from '../../ui/i18n';
import type { Option } from '../../ui/kit/option';
import SegmentedControl from '../../ui/kit/SegmentedControl.vue';
import SwitchField from '../../ui/kit/SwitchField.vue';
import { useRecord } from '../record/store';
import { useDispute } from '../referee/dispute';

const props = defineProps<{ question: Dispute & { ask: 'move' } }>();

const LEVELS: Option<Flight>[] = [
  { value: 'ground', label: verdictText.landed },
  { value: 'low', label: verdictText.low },
  { value: 'high', label: verdictText.high },
];

const record = useRecord();
const dispute = useDispute();
const kind = computed(() => record.world.figure(props.question.unit).profile.kind);
const note = computed(() => {
  const { die, turns } = dispute.journey ?? {};
  if (die) return t(verdictText.onFoot, { die });
  if (turns === null) return t(verdictText.never);
  return turns && turns > 1 ? t(verdictText.inTurns, { turns }) : '';
});
</script>

<template>
  <p v-if="note" class="note">{{ note }}</p>
  <SegmentedControl
    v-if="kind === 'dragon'"
    :model-value="question.level ?? 'ground'"
    :options="LEVELS"
    :label="verdictText.endsAt"
    @update:model-value="dispute.amend({ level: $event })"
  />
  <SwitchField
    v-if="kind === 'infantry'"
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
