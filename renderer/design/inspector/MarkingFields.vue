<script setup lang="ts">
import { computed } from 'vue';
import { drawingText } from '@shared/locale/drawing';
import { inspectorText } from '@shared/locale/inspector';
import { landscapeText, measureUnitText } from '@shared/locale/landscape';
import { ZONE_KINDS } from '@shared/scenario/schema';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import { optionsFrom, type Option } from '@renderer/ui/kit/option';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import { namedOptions, patch, shared } from '../fields';

const document = useDocument();
const selection = useSelection();

const sides = computed<Option<string | undefined>[]>(() => [
  { value: undefined, label: inspectorText.noSide },
  ...namedOptions(document.settled.sides),
]);
const arrows = computed(() => selection.markings.filter(({ kind }) => kind === 'arrow'));
const dimensions = computed(() => selection.markings.filter(({ kind }) => kind === 'dimension'));
</script>

<template>
  <div v-if="selection.zones.length" class="columns">
    <SelectField
      v-bind="shared(selection.zones, (zone) => zone.kind)"
      :label="inspectorText.zoneKind"
      :options="optionsFrom(drawingText, ZONE_KINDS)"
      @update:model-value="patch(selection.zones, { kind: $event })"
    />
    <SelectField
      v-bind="shared(selection.zones, (zone) => zone.side)"
      :label="inspectorText.side"
      :options="sides"
      @update:model-value="patch(selection.zones, { side: $event })"
    />
  </div>
  <TextField
    v-if="selection.labels.length === 1"
    :label="inspectorText.text"
    :model-value="selection.labels[0]!.text"
    @update:model-value="patch(selection.labels, { text: $event })"
  />
  <div v-if="selection.markings.length" class="columns">
    <TextField
      v-if="selection.markings.length === 1"
      :label="inspectorText.text"
      :model-value="selection.markings[0]!.text"
      :placeholder="dimensions.length ? landscapeText.ownLength : undefined"
      @update:model-value="patch(selection.markings, { text: $event.trim() || undefined })"
    />
    <SelectField
      v-if="arrows.length"
      v-bind="shared(arrows, (arrow) => arrow.side)"
      :label="inspectorText.side"
      :options="sides"
      @update:model-value="patch(arrows, { side: $event })"
    />
    <SelectField
      v-if="dimensions.length"
      v-bind="shared(dimensions, (line) => line.measure ?? 'cm')"
      :label="landscapeText.measure"
      :options="optionsFrom(measureUnitText)"
      @update:model-value="patch(dimensions, { measure: $event === 'cm' ? undefined : $event })"
    />
  </div>
</template>
