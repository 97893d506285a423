<script setup lang="ts">
import { toolText } from '@shared/locale/tools';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import HeightFields from './HeightFields.vue';
import { ladderOptions as options } from './options';

defineOptions({ inheritAttrs: false });
</script>

<template>
  <SwitchField v-model="options.fromFloors" :label="toolText.fromFloors" />
  <HeightFields v-if="!options.fromFloors" :heights="options" @change="Object.assign(options, $event)" />
</template>
