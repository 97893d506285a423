<script setup lang="ts">
import { inspectorText } from '@shared/locale/inspector';
import { areaKindText, landscapeText as text } from '@shared/locale/landscape';
import { toolText } from '@shared/locale/tools';
import type { Area } from '@shared/scenario/types';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { optionsFrom } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import { OUTLINE_FORMS } from '../outlineTool';
import { areaOptions as options } from './options';

defineOptions({ inheritAttrs: false });

const FORMS = optionsFrom({ ...toolText, path: text.path }, ['path', ...OUTLINE_FORMS]);

function choose(kind: Area['kind']): void {
  Object.assign(options, { kind, form: kind === 'water' || kind === 'road' ? 'path' : 'polygon' });
}
</script>

<template>
  <SegmentedControl
    :model-value="options.kind"
    :options="optionsFrom(areaKindText)"
    :label="text.kind"
    hide-label
    @update:model-value="choose"
  />
  <SelectField v-model="options.form" :options="FORMS" :label="toolText.form" hide-label />
  <NumberField
    v-if="options.form === 'path'"
    v-model="options.width"
    :label="inspectorText.width"
    unit="cm"
    :min="0.5"
    :max="200"
  />
</template>
