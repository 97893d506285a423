<script setup lang="ts">
import { landscapeText as text, markingKindText, measureUnitText } from '@shared/locale/landscape';
import { toolText } from '@shared/locale/tools';
import { useDocument } from '@renderer/document/document';
import { optionsFrom } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import { namedOptions } from '../../fields';
import { markingOptions as options } from './options';

defineOptions({ inheritAttrs: false });
const document = useDocument();
</script>

<template>
  <SegmentedControl v-model="options.kind" :options="optionsFrom(markingKindText)" :label="text.kind" hide-label />
  <SelectField
    v-if="options.kind === 'arrow'"
    v-model="options.side"
    :label="toolText.side"
    :placeholder="text.noSide"
    :options="[{ value: undefined, label: text.noSide }, ...namedOptions(document.settled.sides)]"
  />
  <SelectField v-else v-model="options.measure" :label="text.measure" :options="optionsFrom(measureUnitText)" />
</template>
