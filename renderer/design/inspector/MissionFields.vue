<script setup lang="ts">
import { computed } from 'vue';
import { formOf } from '@shared/drawing/markings';
import { lookText, markerFormText } from '@shared/locale/look';
import { missionFieldText as text } from '@shared/locale/missionEditor';
import { inspectorText } from '@shared/locale/inspector';
import { statText } from '@shared/locale/terms';
import { targetName } from '@shared/scenario/objectives';
import { MARKER_FORMS } from '@shared/scenario/schema';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import { HEIGHT, namedOptions, patch, shared } from '../fields';
import KindsField from '../KindsField.vue';
import { doorsAmong } from '../things';

/** The part that the selected units, pieces and markers play in a mission. */
const [document, selection] = [useDocument(), useSelection()];

const STAT = { integer: true, min: 1, max: 1000 };
/** Rifles barely scratch it, and a cannon needs two hits. */
const GATE = { defence: 6, health: 4 };
const SOLID = { defence: undefined, health: undefined };

const doors = computed(() => doorsAmong(selection.terrain));
const isGate = computed(() => doors.value.length < selection.terrain.filter(({ kind }) => kind !== 'ladder').length);
const isBreakable = computed(() => doors.value.every(({ defence, health }) => (health ?? defence) !== undefined));
const markers = computed(() => selection.markers);
const carriers = computed(() => [
  { value: undefined, label: text.lying },
  ...document.settled.units.map(({ id }) => ({ value: id, label: targetName(document.settled, id) })),
]);
</script>

<template>
  <template v-if="selection.units.length">
    <SwitchField
      v-for="flag in ['reserve', 'sheltered'] as const"
      :key="flag"
      :label="text[flag]"
      :model-value="selection.units.every((unit) => unit[flag])"
      @update:model-value="patch(selection.units, { [flag]: $event || undefined })"
    />
  </template>
  <template v-if="doors.length">
    <SwitchField
      :label="isGate ? text.breakableDoors : text.breakable"
      :model-value="isBreakable"
      @update:model-value="patch(doors, $event ? GATE : SOLID)"
    />
    <div v-if="isBreakable" class="columns">
      <NumberField
        v-for="stat in ['defence', 'health'] as const"
        :key="stat"
        v-bind="{ ...STAT, ...shared(doors, (door) => door[stat]) }"
        :label="statText[stat]"
        @update:model-value="patch(doors, { [stat]: $event })"
      />
    </div>
  </template>
  <template v-if="markers.length">
    <SelectField
      v-bind="shared(markers, (marker) => marker.carrier)"
      :label="text.carrier"
      :options="carriers"
      @update:model-value="patch(markers, { carrier: $event })"
    />
    <SelectField
      v-bind="shared(markers, formOf)"
      :label="lookText.form"
      :options="MARKER_FORMS.map((value) => ({ value, label: markerFormText[value] }))"
      @update:model-value="patch(markers, { form: $event })"
    />
    <SelectField
      v-bind="shared(markers, (marker) => marker.side)"
      :label="text.carryingSide"
      :options="[{ value: undefined, label: text.anySide }, ...namedOptions(document.settled.sides)]"
      @update:model-value="patch(markers, { side: $event })"
    />
    <KindsField
      :label="text.carriedBy"
      :model-value="markers[0]!.carriedBy"
      @update:model-value="patch(markers, { carriedBy: $event })"
    />
    <div class="columns">
      <NumberField
        v-bind="shared(markers, (marker) => marker.slows ?? 0)"
        :min="0"
        :max="HEIGHT.max"
        :label="text.slows"
        @update:model-value="patch(markers, { slows: $event || undefined })"
      />
      <NumberField
        v-bind="{ ...HEIGHT, ...shared(markers, (marker) => marker.elevation ?? 0) }"
        :label="inspectorText.elevation"
        :disabled="markers.some(({ carrier }) => carrier)"
        @update:model-value="patch(markers, { elevation: $event || undefined })"
      />
    </div>
    <SwitchField
      :label="text.dropOnHit"
      :model-value="markers.every(({ dropOnHit }) => dropOnHit)"
      @update:model-value="patch(markers, { dropOnHit: $event || undefined })"
    />
  </template>
</template>
