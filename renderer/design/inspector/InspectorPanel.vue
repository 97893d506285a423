<script setup lang="ts">
import { computed, defineAsyncComponent, useTemplateRef, watchPostEffect } from 'vue';
import { inspectorText } from '@shared/locale/inspector';
import { useSelection } from '@renderer/document/selection';
import { t } from '@renderer/ui/i18n';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import AreaFields from './AreaFields.vue';
import ArrangeSection from './ArrangeSection.vue';
import CornerFields from './CornerFields.vue';
import { inspectorRequested } from './focus';
import GroupSizeFields from './GroupSizeFields.vue';
import MarkingFields from './MarkingFields.vue';
import MissionFields from './MissionFields.vue';
import PlaceFields from './PlaceFields.vue';
import SelectionHeading from './SelectionHeading.vue';
import TableFields from './TableFields.vue';
import TerrainFields from './TerrainFields.vue';
import UnitFields from './UnitFields.vue';

const SquadSection = defineAsyncComponent(() => import('../army/SquadSection.vue'));

const selection = useSelection();
const drawn = computed(() => {
  const { ids, terrain, zones, areas, markings } = selection;
  return ids.length === 1 ? (terrain[0] ?? zones[0] ?? areas[0] ?? markings[0]) : undefined;
});
const isBuilding = computed(
  () => selection.terrain.length > 1 && selection.things.every((thing) => thing.group && 'top' in thing),
);
const locked = computed(() => selection.things.every((thing) => thing.locked));
const isSquad = computed(() => {
  const { units } = selection;
  return (units.length > 1 || units[0]?.squad !== undefined) && units.every(({ side }) => side === units[0]!.side);
});

const root = useTemplateRef('root');
watchPostEffect(() => {
  if (!inspectorRequested.value || !root.value) return;
  const field = root.value.querySelector<HTMLInputElement>('input:enabled');
  field?.focus();
  field?.select();
  inspectorRequested.value = false;
});
</script>

<template>
  <!-- The key drops half-typed values when the selection changes. -->
  <div ref="root" :key="`${selection.ids[0]} ${selection.ids.length}`" data-testid="inspector">
    <TableFields v-if="!selection.ids.length" />
    <template v-else>
      <PanelSection>
        <SelectionHeading />
        <p v-if="locked" class="notice small">{{ t(inspectorText.locked) }}</p>
        <fieldset class="stack" :disabled="locked">
          <TerrainFields v-if="selection.terrain.length" />
          <UnitFields v-if="selection.units.length" />
          <MissionFields />
          <AreaFields v-if="selection.areas.length" />
          <MarkingFields />
          <GroupSizeFields v-if="isBuilding" />
          <PlaceFields :drawn />
          <CornerFields v-if="drawn" :thing="drawn" />
        </fieldset>
      </PanelSection>
      <ArrangeSection />
    </template>
    <SquadSection v-if="isSquad" />
  </div>
</template>

<style scoped>
fieldset {
  margin: 0;
  padding: 0;
  border: 0;
}
</style>
