<script setup lang="ts">
import { toolText } from '@shared/locale/tools';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import HeightFields from './HeightFields.vue';
import { balconyOptions as options } from './options';

defineOptions({ inheritAttrs: false });
</script>

<template>
  <HeightFields :heights="options" slab @change="Object.assign(options, $event)" />
  <NumberField v-model="options.depth" :label="toolText.depth" unit="cm" :min="0.5" :max="100" />
  <SwitchField v-model="options.parapet" :label="toolText.parapet" />
  <NumberField
    v-if="options.parapet"
    v-model="options.parapetHeight"
    :label="toolText.parapetHeight"
    hide-label
    unit="cm"
    :min="0.1"
    :max="100"
    :step="0.5"
  />
</template>
