<script setup lang="ts">
import { Copy, RotateCcw } from '@lucide/vue';
import { useClipboard } from '@vueuse/core';
import { computed, shallowRef } from 'vue';
import { say, type Phrase } from '@shared/locale/phrase';
import { tableText } from '@shared/locale/reference/chapters';
import { rulesPanelText, woundTableText } from '@shared/locale/rulesPanel';
import { isStandInTable } from '@shared/rules/robogear/strike';
import * as text from '@shared/rules/robogear/woundTableText';
import { columnsOf, DASH } from '@shared/rules/reference/tables';
import { t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { useRuleOptions } from './useRuleOptions';

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Enter: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const SIZE = { min: 1, max: text.MOST_WOUND_LINES, integer: true };

const { options, set } = useRuleOptions();
const table = computed(() => options.value.woundTable);
const columns = computed(() => columnsOf(table.value));
const isStandIn = computed(() => isStandInTable(table.value));
const note = shallowRef<{ says: Phrase; tone: 'good' | 'bad' }>();
const clipboard = useClipboard({ legacy: true });

function shown(row: number, column: number): string {
  const entry = table.value[row]?.[column];
  return entry === null ? DASH : String(entry ?? '');
}

function onChange(event: Event, row: number, column: number): void {
  const input = event.target as HTMLInputElement;
  const entry = text.readWoundEntry(input.value.trim() || DASH);
  note.value =
    entry === undefined ? { says: say(woundTableText.badEntry, { cell: input.value }), tone: 'bad' } : undefined;
  if (entry !== undefined) set('woundTable', text.withWoundBlock(table.value, [[entry]], row, column));
  input.value = shown(row, column);
}

function onPaste(event: ClipboardEvent, row: number, column: number): void {
  const pasted = text.readWoundBlock(event.clipboardData?.getData('text/plain') ?? '');
  if ('fault' in pasted) return void (note.value = { says: pasted.fault, tone: 'bad' });
  const { block, headed } = pasted;
  set('woundTable', headed ? block : text.withWoundBlock(table.value, block, row, column));
  note.value = { says: say(woundTableText.pasted, { rows: block.length, columns: block[0]!.length }), tone: 'good' };
}

function onKeyDown(event: KeyboardEvent, row: number, column: number): void {
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  const cell = `[data-cell="${row + step[0]} ${column + step[1]}"]`;
  (event.target as HTMLElement).closest('table')?.querySelector<HTMLInputElement>(cell)?.focus();
}

async function copy(): Promise<void> {
  await clipboard.copy(text.writeWoundBlock(table.value));
  note.value = { says: say(woundTableText.copied), tone: 'good' };
}

const resize = (rows: number, width: number): void =>
  set('woundTable', text.resizeWoundTable(table.value, rows, width));
</script>

<template>
  <UiDialog :title="tableText.woundTable" :width="720" done>
    <p v-if="isStandIn" class="notice warn">
      <strong>{{ t(rulesPanelText.standIn) }}.</strong> {{ t(woundTableText.lost) }}
    </p>
    <p class="muted">{{ t(woundTableText.howTo) }}</p>
    <div class="scroll cells">
      <table>
        <thead>
          <tr>
            <th scope="col" class="corner small muted">{{ t(tableText.corner) }}</th>
            <th v-for="defence in columns" :key="defence" scope="col">{{ defence }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(_, row) in table" :key="row">
            <th scope="row">{{ row + 1 }}</th>
            <td v-for="(defence, column) in columns" :key="column">
              <input
                class="input"
                :class="{ dash: table[row]?.[column] === null }"
                :data-cell="`${row} ${column}`"
                :value="shown(row, column)"
                :aria-label="t(woundTableText.cell, { strength: row + 1, defence })"
                @focus="($event.target as HTMLInputElement).select()"
                @change="onChange($event, row, column)"
                @paste.prevent="onPaste($event, row, column)"
                @keydown="onKeyDown($event, row, column)"
              />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <div class="row sizes">
      <NumberField
        v-bind="SIZE"
        :label="woundTableText.rows"
        :model-value="table.length"
        @update:model-value="resize($event, columns)"
      />
      <NumberField
        v-bind="SIZE"
        :label="woundTableText.columns"
        :model-value="columns"
        @update:model-value="resize(table.length, $event)"
      />
      <p role="status" :class="note && ['notice', note.tone]">{{ note && t(note.says) }}</p>
    </div>
    <template #footer>
      <UiButton :icon="RotateCcw" :label="rulesPanelText.restore" :disabled="isStandIn" @click="set('woundTable')" />
      <UiButton :icon="Copy" :label="woundTableText.copy" @click="copy" />
    </template>
  </UiDialog>
</template>

<style scoped>
.cells {
  flex: none;
  padding: 2px;
}
table {
  border-spacing: 2px;
}
.corner {
  width: 70px;
  font-weight: 400;
}
.input {
  min-width: 34px;
  padding: 0;
  text-align: center;
}
.dash {
  background: var(--sunken);
}
.sizes {
  display: grid;
  grid-template-columns: 100px 100px minmax(0, 1fr);
  align-items: end;
}
</style>
