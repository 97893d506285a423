<script setup lang="ts">
import { Eye, EyeOff, Lock, LockOpen } from '@lucide/vue';
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue';
import { sideColour } from '@shared/drawing/palette';
import { commonText } from '@shared/locale/controls';
import { listText } from '@shared/locale/design';
import { say } from '@shared/locale/phrase';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import { useSettings } from '@renderer/platform/settings';
import { useView } from '@renderer/document/view';
import { t } from '@renderer/ui/i18n';
import EmptyNote from '@renderer/ui/kit/EmptyNote.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import VirtualList from '@renderer/ui/kit/VirtualList.vue';
import { toggleFlag, type Flag } from '../editing/commands';
import { listRows, type Row } from './rows';

const FLAGS = [
  { flag: 'locked', label: listText.lock, on: Lock, off: LockOpen },
  { flag: 'hidden', label: listText.hide, on: EyeOff, off: Eye },
] as const;

const [document, selection, settings, view] = [useDocument(), useSelection(), useSettings(), useView()];
const query = shallowRef('');
const root = useTemplateRef('root');
const list = useTemplateRef('list');
// A drag changes no name, so the rows wait for its end.
const rows = computed<Row[]>((before) => (document.gestureBase && before) || listRows(document.world, query.value));

const idsOf = (row: Row): string[] => row.things.map(({ id }) => id);
const has = (row: Row, flag: Flag): boolean => row.things.every((thing) => thing[flag]);
const isSelected = (row: Row): boolean => row.things.every(({ id }) => selection.has(id));
let anchor = 0;

function choose(index: number, { shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
  const row = rows.value[index]!;
  if (shiftKey) {
    const range = rows.value.slice(Math.min(anchor, index), Math.max(anchor, index) + 1);
    return selection.set(range.filter(({ things }) => things.length === 1).flatMap(idsOf));
  }
  anchor = index;
  if (ctrlKey || metaKey) return selection.toggle(idsOf(row));
  selection.set(idsOf(row));
  view.reveal(idsOf(row));
}

async function step(index: number, event: KeyboardEvent): Promise<void> {
  if (!rows.value[index]) return;
  choose(index, event);
  list.value?.scrollTo(index);
  await nextTick();
  root.value?.querySelector<HTMLElement>(`[data-row="${index}"]`)?.focus();
}

watch([() => selection.ids, list], () => {
  const index = rows.value.findIndex((row) => row.icon && isSelected(row));
  if (index >= 0 && !root.value?.contains(window.document.activeElement)) list.value?.scrollTo(index);
});
</script>

<template>
  <div ref="root" class="list-panel">
    <TextField
      v-model="query"
      class="search"
      live
      hide-label
      :label="commonText.search"
      :placeholder="listText.search"
    />
    <VirtualList
      v-if="rows.length"
      ref="list"
      v-slot="{ item: row, index }"
      class="rows-box"
      role="list"
      :aria-label="t(listText.title)"
      :items="rows"
      :row-height="28"
    >
      <div
        class="list-row"
        role="listitem"
        :class="{ heading: !row.icon, inner: row.inGroup }"
        :aria-current="!!row.icon && isSelected(row)"
      >
        <button
          type="button"
          class="row grow"
          :class="{ muted: has(row, 'hidden') }"
          :data-row="index"
          @click="choose(index, $event)"
          @dblclick="view.panel = 'inspector'"
          @keydown.down.prevent="step(index + 1, $event)"
          @keydown.up.prevent="step(index - 1, $event)"
        >
          <component
            :is="row.icon"
            v-if="row.icon"
            :size="16"
            :color="sideColour(document.settled, row.side, settings.palette)"
            aria-hidden="true"
          />
          <span class="truncate">{{ row.name }}</span>
          <span class="detail small muted truncate">{{ row.detail }}</span>
        </button>
        <UiButton
          v-for="{ flag, label, on, off } in FLAGS"
          :key="flag"
          class="flag"
          size="small"
          icon-only
          :icon="has(row, flag) ? on : off"
          :label="say(label, { name: row.name })"
          :pressed="has(row, flag)"
          @click="toggleFlag(flag, row.things)"
        />
      </div>
    </VirtualList>
    <EmptyNote v-else :text="query ? commonText.nothingFound : listText.empty" />
  </div>
</template>

<style scoped>
.list-panel {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
.search {
  margin: 10px 12px 6px;
}
.rows-box {
  padding: 0 4px;
}
.list-row {
  gap: 0;
  padding-right: 2px;
}
.list-row > .grow {
  gap: 8px;
  height: 100%;
}
.heading {
  font-weight: 600;
}
.inner {
  padding-left: 26px;
}
.detail {
  flex-shrink: 2;
  font-weight: 400;
}
.list-row:not(:hover, :focus-within) .flag[aria-pressed='false'] {
  opacity: 0;
}
</style>
