<script setup lang="ts">
import { useIntersectionObserver } from '@vueuse/core';
import { computed, shallowRef } from 'vue';
import type { Copy } from '@shared/bridge/files';
import { readGame } from '@shared/game/file';
import { recoveryText } from '@shared/locale/files';
import { readScenario } from '@shared/scenario/file';
import { language, t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { files } from './connection';
import type { Restored } from './restoring';
import ScenarioThumbnail from './ScenarioThumbnail.vue';

const props = defineProps<{ copy: Copy; latest: boolean }>();
defineEmits<{ restore: [restored: Restored] }>();

const card = shallowRef<HTMLElement>();
/** Null if the copy cannot be read. */
const content = shallowRef<Restored | null>();

const time = computed(() =>
  new Intl.DateTimeFormat(language.value === 'en' ? 'en-GB' : language.value, {
    dateStyle: 'medium',
    timeStyle: 'medium',
  }).format(props.copy.time),
);
const summary = computed(() => {
  if (!content.value) return content.value === null ? t(recoveryText.unreadable) : '…';
  if (content.value.game) return t(recoveryText.gameContents, { events: content.value.game.events });
  const { terrain, units } = content.value.scenario;
  return t(recoveryText.contents, { pieces: terrain.length, units: units.length });
});

async function read(): Promise<Restored | null> {
  const outcome = await files.call.readCopy(props.copy.id);
  if (outcome.status !== 'done') return null;
  const { text, file } = outcome.value;
  const scenario = readScenario(text);
  if (scenario.ok) return { scenario: scenario.value, file };
  const game = readGame(text);
  if (!game.ok) return null;
  return { scenario: game.value.scenario, file, game: { copy: props.copy.id, events: game.value.events.length } };
}

// There may be hundreds of copies, so each is read when it scrolls into view.
const { stop } = useIntersectionObserver(card, async (entries) => {
  if (!entries.some((entry) => entry.isIntersecting)) return;
  stop();
  content.value = await read();
});
</script>

<template>
  <div ref="card" class="copy card stack">
    <div class="picture">
      <ScenarioThumbnail v-if="content" :scenario="content.scenario" />
      <span v-if="latest" class="badge info">{{ t(recoveryText.latest) }}</span>
    </div>
    <div>
      <time :datetime="new Date(copy.time).toISOString()">{{ time }}</time>
      <p class="small muted">{{ summary }}</p>
    </div>
    <UiButton
      :label="recoveryText.restore"
      :aria-label="`${t(recoveryText.restore)}: ${time}`"
      :variant="latest ? 'primary' : 'plain'"
      :disabled="!content"
      @click="content && $emit('restore', content)"
    />
  </div>
</template>

<style scoped>
.picture {
  position: relative;
  aspect-ratio: 3 / 2;
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--sunken);
}

.picture img {
  position: absolute;
  width: 100%;
  height: 100%;
  object-fit: contain;
}

.badge {
  position: absolute;
  top: 4px;
  left: 4px;
}
</style>
