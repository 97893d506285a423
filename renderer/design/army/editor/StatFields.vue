<script setup lang="ts">
import { computed } from 'vue';
import { flightNumberText, profileEditorText as text } from '@shared/locale/army';
import { statText } from '@shared/locale/terms';
import { traitsOf } from '@shared/rules/ruleSets';
import { flightNumbersOf } from '@shared/scenario/accessors';
import type { Profile } from '@shared/scenario/types';
import { t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { patcher } from './draft';

const profile = defineModel<Profile>({ required: true });
const patch = patcher(profile);

const ARCS = ['front', 'side', 'rear'] as const;
const STAT = { integer: true, min: 0, max: 100 };

const traits = computed(() => traitsOf(profile.value));
const stats = computed(() =>
  (['accuracy', 'combat', 'attacks', 'strength', 'health'] as const).filter((stat) =>
    traits.value.stats.includes(stat),
  ),
);
/** Vehicles have three Defences, and so has anything that was given three in a file. */
const arcs = computed(() => {
  const { defence } = profile.value;
  if (typeof defence === 'object') return defence;
  return traits.value.hasHull ? { front: defence, side: defence, rear: defence } : null;
});
const defence = computed(() => (typeof profile.value.defence === 'number' ? profile.value.defence : undefined));

function setArc(arc: (typeof ARCS)[number], value: number): void {
  const { front = value, side = value, rear = value } = arcs.value!;
  patch({ defence: { ...arcs.value, front, side, rear, [arc]: value } });
}
</script>

<template>
  <div class="stack">
    <div class="stats">
      <NumberField
        v-if="traits.stats.includes('manoeuvre')"
        v-bind="STAT"
        :min="-100"
        :label="text.manoeuvre"
        :model-value="profile.manoeuvre ?? 0"
        @update:model-value="patch({ manoeuvre: $event || undefined })"
      />
      <NumberField
        v-if="traits.stats.includes('move')"
        :min="0"
        :max="1000"
        unit="cm"
        :label="statText.move"
        :model-value="profile.move"
        @update:model-value="patch({ move: $event })"
      />
      <NumberField
        v-for="stat in stats"
        :key="stat"
        v-bind="STAT"
        optional
        :unit="stat === 'accuracy' ? '+' : undefined"
        :label="stat === 'health' && traits.hasHull ? statText.structure : statText[stat]"
        :model-value="profile[stat]"
        @update:model-value="patch({ [stat]: $event })"
        @clear="patch({ [stat]: undefined })"
      />
      <template v-if="arcs">
        <NumberField
          v-for="arc in ARCS"
          :key="arc"
          v-bind="STAT"
          :label="text[arc]"
          :model-value="arcs[arc]"
          @update:model-value="setArc(arc, $event)"
        />
      </template>
      <NumberField
        v-else
        v-bind="STAT"
        optional
        :label="statText.defence"
        :model-value="defence"
        @update:model-value="patch({ defence: $event })"
        @clear="patch({ defence: undefined })"
      />
    </div>
    <template v-if="traits.stats.includes('flight')">
      <h3>{{ t(text.flight) }}</h3>
      <div class="stats">
        <NumberField
          v-for="(label, name) in flightNumberText"
          :key="name"
          v-bind="name === 'highAltitude' ? { min: 1, max: 1000, unit: 'cm' } : STAT"
          :label="label"
          :model-value="flightNumbersOf(profile)[name]"
          @update:model-value="patch({ flight: { ...profile.flight, [name]: $event } })"
        />
      </div>
    </template>
  </div>
</template>

<style scoped>
.stats {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 8px;
}
</style>
