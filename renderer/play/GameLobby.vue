<script setup lang="ts">
import { Bot, Dices, FolderOpen, MonitorPlay, Ruler } from '@lucide/vue';
import { computed, onMounted, shallowRef, watch } from 'vue';
import type { RecentGame } from '@shared/bridge/game';
import type { GameSettings } from '@shared/game/types';
import { computerText } from '@shared/locale/computer';
import { commonText } from '@shared/locale/controls';
import { lobbyText } from '@shared/locale/play';
import { whyUnplayable } from '@shared/players/playtest/limits';
import { playingSides } from '@shared/scenario/mission';
import { useDocument } from '@renderer/document/document';
import { language, t } from '@renderer/ui/i18n';
import { optionsFrom } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { byTape } from './byTape';
import { askForSeats } from './computer/seats';
import { beginGame, openGame } from './record/opening';
import { gameFiles } from './record/saving';
import ScenarioChoice from './ScenarioChoice.vue';

const document = useDocument();
const premeasure = shallowRef(false);
const chosenOrder = shallowRef<'alternating' | 'simultaneous'>();
const recent = shallowRef<RecentGame[]>([]);
const turnOrder = computed(() => chosenOrder.value ?? document.scenario.turnOrder ?? 'alternating');
const heading = computed(() =>
  document.isOpen
    ? t(lobbyText.heading, { title: document.scenario.title || commonText.untitled })
    : t(lobbyText.noScenario),
);
const ORDERS = optionsFrom<'alternating' | 'simultaneous'>(lobbyText, ['alternating', 'simultaneous']);
const WAYS = [
  { tracking: 'table', icon: Dices, about: lobbyText.tableAbout },
  { tracking: 'screen', icon: MonitorPlay, about: lobbyText.screenAbout },
] as const;

const begin = (tracking: GameSettings['tracking'], more: Partial<GameSettings> = {}): Promise<void> =>
  beginGame({ ...document.scenario, turnOrder: turnOrder.value }, { tracking, premeasure: premeasure.value, ...more });

async function beginWithComputer(): Promise<void> {
  const others = playingSides(document.scenario).slice(1);
  const seats = others.map(({ id }) => ({ side: id, player: 'tactician' as const }));
  const computer = await askForSeats(document.scenario, seats, computerText.begin, whyUnplayable(document.scenario));
  if (computer) await begin('screen', { computer });
}

const when = (time: number): string =>
  new Date(time).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });

onMounted(async () => (recent.value = await gameFiles.recent()));
watch(
  () => document.loads,
  () => (chosenOrder.value = undefined),
);
</script>

<template>
  <div class="lobby scroll">
    <div class="sheet stack">
      <h2>{{ heading }}</h2>
      <div class="ways">
        <button
          v-for="way in WAYS"
          :key="way.tracking"
          type="button"
          class="way card"
          :disabled="!document.isOpen"
          @click="begin(way.tracking)"
        >
          <component :is="way.icon" :size="36" />
          <strong>{{ t(lobbyText[way.tracking]) }}</strong>
          <span class="muted">{{ t(way.about) }}</span>
        </button>
        <button
          type="button"
          class="way card"
          :disabled="!document.isOpen || playingSides(document.scenario).length < 2"
          @click="beginWithComputer"
        >
          <Bot :size="36" />
          <strong>{{ t(computerText.way) }}</strong>
          <span class="muted">{{ t(computerText.wayAbout) }}</span>
        </button>
        <button type="button" class="way card" @click="byTape = true">
          <Ruler :size="36" />
          <strong>{{ t(lobbyText.tapeOnly) }}</strong>
          <span class="muted">{{ t(lobbyText.tapeAbout) }}</span>
        </button>
      </div>
      <div v-if="document.isOpen" class="options row wrap">
        <SegmentedControl
          class="order"
          :model-value="turnOrder"
          :options="ORDERS"
          :label="lobbyText.turnOrder"
          hide-label
          @update:model-value="chosenOrder = $event"
        />
        <SwitchField v-model="premeasure" :label="lobbyText.premeasure" />
      </div>
      <p v-else class="options muted">{{ t(lobbyText.needsScenario) }}</p>
      <div class="lists">
        <ScenarioChoice />
        <section class="stack">
          <div class="row">
            <h3 class="grow">{{ t(lobbyText.recent) }}</h3>
            <UiButton :icon="FolderOpen" :label="lobbyText.open" @click="openGame(null)" />
          </div>
          <p v-if="recent.length === 0" class="muted">{{ t(lobbyText.noRecent) }}</p>
          <div>
            <button
              v-for="game in recent"
              :key="game.path"
              type="button"
              class="list-row"
              :title="game.path"
              @click="openGame(game.path)"
            >
              <span class="grow truncate">{{ game.name }}</span>
              <span class="muted">{{ when(game.saved) }}</span>
            </button>
          </div>
        </section>
      </div>
    </div>
  </div>
</template>

<style scoped>
.lobby {
  padding: 32px 24px;
  background: var(--backdrop);
  font-size: var(--text-large);
}
.sheet {
  --control: 34px;
  gap: 20px;
  max-width: 1120px;
  margin: auto;
}
h2 {
  font-size: 28px;
}
.lists {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 40px;
  align-items: start;
}
.lists :deep(h3) {
  font-size: 18px;
}
.ways {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 16px;
}
.way {
  display: flex;
  flex-direction: column;
  gap: 8px;
  padding: 22px;
  text-align: left;
}
.way:hover:enabled {
  border-color: var(--accent);
  box-shadow: var(--shadow);
}
.way:disabled {
  opacity: 0.5;
}
.way svg {
  color: var(--accent);
}
.way strong {
  font-size: 21px;
}
.options {
  gap: 12px 28px;
  padding-bottom: 20px;
  border-bottom: 1px solid var(--line-strong);
}
.order {
  width: 470px;
}
</style>
