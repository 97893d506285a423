<script setup lang="ts">
import { computed } from 'vue';
import { say } from '@shared/locale/phrase';
import { tryText } from '@shared/locale/try';
import type { Figure } from '@shared/rules/figure';
import { nameOf } from '@shared/scenario/accessors';
import type { Unit } from '@shared/scenario/types';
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
  const listed = units.filter(({ id }) => world.figures.has(id) && props.only?.(world.figure(id)) !== false);
  const namesakes = new Map<string, Unit[]>();
  for (const unit of listed) {
    const key = `${unit.side} ${world.nameOf(unit.id)}`;
    namesakes.set(key, [...(namesakes.get(key) ?? []), unit]);
  }
  return [...namesakes.values()].flatMap((group) =>
    group.map(({ id, side }, index) => {
      const name =
        group.length > 1 ? say(tryText.numbered, { name: world.nameOf(id), n: index + 1 }) : world.nameOf(id);
      return {
        value: id,
        label: say(tryText.ofSide, { name, side: nameOf(sides.find((other) => other.id === side) ?? { id: side }) }),
      };
    }),
  );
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
