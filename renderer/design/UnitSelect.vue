<script setup lang="ts">
import { computed } from 'vue';
import { tryText } from '@shared/locale/try';
import { canBeShot } from '@shared/rules/common/onMap';
import type { Figure } from '@shared/table/figure';
import { unitOptions } from '@renderer/ui/unitOptions';
import { useDocument } from '@renderer/document/document';
import type { Text } from '@renderer/ui/i18n';
import SelectField from '@renderer/ui/kit/SelectField.vue';

const props = defineProps<{
  label: Text;
  hideLabel?: boolean;
  only?: (figure: Figure) => boolean;
  /** Also lists the pieces that can be shot at. */
  withPieces?: boolean;
}>();
const chosen = defineModel<string>();
const document = useDocument();

// Names do not change in a drag, so the list follows only the settled scenario.
const world = document.world;
const options = computed(() => {
  const { units, terrain } = document.settled;
  const listed = units.filter(({ id }) => world.figures.has(id) && props.only?.(world.figure(id)) !== false);
  const pieces = props.withPieces ? terrain.filter(({ id }) => canBeShot(world.solid(id)?.terrain)) : [];
  return [...unitOptions(world, listed), ...pieces.map(({ id }) => ({ value: id, label: world.nameOf(id) }))];
});
</script>

<template>
  <SelectField v-model="chosen" :label :hide-label :options :placeholder="tryText.pickUnit" />
</template>
