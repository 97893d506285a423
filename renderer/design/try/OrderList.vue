<script setup lang="ts">
import { computed } from 'vue';
import { pathLength } from '@shared/geometry/polygon';
import { flatten } from '@shared/geometry/vector';
import { orderText } from '@shared/locale/try';
import type { Order, TrackPoint } from '@shared/table/movementTypes';
import { t } from '@renderer/ui/i18n';

/** A move's orders in words, as in "low flight → 55 cm → land". What was never reached is left out. */
const props = defineProps<{ orders: readonly Order[]; track: readonly TrackPoint[] }>();

function lengthOf(index: number): number {
  const { track } = props;
  const first = track.findIndex(({ order }) => order >= index);
  const end = track.findLastIndex(({ order }) => order <= index) + 1;
  return first < 0 ? 0 : pathLength(track.slice(Math.max(0, first - 1), end).map(({ at }) => flatten(at)));
}

function describe(order: Order, index: number): string[] {
  if ('to' in order) return lengthOf(index) > 0 ? [t(orderText.to, { n: lengthOf(index) })] : [];
  if ('turn' in order)
    return [t(orderText.turn, { degrees: Math.abs(order.turn), side: order.turn < 0 ? 'left' : 'right' })];
  if ('ladder' in order) return [t(orderText.ladder)];
  return [t(orderText['flight' in order ? order.flight : order.stance])];
}

const words = computed(() => props.orders.flatMap(describe).join(' → '));
</script>

<template>
  <span class="small muted" data-orders>{{ words }}</span>
</template>
