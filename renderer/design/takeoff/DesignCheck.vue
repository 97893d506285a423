<script setup lang="ts">
import { computed, watch } from 'vue';
import type { Shape } from '@shared/drawing/shapes';
import type { Scenario } from '@shared/scenario/types';
import { useDrag } from '@renderer/document/dragPause';
import type { Verdict } from '@renderer/referee/takeoff/useRotationCheck';
import { useDesignCheck } from './designCheck';
import { roundPoint } from '@shared/geometry/vector';
import { rotationCheckText } from '@shared/locale/rotationCheck';
import { updateItem } from '@shared/scenario/edits';
import { DECIMALS } from '@shared/scenario/edits/motion';
import { useDocument } from '@renderer/document/document';
import { useTools } from '../tools/toolStore';
import { t } from '@renderer/ui/i18n';
import RulingCard from '@renderer/ui/kit/RulingCard.vue';
import TurnControls from '@renderer/referee/takeoff/TurnControls.vue';

/** The live rotation check on Design's map. It is loaded when first needed, so it hands up what is to be drawn. */
const emit = defineEmits<{ shapes: [shapes: Shape[]]; turned: [scenario: Scenario | undefined] }>();

const check = useDesignCheck();
const [document, drag, tools] = [useDocument(), useDrag(), useTools()];
// A change between legal and blocked shows at once; the numbers wait for the drag to pause.
const verdict = computed<Verdict | undefined>((before) => {
  const now = check.verdict.value;
  return drag.isMoving && now?.ruling.legal === before?.ruling.legal ? before : now;
});
const isMovable = computed(() => !document.gestureBase && !tools.draft && !verdict.value?.dragon.unit.locked);
watch(check.shapes, (shapes) => emit('shapes', shapes), { immediate: true });
watch(check.turned, (scenario) => emit('turned', scenario));

function moveToSpot(): void {
  const { at, elevation } = check.spot.value!;
  const place = { at: roundPoint(at!, DECIMALS), elevation: elevation || undefined };
  document.edit((scenario) => updateItem(scenario, verdict.value!.dragon.id, place));
}
</script>

<template>
  <!-- Beside the map rather than on it, where it would hide a third of a small screen's table. -->
  <Teleport to=".right-column">
    <section v-if="verdict" class="verdict-card" :aria-label="t(rotationCheckText.title)">
      <RulingCard :ruling="verdict.ruling">
        <TurnControls :check :movable="isMovable" @move="moveToSpot" />
      </RulingCard>
    </section>
  </Teleport>
</template>

<style scoped>
.verdict-card {
  /* Above the findings, so that a click on one does not move the list. */
  grid-row: 2;
  padding: 8px;
  border-top: 1px solid var(--line);
}
</style>
