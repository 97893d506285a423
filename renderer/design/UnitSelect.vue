<script setup lang="ts">
import { computed } from 'vue';
import { tryText } from '@shared/locale/try';
import type { Figure } from '@shared/table/figure';
import { unitOptions } from '@renderer/ui/unitOptions';
import { useDocument } from '@renderer/document/document';
import type { Text } from '@renderer/ui/i18n';
import SelectField from '@renderer/ui/kit/SelectField.vue';

const props = defineProps<{ label: Text; hideLabel?: boolean; only?: (figure: Figure) => boolean }>();
const chosen = defineModel<string>();
const document = useDocument();

// Names do not change in a drag, so the list follows only the settled scenario.
const world = document.world;
const options = computed(() => {
  const { units } = document.settled;
  const listed = units.filter(({ id }) => world.figures.has(id) && props.only?.(world.figure(id)) !== false);
  return unitOptions(world, listed);
});
</script>

<template>
  <SelectField
    v-model="chosen"
    :label="label"
    :hide-label="hideLabel"
    :options="options"
    :placeholder="tryText.pickUnit"
  />
</template>
