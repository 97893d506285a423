<script setup lang="ts">
import { Route, Skull } from '@lucide/vue';
import { watchThrottled } from '@vueuse/core';
import { computed, onUnmounted, shallowRef, watchEffect } from 'vue';
import { balanceText } from '@shared/locale/balance';
import { forcesOf } from '@shared/players/playtest/names';
import { useSettings } from '@renderer/platform/settings';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { fallShapes, wayShapes, type Shown } from './mapShapes';
import { balanceShapes } from './outlets';
import { useBalance } from './store';

/** While games come in, the map is painted no more often than this. */
const REPAINT_MS = 2000;

const [balance, settings] = [useBalance(), useSettings()];
const trial = computed(() => balance.study!.trial);
const counted = shallowRef({ games: 0, withWays: 0 });
watchThrottled(
  () => balance.study?.trial.games ?? 0,
  (games) => (counted.value = { games, withWays: balance.study?.trial.ways.length ?? 0 }),
  { throttle: REPAINT_MS, immediate: true },
);

const shown = computed((): Shown => {
  const forces = forcesOf(trial.value.scenario);
  // Only that view shows which squad is chosen, and how to let it go.
  const chosen = forces.filter(({ key }) => balance.view === 'squads' && key === balance.force);
  return new Map((chosen.length > 0 ? chosen : forces).flatMap(({ units, side }) => units.map(({ id }) => [id, side])));
});
const withWays = computed(() => counted.value.withWays);
const ways = computed(() => (withWays.value > 0 ? wayShapes(trial.value, shown.value, settings.palette) : []));
const falls = computed(() => (counted.value.games > 0 ? fallShapes(trial.value, shown.value, settings.palette) : []));

watchEffect(() => {
  if (!balance.study) return;
  balanceShapes.value = [...(balance.onMap.ways ? ways.value : []), ...(balance.onMap.falls ? falls.value : [])];
});
onUnmounted(() => (balanceShapes.value = []));
</script>

<template>
  <div class="row" role="group" :aria-label="t(balanceText.onMap)">
    <span class="grow muted small">{{ t(balanceText.onMap) }}</span>
    <UiButton
      v-for="(isOn, layer) in balance.onMap"
      :key="layer"
      :icon="layer === 'falls' ? Skull : Route"
      :label="balanceText[layer]"
      :pressed="isOn"
      size="small"
      @click="balance.onMap = { ...balance.onMap, [layer]: !isOn }"
    />
  </div>
</template>
