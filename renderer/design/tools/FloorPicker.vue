<script setup lang="ts">
import { computed } from 'vue';
import { toolText } from '@shared/locale/tools';
import { sameHeight } from '@shared/table/world';
import { updateItem } from '@shared/scenario/edits';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import { cm } from '@renderer/ui/i18n';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';

/** Where floors overlap under the one selected unit, it offers them. */
defineOptions({ inheritAttrs: false });

const document = useDocument();
const selection = useSelection();
const unit = computed(() => (selection.ids.length === 1 ? selection.units[0] : undefined));
const floors = computed(() => (unit.value ? document.world.floorsAt(unit.value.at) : []));
const chosen = computed(() => floors.value.find((level) => sameHeight(level, unit.value?.elevation ?? 0)));
const options = computed(() => floors.value.map((value) => ({ value, label: value ? cm(value) : toolText.ground })));

function choose(level: number): void {
  document.edit((scenario) => updateItem(scenario, unit.value!.id, { elevation: level || undefined }));
}
</script>

<template>
  <SegmentedControl
    v-if="floors.length > 1"
    :model-value="chosen"
    :options
    :label="toolText.standsOn"
    @update:model-value="choose"
  />
</template>
