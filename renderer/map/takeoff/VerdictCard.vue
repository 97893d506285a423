<script setup lang="ts">
import { computed } from 'vue';
import { roundPoint } from '@shared/geometry/vector';
import { rotationCheckText } from '@shared/locale/rotationCheck';
import { buildOf } from '@shared/rules/figure';
import { updateItem } from '@shared/scenario/edits';
import { DECIMALS } from '@shared/scenario/edits/motion';
import { useDocument } from '../../stores/document';
import { useTools } from '../../tools/toolStore';
import { t } from '../../ui/i18n';
import RulingCard from '../../ui/kit/RulingCard.vue';
import { toScreen, type Camera, type Size } from '../camera';
import TurnControls from './TurnControls.vue';
import type { RotationCheck, Verdict } from './useRotationCheck';

/** Design's verdict, in a corner of the map that the dragon is not in. */
const props = defineProps<{ check: RotationCheck; verdict: Verdict; camera: Camera; size: Size }>();

const CARD = { width: 470, height: 130 };
const document = useDocument();
const tools = useTools();
/** While the pointer is at work, the card lets it through. */
const isPassive = computed(() => !!document.gestureBase || !!tools.draft);

const isInTheWay = computed(() => {
  const { at, profile } = props.verdict.dragon;
  const [x, y] = toScreen(props.camera, at);
  const reach = buildOf(profile).reach * props.camera.scale;
  return x - reach < CARD.width && y + reach > props.size.height - CARD.height;
});

function moveToSpot(): void {
  const { at, elevation } = props.check.spot.value!;
  const place = { at: roundPoint(at!, DECIMALS), elevation: elevation || undefined };
  document.edit((scenario) => updateItem(scenario, props.verdict.dragon.id, place));
}
</script>

<template>
  <section
    class="verdict-card floating"
    :class="{ away: isInTheWay, passive: isPassive }"
    :style="{ width: `${CARD.width}px` }"
    :aria-label="t(rotationCheckText.title)"
  >
    <RulingCard :ruling="verdict.ruling">
      <TurnControls :check="check" :movable="!isPassive && !verdict.dragon.unit.locked" @move="moveToSpot" />
    </RulingCard>
  </section>
</template>

<style scoped>
.verdict-card {
  position: absolute;
  bottom: 10px;
  left: 10px;
  max-width: calc(100% - 130px);
  overflow: hidden;
  user-select: text;
}
/* The card's small print and buttons share a line, so that it hides little of the table. */
.verdict-card :deep(.stack) {
  flex-flow: row wrap;
  align-items: center;
  gap: 4px 10px;
}
.verdict-card :deep(.stack > :is([role='status'], p, details[open])) {
  flex-basis: 100%;
}
.verdict-card :deep(.stack > :is([role='status'], p)) {
  order: -1;
}
.away {
  top: 46px;
  bottom: auto;
}
.verdict-card.passive {
  pointer-events: none !important;
}
</style>
