<script setup lang="ts">
import { toolText } from '@shared/locale/tools';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import HeightFields from './HeightFields.vue';
import { wallOptions as options } from './options';

defineOptions({ inheritAttrs: false });
</script>

<template>
  <HeightFields :heights="options" @change="Object.assign(options, $event)" />
  <NumberField v-model="options.thickness" :label="toolText.thickness" unit="cm" :min="0.1" :max="100" :step="0.5" />
</template>
