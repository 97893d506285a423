<script setup lang="ts">
import { Check } from '@lucide/vue';
import { computed, markRaw, shallowRef, useTemplateRef, watch } from 'vue';
import { drawMarks, drawSilhouette } from '@shared/drawing/marks';
import { unitName } from '@shared/game/describe';
import { isConfirmed } from '@shared/game/state';
import { doubtText } from '@shared/locale/disputes';
import { withoutSecrets } from '@shared/scenario/objectives';
import MapView from '../map/MapView.vue';
import { useSettings } from '../stores/settings';
import { t, type Text } from '../ui/i18n';
import UiButton from '../ui/kit/UiButton.vue';
import { memoryShapes } from './memoryShapes';
import { useRecord } from './record/store';
import { useDispute } from './referee/dispute';
import { useFocus } from './referee/focus';
import { PlayTool } from './referee/playTool';
import { useReach } from './referee/reach';

defineEmits<{ escape: [] }>();

const record = useRecord();
const focus = useFocus();
const dispute = useDispute();
const settings = useSettings();
const map = useTemplateRef('map');
const tool = markRaw(new PlayTool());
const hint = defineModel<Text | null>('hint', { required: true });
const isDragging = shallowRef(false);

const isLive = computed(() => record.step === null);
const wholeTable = computed(() => dispute.rotation.turned.value ?? record.shown.table);
const table = computed(() => withoutSecrets(wholeTable.value, focus.revealed));
const look = computed(() => {
  const { shown, onScreen } = record;
  const stale = onScreen ? [] : [...shown.units.values()].filter((figure) => !isConfirmed(shown, figure));
  return { faded: new Set(stale.map(({ unit }) => unit.id)), secrets: true, reserves: false };
});
const memory = computed(() => memoryShapes(record.shown, focus.revealed, settings.palette));
const highlight = computed(() => {
  if (!isLive.value || focus.id === null || isDragging.value) return [];
  const paint = { stroke: settings.palette.ink, width: 2.5 };
  return focus.party(focus.id, false).flatMap((id) => drawSilhouette(table.value, id, paint));
});
const picture = computed(() => {
  if (isDragging.value) return [];
  if (dispute.question?.ask === 'takeoff') return dispute.rotation.shapes.value;
  return drawMarks(dispute.verdict?.marks ?? [], table.value, settings.palette);
});
const unconfirmed = computed(() => (dispute.outcome ? [] : dispute.unconfirmed));
const reach = useReach();

watch(
  () => !!dispute.verdict && dispute.question,
  (question) => question && map.value?.goTo('target' in question ? [question.unit, question.target] : [question.unit]),
);
</script>

<template>
  <MapView
    ref="map"
    :scenario="table"
    :tool="isLive ? tool : undefined"
    :look
    :floors="[reach]"
    :layers="[memory, highlight, picture]"
    @hint="hint = $event"
    @draft="isDragging = !!$event"
    @escape="$emit('escape')"
  >
    <p v-if="hint && focus.aim" class="prompt floating" role="status">{{ t(hint) }}</p>
    <div v-else-if="unconfirmed.length" class="doubt notice warn row" data-unconfirmed>
      <span class="grow">{{
        t(doubtText.unconfirmed, { names: unconfirmed.map((id) => unitName(record.state, id)) })
      }}</span>
      <UiButton :label="doubtText.confirm" :icon="Check" @click="focus.place(unconfirmed)" />
    </div>
  </MapView>
</template>

<style scoped>
.prompt,
.doubt {
  position: absolute;
  left: 50%;
  width: max-content;
  max-width: calc(100% - 24px);
  translate: -50%;
  top: 6px;
}
.doubt {
  gap: 12px;
  padding: 4px 4px 4px 12px;
  box-shadow: var(--shadow-small);
  font-size: 17px;
  pointer-events: none;
}
.doubt > button {
  flex: none;
  font-size: var(--text-large);
  pointer-events: auto;
}
.prompt {
  pointer-events: none;
  padding: 8px 20px;
  background: var(--accent);
  color: var(--on-accent);
  font-size: 22px;
  font-weight: 600;
}
</style>
