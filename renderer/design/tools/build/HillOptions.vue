<script setup lang="ts">
import { landscapeText as text } from '@shared/locale/landscape';
import { toolText } from '@shared/locale/tools';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { optionsFrom } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import { hillOptions as options } from './options';

defineOptions({ inheritAttrs: false });

const FORMS = optionsFrom({ oval: text.oval, polygon: toolText.polygon });
</script>

<template>
  <SegmentedControl v-model="options.form" :options="FORMS" :label="toolText.form" hide-label />
  <NumberField v-model="options.levels" :label="text.levels" :min="1" :max="30" integer />
  <NumberField v-model="options.levelHeight" :label="text.levelHeight" unit="cm" :min="0.1" :max="30" :step="0.5" />
</template>
