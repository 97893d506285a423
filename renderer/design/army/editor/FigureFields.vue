<script setup lang="ts">
import { Plus, Spline, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { measureDragon, remeasureDragon, type DragonMeasurements } from '@shared/catalogue/dragonFigure';
import { rectangle } from '@shared/catalogue/outlines';
import { measurementHintText, measurementText, profileEditorText as text } from '@shared/locale/army';
import { commonText } from '@shared/locale/controls';
import { say } from '@shared/locale/phrase';
import { traitsOf } from '@shared/rules/ruleSets';
import type { Part, Profile } from '@shared/scenario/types';
import { t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { FIGURE_SIZE, partName, patcher } from './draft';

const profile = defineModel<Profile>({ required: true });
const active = defineModel<number | null>('active', { required: true });
const patch = patcher(profile);

const parts = computed(() => profile.value.parts ?? []);
const measured = computed(() => measureDragon(profile.value));
const traits = computed(() => traitsOf(profile.value));

const measure = (name: keyof DragonMeasurements, value: number): void =>
  patch(remeasureDragon(profile.value, { ...measured.value, [name]: value }));
const changePart = (index: number, fields: Partial<Part>): void =>
  patch({ parts: parts.value.with(index, { ...parts.value[index]!, ...fields }) });

function addPart(): void {
  const { baseRadius: r, height } = profile.value;
  active.value = parts.value.length;
  patch({ parts: [...parts.value, { outline: rectangle(-r / 2, -2 * r, r / 2, 0), bottom: 0, top: height / 2 }] });
}

function removePart(index: number): void {
  active.value = null;
  patch({ parts: parts.value.toSpliced(index, 1) });
}
</script>

<template>
  <div class="stack">
    <div v-if="traits.flies === 'levels'" class="thirds">
      <NumberField
        v-for="(label, name) in measurementText"
        :key="name"
        v-bind="FIGURE_SIZE"
        :label
        :hint="measurementHintText[name]"
        :min="name === 'wingUnderside' ? 0 : 0.5"
        :max="name === 'wingUnderside' ? profile.height : FIGURE_SIZE.max"
        :model-value="measured[name]"
        @update:model-value="measure(name, $event)"
      />
    </div>
    <div v-else class="thirds">
      <NumberField
        v-bind="FIGURE_SIZE"
        :label="measurementText.height"
        :model-value="profile.height"
        @update:model-value="patch({ height: $event })"
      />
      <NumberField
        v-bind="FIGURE_SIZE"
        :label="text.baseWidth"
        :model-value="2 * profile.baseRadius"
        @update:model-value="patch({ baseRadius: $event / 2 })"
      />
      <NumberField
        v-if="traits.stats.includes('gearHeight')"
        v-bind="FIGURE_SIZE"
        :label="text.gearHeight"
        :model-value="profile.gearHeight"
        @update:model-value="patch({ gearHeight: $event })"
      />
    </div>
    <SwitchField
      :label="text.obstacle"
      :model-value="traits.obstacle"
      @update:model-value="patch({ obstacle: $event })"
    />
    <div class="row">
      <h3 class="grow">{{ t(text.parts) }}</h3>
      <UiButton size="small" variant="ghost" :icon="Plus" :label="text.addPart" @click="addPart" />
    </div>
    <div v-for="(part, index) in parts" :key="index" class="part">
      <TextField
        :label="commonText.name"
        :hide-label="index > 0"
        :model-value="partName(part, index)"
        @update:model-value="changePart(index, { name: $event })"
      />
      <NumberField
        v-bind="FIGURE_SIZE"
        :label="text.bottom"
        :hide-label="index > 0"
        :min="0"
        :max="part.top"
        :model-value="part.bottom ?? 0"
        @update:model-value="changePart(index, { bottom: $event })"
      />
      <NumberField
        v-bind="FIGURE_SIZE"
        :label="text.top"
        :hide-label="index > 0"
        :min="part.bottom ?? 0"
        :model-value="part.top"
        @update:model-value="changePart(index, { top: $event })"
      />
      <UiButton
        icon-only
        variant="plain"
        :icon="Spline"
        :label="say(text.refine, { name: partName(part, index) })"
        :pressed="active === index"
        @click="active = active === index ? null : index"
      />
      <UiButton
        icon-only
        :icon="Trash2"
        :label="say(text.removeNamed, { name: partName(part, index) })"
        @click="removePart(index)"
      />
    </div>
  </div>
</template>

<style scoped>
.thirds {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 8px;
}
.part {
  display: grid;
  grid-template-columns: 1fr 90px 90px auto auto;
  align-items: end;
  gap: 6px;
}
</style>
