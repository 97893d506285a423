<script setup lang="ts">
import { Footprints, RotateCw } from '@lucide/vue';
import { computed } from 'vue';
import { say } from '@shared/locale/phrase';
import { rotationCheckText as text } from '@shared/locale/rotationCheck';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import type { RotationCheck } from './useRotationCheck';

/** What goes under a take-off ruling: the nearest spot, and the button that plays the turn. */
const props = defineProps<{ check: RotationCheck; movable?: boolean }>();
defineEmits<{ move: [] }>();

const outcome = computed(() => {
  const turn = props.check.turn.value;
  if (!turn?.isOver) return undefined;
  if (turn.degrees === 0) return text.touchesAlready;
  return turn.degrees < 360 ? say(text.touches, { n: Math.max(1, Math.round(turn.degrees)) }) : text.fullCircle;
});
</script>

<template>
  <p v-if="check.spot.value" class="small">{{ t(check.spot.value.says) }}</p>
  <p v-else-if="check.isLooking.value" class="small muted">{{ t(text.looking) }}</p>
  <p v-if="outcome" class="small" role="status">{{ t(outcome) }}</p>
  <div class="row wrap">
    <UiButton :label="text.play" :icon="RotateCw" size="small" @click="check.play()" />
    <UiButton
      v-if="movable && check.spot.value?.at"
      :label="text.moveThere"
      :icon="Footprints"
      size="small"
      @click="$emit('move')"
    />
  </div>
</template>
