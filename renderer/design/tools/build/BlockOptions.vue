<script setup lang="ts">
import { toolText } from '@shared/locale/tools';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import { OUTLINE_FORMS } from '../outlineTool';
import { useTools } from '../toolStore';
import HeightFields from './HeightFields.vue';
import { blockOptions, towerOptions } from './options';

defineOptions({ inheritAttrs: false });

const options = useTools().active === 'tower' ? towerOptions : blockOptions;
const forms = OUTLINE_FORMS.map((value) => ({ value, label: toolText[value] }));
</script>

<template>
  <SegmentedControl v-model="options.form" :options="forms" :label="toolText.form" hide-label />
  <HeightFields :heights="options" @change="Object.assign(options, $event)" />
</template>
