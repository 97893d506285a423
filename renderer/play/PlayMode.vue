<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { computed, defineAsyncComponent, onUnmounted } from 'vue';
import { lobbyText, playText } from '@shared/locale/play';
import { useDocument } from '@renderer/document/document';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { byTape } from './byTape';
import GameLobby from './GameLobby.vue';
import { useRecord } from './record/store';

const GameScreen = defineAsyncComponent(() => import('./GameScreen.vue'));
const TapeDisputes = defineAsyncComponent(() => import('./tape/TapeDisputes.vue'));

const document = useDocument();
const record = useRecord();
const scenario = computed(() =>
  record.isOpen ? record.game.scenario : document.isOpen ? document.scenario : undefined,
);

onUnmounted(() => (byTape.value = false));
</script>

<template>
  <div class="play">
    <GameScreen v-if="record.isOpen" :key="record.game.started" :inert="byTape" />
    <GameLobby v-else :inert="byTape" />
    <section v-if="byTape" class="tape" :aria-label="t(lobbyText.tape)">
      <header class="row">
        <UiButton
          :icon="ArrowLeft"
          :label="record.isOpen ? playText.backToGame : lobbyText.noScenario"
          @click="byTape = false"
        />
      </header>
      <TapeDisputes :scenario />
    </section>
  </div>
</template>

<style scoped>
.play {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
.play > * {
  grid-area: 1 / 1;
}
.play > [inert] {
  visibility: hidden;
}
.tape {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}
.tape > header {
  padding: 6px 12px;
  border-bottom: 1px solid var(--line);
}
</style>
