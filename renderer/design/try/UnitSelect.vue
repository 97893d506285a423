<script setup lang="ts">
import { computed } from 'vue';
import { say } from '@shared/locale/phrase';
import { tryText } from '@shared/locale/try';
import type { Figure } from '@shared/rules/figure';
import { nameOf } from '@shared/scenario/accessors';
import { useDocument } from '../../stores/document';
import type { Text } from '../../ui/i18n';
import SelectField from '../../ui/kit/SelectField.vue';

const props = defineProps<{ label: Text; hideLabel?: boolean; only?: (figure: Figure) => boolean }>();
const chosen = defineModel<string>();
const document = useDocument();

// Names do not change in a drag, so the list follows only the settled scenario.
const world = document.world;
const options = computed(() => {
  const { units, sides } = document.settled;
  return units.flatMap(({ id, side }) => {
    const figure = world.figures.get(id);
    if (!figure || props.only?.(figure) === false) return [];
    const names = { name: world.nameOf(id), side: nameOf(sides.find((other) => other.id === side) ?? { id: side }) };
    return [{ value: id, label: say(tryText.ofSide, names) }];
  });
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
