<script setup lang="ts">
import { computed } from 'vue';
import { areasCrossedBy, USUAL_AREAS, withWayThrough } from '@shared/catalogue/landscape';
import { areaKindText, landscapeText as text } from '@shared/locale/landscape';
import { unitKindText } from '@shared/locale/terms';
import { nameOf } from '@shared/scenario/accessors';
import { UNIT_KINDS } from '@shared/scenario/schema';
import type { Area, UnitKind } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import { t } from '@renderer/ui/i18n';
import { optionsFrom } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { patch, shared } from '../fields';

const document = useDocument();
const selection = useSelection();

/** The one area that is selected, and a closed one under it. */
const crossing = computed(() => {
  const { areas } = document.settled;
  const way = selection.areas.length === 1 ? areas.find(({ id }) => id === selection.areas[0]!.id) : undefined;
  const under = way && areasCrossedBy(document.settled, way)[0];
  return under && { way, under };
});

function cutThrough(way: Area): void {
  document.edit((scenario) => withWayThrough(scenario, way));
}

const effectOf = ({ closedTo = [], cover }: Pick<Area, 'closedTo' | 'cover'>): string => `${closedTo} ${!!cover}`;

/** An area that does what its kind usually does takes on the ways of the new kind. */
function setKind(kind: Area['kind']): void {
  const { closedTo, cover } = USUAL_AREAS[kind];
  patch(selection.areas, (thing) => {
    const area = thing as Area;
    return effectOf(area) === effectOf(USUAL_AREAS[area.kind]) ? { kind, closedTo, cover } : { kind };
  });
}

function close(kind: UnitKind, isClosed: boolean): void {
  patch(selection.areas, (area) => {
    const kinds = UNIT_KINDS.filter((one) => (one === kind ? isClosed : (area as Area).closedTo?.includes(one)));
    return { closedTo: kinds.length > 0 ? kinds : undefined };
  });
}
</script>

<template>
  <SegmentedControl
    :model-value="shared(selection.areas, (area) => area.kind).modelValue"
    :options="optionsFrom(areaKindText)"
    :label="text.kind"
    hide-label
    @update:model-value="setKind"
  />
  <div v-if="crossing" class="notice small crossing">
    {{ t(text.overClosed, { name: nameOf(crossing.under) }) }}
    <UiButton
      :label="crossing.way.kind === 'water' ? text.makeFord : text.clearRoad"
      @click="cutThrough(crossing.way)"
    />
  </div>
  <SwitchField
    :label="text.cover"
    :model-value="selection.areas.every(({ cover }) => cover)"
    @update:model-value="patch(selection.areas, { cover: $event || undefined })"
  />
  <div class="kinds" role="group" :aria-label="t(text.closedTo)">
    <span class="small muted" aria-hidden="true">{{ t(text.closedTo) }}</span>
    <SwitchField
      v-for="kind in UNIT_KINDS"
      :key="kind"
      :label="unitKindText[kind]"
      :model-value="selection.areas.every(({ closedTo }) => closedTo?.includes(kind))"
      @update:model-value="close(kind, $event)"
    />
  </div>
</template>

<style scoped>
.crossing {
  display: grid;
  gap: 6px;
  justify-items: start;
}
.kinds {
  display: grid;
  grid-template-columns: auto auto;
  column-gap: 8px;
}
.kinds > span {
  grid-column: 1 / -1;
}
</style>
