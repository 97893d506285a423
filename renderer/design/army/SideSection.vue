<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { costOf, pointsOf, rosterOf, type RosterLine } from '@shared/box/roster';
import { LIGHT, sideColour } from '@shared/drawing/palette';
import { armyText as text } from '@shared/locale/army';
import { missionFieldText } from '@shared/locale/missionEditor';
import { say } from '@shared/locale/phrase';
import { updateEntry, updateItems } from '@shared/scenario/edits';
import type { Side } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import { useView } from '@renderer/document/view';
import { num, t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { removeAfterWarning } from './lists';
import { startSquad } from './placing';
import ShortList from './ShortList.vue';

const props = defineProps<{ side: Side }>();
const document = useDocument();
const selection = useSelection();

const name = computed(() => props.side.name || props.side.id);
const roster = computed(() => rosterOf(document.settled, props.side.id));
const total = computed(() => pointsOf(document.settled, props.side.id));
const limit = computed(() => document.settled.pointsLimit);
const isOver = computed(() => total.value > (limit.value ?? Infinity));

const idsOf = ({ units }: RosterLine): string[] => units.map(({ id }) => id);
const change = (fields: Partial<Side>): unknown =>
  document.edit((scenario) => updateEntry(scenario, 'sides', props.side.id, fields));
const setArrival = (line: RosterLine, arrives?: number): unknown =>
  document.edit((scenario) => updateItems(scenario, idsOf(line), { arrives }));
const isMixed = ({ units }: RosterLine): boolean => units.some(({ arrives }) => arrives !== units[0]!.arrives);

function show(line: RosterLine): void {
  selection.set(idsOf(line));
  useView().reveal(idsOf(line));
}

function remove(): Promise<void> {
  const isUsed = roster.value.length > 0 || document.scenario.objectives.some(({ side }) => side === props.side.id);
  return removeAfterWarning(
    'sides',
    props.side.id,
    say(text.removeSide, { name: name.value }),
    isUsed ? text.removeSideWarning : undefined,
  );
}
</script>

<template>
  <PanelSection role="group" :aria-label="name">
    <div class="row">
      <input
        type="color"
        class="swatch"
        :aria-label="t(text.sideColour, { name })"
        :value="sideColour(document.settled, side.id, LIGHT)"
        @change="change({ colour: ($event.target as HTMLInputElement).value })"
      />
      <TextField
        class="grow"
        hide-label
        :label="text.sideName"
        :placeholder="side.id"
        :model-value="side.name"
        @update:model-value="change({ name: $event || undefined })"
      />
      <span class="badge" :class="{ bad: isOver }" :title="isOver ? t(text.overLimit) : undefined">
        {{ limit === undefined ? t(text.total, { n: total }) : t(text.totalOfLimit, { n: total, limit })
        }}{{ isOver ? ' !' : '' }}
      </span>
      <UiButton icon-only :icon="Trash2" :label="say(text.removeSide, { name })" @click="remove" />
    </div>
    <SwitchField
      v-if="side.neutral || document.settled.sides.length > 2"
      :label="missionFieldText.neutral"
      :model-value="side.neutral"
      @update:model-value="change({ neutral: $event || undefined })"
    />
    <div>
      <div class="row">
        <UiButton size="small" variant="ghost" :icon="Plus" :label="text.addSquad" @click="startSquad(side.id)" />
        <span class="grow" />
        <span v-if="roster.length > 0" class="muted small">{{ t(text.arrivalColumn) }}</span>
      </div>
      <ShortList v-slot="{ item: line }" :items="roster">
        <button
          type="button"
          class="list-row grow"
          :aria-pressed="idsOf(line).every(selection.has)"
          @click="show(line)"
        >
          <span class="truncate">{{ line.name }}</span>
          <span v-if="line.units.length > 1" class="muted">×{{ line.units.length }}</span>
          <span class="grow" />
          <span class="muted small">{{ num(costOf(document.settled, line.units)) }}</span>
        </button>
        <NumberField
          class="arrival"
          hide-label
          optional
          integer
          placeholder="—"
          :min="1"
          :max="1000"
          :label="say(text.arrivalOf, { name: line.name })"
          :mixed="isMixed(line)"
          :model-value="isMixed(line) ? undefined : line.units[0]!.arrives"
          @update:model-value="setArrival(line, $event)"
          @clear="setArrival(line)"
        />
      </ShortList>
    </div>
  </PanelSection>
</template>

<style scoped>
.swatch {
  flex: none;
  width: 22px;
  height: 22px;
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
.swatch::-webkit-color-swatch-wrapper {
  padding: 0;
}
.swatch::-webkit-color-swatch {
  border: 0;
  border-radius: 50%;
}
.arrival {
  width: 62px;
}
</style>
