<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core';
import { computed, onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import type { Text } from '@renderer/ui/i18n';
import ComputerPanel from './computer/ComputerPanel.vue';
import { useComputer } from './computer/store';
import GameMap from './GameMap.vue';
import MissionNotices from './mission/MissionNotices.vue';
import FigurePanel from './panels/FigurePanel.vue';
import MemoryPanel from './panels/MemoryPanel.vue';
import PiecePanel from './panels/PiecePanel.vue';
import PlanPanel from './panels/PlanPanel.vue';
import ReviewPanel from './panels/ReviewPanel.vue';
import SquadPanel from './panels/SquadPanel.vue';
import { gameFiles } from './record/saving';
import { useRecord } from './record/store';
import { useDispute } from './interaction/dispute';
import { useFocus } from './interaction/focus';
import { usePlan } from './interaction/plan';
import StatusLine from './StatusLine.vue';
import TurnBar from './TurnBar.vue';
import DisputePanel from './panels/DisputePanel.vue';

const record = useRecord();
const focus = useFocus();
const dispute = useDispute();
const plan = usePlan();
const computer = useComputer();
const side = useTemplateRef('side');
const hint = shallowRef<Text | null>(null);

const panel = computed(() => {
  if (record.step !== null) return ReviewPanel;
  if (computer.stint) return ComputerPanel;
  if (plan.steps) return PlanPanel;
  if (dispute.question) return DisputePanel;
  if (focus.id === null) return MemoryPanel;
  if (!focus.figure) return PiecePanel;
  return focus.wholeSquad && focus.figure.status === 'table' ? SquadPanel : FigurePanel;
});

/** Escape leaves one thing at a time. */
function back(): void {
  if (record.step !== null) record.step = null;
  else if (plan.steps) plan.cancel();
  else if (focus.aim) focus.aim = null;
  else if (dispute.question) dispute.ask(null);
  else focus.choose(null);
}

// The map has its own Escape, and so have dialogs and menus.
onKeyStroke('Escape', ({ target }) => {
  if (target === document.body || (target instanceof Node && side.value?.contains(target))) back();
});
// A pressed button is often replaced by what it asked for; the keyboard must not lose its place.
watch(panel, () => document.activeElement === document.body && side.value?.focus(), { flush: 'post' });

onMounted(() =>
  watch(
    () => record.path,
    () => record.isOpen && gameFiles.shown(true),
    { immediate: true },
  ),
);
onBeforeUnmount(() => gameFiles.shown(false));
</script>

<template>
  <div class="game">
    <TurnBar class="bar" />
    <GameMap @hint="hint = $event" @escape="back" />
    <aside ref="side" class="side" tabindex="-1">
      <MissionNotices /><component :is="panel" :key="focus.id ?? ''" class="current" />
    </aside>
    <StatusLine class="latest" :hint />
  </div>
</template>

<style scoped>
.game {
  display: grid;
  grid-template:
    'bar bar' auto
    'map side' minmax(0, 1fr)
    'latest side' auto / minmax(0, 1fr) clamp(400px, 34vw, 560px);
  font-size: var(--text-large);
}
.bar {
  grid-area: bar;
}
.side {
  --control: 36px;
  --text-small: 13px;
  display: grid;
  grid-area: side;
  outline: none;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  border-left: 1px solid var(--line);
}
.current {
  grid-row: 2;
}
.latest {
  grid-area: latest;
}
</style>
