<script setup lang="ts">
import { armyText } from '@shared/locale/army';
import { drawingText } from '@shared/locale/drawing';
import { storyText as text } from '@shared/locale/story';
import { toolText } from '@shared/locale/tools';
import { ZONE_KINDS } from '@shared/scenario/schema';
import { useDocument } from '@renderer/document/document';
import { OUTLINE_FORMS } from '../tools/outlineTool';
import { optionsFrom } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import { marking, markKind } from './marking';
import { namedOptions } from '../fields';

defineOptions({ inheritAttrs: false });
const document = useDocument();
</script>

<template>
  <SelectField
    :label="text.zoneKind"
    :options="optionsFrom(drawingText, ZONE_KINDS)"
    :model-value="marking.kind"
    @update:model-value="markKind($event, $event === 'objective' ? undefined : marking.side)"
  />
  <SelectField
    v-model="marking.side"
    :label="armyText.side"
    :placeholder="text.everyone"
    :options="[{ value: undefined, label: text.everyone }, ...namedOptions(document.scenario.sides)]"
  />
  <SegmentedControl
    v-model="marking.form"
    hide-label
    :label="toolText.form"
    :options="optionsFrom(toolText, OUTLINE_FORMS)"
  />
</template>
