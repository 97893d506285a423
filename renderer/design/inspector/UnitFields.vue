<script setup lang="ts">
import { computed } from 'vue';
import { commonText } from '@shared/locale/controls';
import { inspectorText } from '@shared/locale/inspector';
import { say } from '@shared/locale/phrase';
import { flightText, stanceText } from '@shared/locale/terms';
import { sameHeight } from '@shared/table/world';
import { flightsOf } from '@shared/scenario/accessors';
import type { Unit } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { heldDuringDrag } from '@renderer/document/dragPause';
import { useSelection } from '@renderer/document/selection';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { optionsFrom, type Option } from '@renderer/ui/kit/option';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import { HEIGHT, namedOptions, patch, shared } from '../fields';

const document = useDocument();
const selection = useSelection();

const units = computed(() => selection.units);
const kind = computed(() => shared(units.value, ({ id }) => document.world.figure(id).profile.kind).modelValue);
const flights = computed(() => (kind.value ? flightsOf(kind.value) : []));
const getsDown = computed(() => units.value.every(({ id }) => document.world.figure(id).traits.getsDown));
const side = computed(() => shared(units.value, (unit) => unit.side));
const elevation = computed(() => shared(units.value, (unit) => unit.elevation ?? 0));

const squads = computed<Option<string | undefined>[]>(() => [
  { value: undefined, label: commonText.none },
  ...namedOptions(document.settled.squads.filter((squad) => squad.side === side.value.modelValue)),
]);

/** The floors that every selected unit has under or over it, highest first. */
function floorOptions(): Option<number>[] {
  const { world } = document;
  const { at } = units.value[0]!;
  const isOpenTo = (height: number, unit: Unit): boolean =>
    world.floorsAt(unit.at).some((floor) => sameHeight(floor, height));
  const heights = world.floorsAt(at).filter((height) => units.value.every((unit) => isOpenTo(height, unit)));
  return heights.toReversed().map((value) => {
    const piece = world.solidsAt(at).find(({ top }) => sameHeight(top, value));
    return {
      value,
      label: piece ? say(inspectorText.onPiece, { n: value, name: world.nameOf(piece.id) }) : inspectorText.onTable,
    };
  });
}
const floors = heldDuringDrag(floorOptions);
const floor = computed(
  () => floors.value.find(({ value }) => sameHeight(value, elevation.value.modelValue ?? NaN))?.value,
);

/** A flight or a stance belongs to one kind, so a change of kind drops it. */
function setProfile(profile: string): void {
  const sameKind = document.scenario.profiles.find(({ id }) => id === profile)?.kind === kind.value;
  patch(units.value, sameKind ? { profile } : { profile, flight: undefined, stance: undefined });
}
</script>

<template>
  <div class="columns">
    <SelectField
      v-bind="shared(units, (unit) => unit.profile)"
      :label="inspectorText.profile"
      :options="namedOptions(document.settled.profiles)"
      @update:model-value="setProfile"
    />
    <SelectField
      v-bind="side"
      :label="inspectorText.side"
      :options="namedOptions(document.settled.sides)"
      @update:model-value="patch(units, { side: $event })"
    />
  </div>
  <div class="columns floor">
    <SelectField
      :model-value="floor"
      :mixed="elevation.mixed"
      :label="inspectorText.floor"
      :options="floors"
      :placeholder="inspectorText.noFloor"
      @update:model-value="patch(units, { elevation: $event || undefined })"
    />
    <NumberField
      v-bind="{ ...HEIGHT, ...elevation }"
      :label="inspectorText.elevation"
      @update:model-value="patch(units, { elevation: $event || undefined })"
    />
  </div>
  <div class="columns">
    <SelectField
      v-if="flights.length > 1"
      v-bind="shared(units, (unit) => unit.flight ?? 'ground')"
      :label="inspectorText.flight"
      :options="optionsFrom(flightText, flights)"
      @update:model-value="patch(units, { flight: $event === 'ground' ? undefined : $event })"
    />
    <SelectField
      v-if="getsDown"
      v-bind="shared(units, (unit) => unit.stance ?? 'standing')"
      :label="inspectorText.stance"
      :options="optionsFrom(stanceText)"
      @update:model-value="patch(units, { stance: $event === 'standing' ? undefined : $event })"
    />
    <SelectField
      v-if="squads.length > 1"
      v-bind="shared(units, (unit) => unit.squad)"
      :label="inspectorText.squad"
      :options="squads"
      @update:model-value="patch(units, { squad: $event })"
    />
    <NumberField
      v-bind="shared(units, (unit) => unit.arrives)"
      integer
      optional
      :min="1"
      :max="1000"
      :label="inspectorText.arrives"
      :placeholder="inspectorText.atStart"
      @update:model-value="patch(units, { arrives: $event })"
      @clear="patch(units, { arrives: undefined })"
    />
  </div>
</template>

<style scoped>
.floor {
  grid-template-columns: minmax(0, 1fr) calc((100% - 16px) / 3);
}
</style>
