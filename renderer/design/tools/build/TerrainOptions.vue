<script setup lang="ts">
import { round } from '@shared/geometry/vector';
import { toolText as text } from '@shared/locale/tools';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { optionsFrom } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import { OUTLINE_FORMS } from '../outlineTool';
import { useTools } from '../toolStore';
import { balconyOptions, blockOptions, ladderOptions, towerOptions, wallOptions } from './options';

defineOptions({ inheritAttrs: false });

const BY_TOOL = {
  wall: wallOptions,
  block: blockOptions,
  tower: towerOptions,
  balcony: balconyOptions,
  ladder: ladderOptions,
};
const HEIGHT = { unit: 'cm', min: 0, max: 1000 };
const SIZE = { unit: 'cm', min: 0.1, max: 100, step: 0.5 };
const FORMS = optionsFrom(text, OUTLINE_FORMS);

const options = BY_TOOL[useTools().active as keyof typeof BY_TOOL];
/** The top is a floor, and the bottom always keeps its distance under it. */
const isSlab = options === balconyOptions;

// A bottom or a top that would pass the other pushes it along.
function setBottom(bottom: number): void {
  if (bottom >= options.top) options.top = round(bottom + options.top - options.bottom);
  options.bottom = bottom;
}

function setTop(top: number): void {
  if (isSlab || top <= options.bottom) options.bottom = round(Math.max(0, options.bottom + top - options.top));
  options.top = top;
}
</script>

<template>
  <SegmentedControl v-if="'form' in options" v-model="options.form" :options="FORMS" :label="text.form" hide-label />
  <SwitchField v-if="'fromFloors' in options" v-model="options.fromFloors" :label="text.fromFloors" />
  <template v-if="!('fromFloors' in options && options.fromFloors)">
    <NumberField v-bind="HEIGHT" :model-value="options.bottom" :label="text.bottom" @update:model-value="setBottom" />
    <NumberField
      v-bind="HEIGHT"
      :min="0.1"
      :model-value="options.top"
      :label="isSlab ? text.floor : text.top"
      @update:model-value="setTop"
    />
  </template>
  <NumberField v-if="'thickness' in options" v-model="options.thickness" v-bind="SIZE" :label="text.thickness" />
  <template v-if="'parapet' in options">
    <NumberField v-model="options.depth" :label="text.depth" unit="cm" :min="0.5" :max="100" />
    <SwitchField v-model="options.parapet" :label="text.parapet" />
    <NumberField
      v-if="options.parapet"
      v-model="options.parapetHeight"
      v-bind="SIZE"
      :label="text.parapetHeight"
      hide-label
    />
  </template>
</template>
