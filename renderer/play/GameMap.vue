<script setup lang="ts">
import { computed, markRaw, shallowRef, useTemplateRef, watch } from 'vue';
import { drawMarks, drawSilhouette } from '@shared/drawing/marks';
import { dot } from '@shared/drawing/shapes';
import { isConfirmed } from '@shared/game/state';
import { withoutSecrets } from '@shared/scenario/objectives';
import MapView from '@renderer/map/MapView.vue';
import { useSettings } from '@renderer/platform/settings';
import { useComputer } from './computer/store';
import { trailShapes } from './computer/trail';
import { memoryShapes } from './memoryShapes';
import { useMission } from './mission/store';
import PhotoBar from './photo/PhotoBar.vue';
import { useTablePhoto } from './photo/store';
import { useRecord } from './record/store';
import { bannerShapes } from './interaction/banners';
import { useDispute } from './interaction/dispute';
import { useFocus } from './interaction/focus';
import { PlayTool } from './interaction/playTool';
import { useReach } from './interaction/reach';

// MapView's `hint` and `escape` events fall through to the parent.
const record = useRecord();
const focus = useFocus();
const mission = useMission();
const dispute = useDispute();
const photo = useTablePhoto();
const computer = useComputer();
const settings = useSettings();
const map = useTemplateRef('map');
const tool = markRaw(new PlayTool());
const isDragging = shallowRef(false);

const isLive = computed(() => record.step === null && !computer.stint);
const wholeTable = computed(() => dispute.rotation.turned.value ?? record.shown.state.table);
const table = computed(() => withoutSecrets(wholeTable.value, focus.revealed));
const look = computed(() => {
  const { state: shown, onScreen } = record.shown;
  const stale = onScreen ? [] : [...shown.units.values()].filter((figure) => !isConfirmed(shown, figure));
  return { faded: new Set(stale.map(({ unit }) => unit.id)), secrets: true, reserves: false, picture: !photo.isShown };
});
const memory = computed(() => memoryShapes(record.shown, focus.revealed, settings.palette));
const trail = computed(() => (record.step === null ? trailShapes(record.now, !!computer.stint, settings.palette) : []));
const banners = computed(() =>
  isLive.value && !isDragging.value && !focus.aim ? bannerShapes(record.state, settings.palette) : [],
);
const highlight = computed(() => {
  if (!isLive.value || focus.id === null || isDragging.value) return [];
  const paint = { stroke: settings.palette.ink, width: 2.5 };
  return focus.party(focus.id, false).flatMap((id) => drawSilhouette(table.value, id, paint));
});
const picture = computed(() => {
  if (isDragging.value) return [];
  if (dispute.question?.ask === 'takeoff') return dispute.rotation.shapes.value;
  const marks = drawMarks(dispute.verdict?.marks ?? [], table.value, settings.palette);
  if (dispute.live?.ask === 'fire') {
    const paint = { stroke: settings.palette.bad, width: 3 };
    return [...marks, ...dispute.bouts.flatMap(({ target }) => drawSilhouette(table.value, target.id!, paint))];
  }
  if (dispute.live?.ask !== 'move') return marks;
  // A refused path stops short, so the place that was asked about needs a mark of its own.
  return [...marks, dot(dispute.live.to, 5, { fill: settings.palette.ink, stroke: settings.palette.halo, width: 2 })];
});
const { floor, air } = useReach();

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
    :floors="[photo.shapes, floor]"
    :menu="() => [['view.fit', 'view.grid'], ['game.photo']]"
    :layers="[air, mission.shapes, memory, trail, banners, highlight, picture]"
    @draft="isDragging = !!$event"
  >
    <PhotoBar v-if="photo.isShown" />
  </MapView>
</template>
