<script setup lang="ts">
import { Bot, Pause, Play, SkipForward } from '@lucide/vue';
import { computed } from 'vue';
import { computerText as text, paceText } from '@shared/locale/computer';
import { t } from '@renderer/ui/i18n';
import { optionsFrom } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import ChoiceCard from '../mission/ChoiceCard.vue';
import EventLog from '../panels/EventLog.vue';
import { useComputer } from './store';

const computer = useComputer();
const status = computed(() => {
  const { current, isPaused, awaited } = computer;
  if (awaited.length > 0) return t(text.waitsForChoice);
  if (isPaused) return t(text.paused);
  const [done, total] = [current?.done ?? 0, current?.actions.length ?? 0];
  return done < total ? t(text.progress, { done, total }) : t(text.thinking);
});
</script>

<template>
  <section class="computer" :aria-label="t(text.turn)">
    <header class="stack">
      <div class="row wrap">
        <Bot :size="24" aria-hidden="true" />
        <h2 class="grow">{{ t(text.turn) }}</h2>
        <span class="muted">{{ status }}</span>
      </div>
      <ChoiceCard v-for="choice in computer.awaited" :key="choice.id" class="notice warn" :choice asking />
    </header>
    <EventLog />
    <footer class="stack">
      <SegmentedControl v-model="computer.pace" :options="optionsFrom(paceText)" :label="text.pace" hide-label />
      <div class="columns">
        <UiButton
          :icon="computer.isPaused ? Play : Pause"
          :label="computer.isPaused ? text.goOn : text.pause"
          @click="computer.isPaused = !computer.isPaused"
        />
        <UiButton :icon="SkipForward" :label="text.skip" variant="primary" @click="computer.skip" />
      </div>
    </footer>
  </section>
</template>

<style scoped>
.computer {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
}
header,
footer {
  padding: 10px 14px;
}
h2 {
  min-width: max-content;
  font-size: 20px;
}
footer {
  border-top: 1px solid var(--line);
}
</style>
