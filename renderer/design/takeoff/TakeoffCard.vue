<script setup lang="ts">
import { computed } from 'vue';
import { roundPoint } from '@shared/geometry/vector';
import { rotationCheckText } from '@shared/locale/rotationCheck';
import { updateItem } from '@shared/scenario/edits';
import { DECIMALS } from '@shared/scenario/edits/motion';
import { useDocument } from '@renderer/document/document';
import { useTools } from '../tools/toolStore';
import { t } from '@renderer/ui/i18n';
import RulingCard from '@renderer/ui/kit/RulingCard.vue';
import TurnControls from '@renderer/referee/takeoff/TurnControls.vue';
import type { RotationCheck, Verdict } from '@renderer/referee/takeoff/useRotationCheck';

const props = defineProps<{ check: RotationCheck; verdict: Verdict }>();

const document = useDocument();
const tools = useTools();
const isMovable = computed(() => !document.gestureBase && !tools.draft && !props.verdict.dragon.unit.locked);

function moveToSpot(): void {
  const { at, elevation } = props.check.spot.value!;
  const place = { at: roundPoint(at!, DECIMALS), elevation: elevation || undefined };
  document.edit((scenario) => updateItem(scenario, props.verdict.dragon.id, place));
}
</script>

<template>
  <section class="verdict-card" :aria-label="t(rotationCheckText.title)">
    <RulingCard :ruling="verdict.ruling">
      <TurnControls :check="check" :movable="isMovable" @move="moveToSpot" />
    </RulingCard>
  </section>
</template>

<style scoped>
.verdict-card {
  /* Above the findings, so that a click on one does not move the list. */
  grid-row: 2;
  padding: 8px;
  border-top: 1px solid var(--line);
}
</style>
