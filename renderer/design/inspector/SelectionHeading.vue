<script setup lang="ts">
import { Group, Shapes } from '@lucide/vue';
import { computed, type Component } from 'vue';
import { commonText } from '@shared/locale/controls';
import { thingText } from '@shared/locale/design';
import { say } from '@shared/locale/phrase';
import { topGroupFinder, updateEntry, updateItem } from '@shared/scenario/edits';
import { useDocument } from '@renderer/document/document';
import { heldDuringDrag } from '@renderer/document/dragPause';
import { useSelection } from '@renderer/document/selection';
import { t, type Text } from '@renderer/ui/i18n';
import ActionButton from '@renderer/ui/kit/ActionButton.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import { describe } from '../things';
import { shared } from '../fields';

const document = useDocument();
const selection = useSelection();

const single = computed(() => (selection.things.length === 1 ? selection.things[0] : undefined));
const group = computed(() => {
  if (single.value) return undefined;
  const id = shared(selection.things, topGroupFinder(document.scenario)).modelValue;
  return document.scenario.groups.find((candidate) => candidate.id === id);
});
function heading(): { icon: Component; kind: Text; name: Text } {
  if (single.value) return describe(single.value, document.world);
  const several = say(thingText.several, { n: selection.ids.length });
  return group.value
    ? { icon: Group, kind: `${t(thingText.group)}, ${t(several)}`, name: thingText.group }
    : { icon: Shapes, kind: several, name: '' };
}
const shown = heldDuringDrag(heading);

function rename(typed: string): void {
  const change = { name: typed.trim() || undefined };
  document.edit((scenario) =>
    group.value
      ? updateEntry(scenario, 'groups', group.value.id, change)
      : updateItem(scenario, selection.ids[0]!, change),
  );
}
</script>

<template>
  <div class="row heading">
    <component :is="shown.icon" class="muted" :size="18" aria-hidden="true" />
    <h3 class="grow truncate">{{ t(shown.kind) }}</h3>
    <ActionButton
      v-for="id in ['arrange.lock', 'arrange.hide', 'edit.duplicate', 'edit.delete']"
      :key="id"
      :action="id"
      icon-only
    />
  </div>
  <TextField
    v-if="group || (single && !selection.labels.length)"
    hide-label
    :label="commonText.name"
    :model-value="(group ?? single)!.name"
    :placeholder="shown.name"
    @update:model-value="rename"
  />
</template>

<style scoped>
.heading {
  gap: 0;
  margin: -4px -4px -2px 0;
}
h3 {
  margin-left: 8px;
}
</style>
