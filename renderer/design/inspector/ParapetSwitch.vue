<script setup lang="ts">
import { computed } from 'vue';
import { inspectorText } from '@shared/locale/inspector';
import { removeItems } from '@shared/scenario/edits';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import { t } from '@renderer/ui/i18n';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import { toast } from '@renderer/ui/toasts';
import { parapetsOn, withParapets } from './parapets';

const document = useDocument();
const selection = useSelection();

const floors = computed(() => selection.terrain.filter((piece) => 'outline' in piece).filter(({ locked }) => !locked));
const isOn = computed<boolean>((before) =>
  document.gestureBase && before !== undefined
    ? before
    : floors.value.every((floor) => parapetsOn(document.scenario, floor).length > 0),
);

function turn(on: boolean): void {
  const before = document.scenario;
  const walls = (): string[] => floors.value.flatMap((floor) => parapetsOn(before, floor).map(({ id }) => id));
  const done = document.edit(() =>
    on ? withParapets(document.world, floors.value, t(inspectorText.parapet)) : removeItems(before, walls()),
  );
  if (done && document.scenario === before) toast(inspectorText.noOpenEdge);
}
</script>

<template>
  <SwitchField v-if="floors.length" :label="inspectorText.parapet" :model-value="isOn" @update:model-value="turn" />
</template>
