<script setup lang="ts">
import { computed } from 'vue';
import { drawingText } from '@shared/locale/drawing';
import { inspectorText } from '@shared/locale/inspector';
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
</template>
