<script setup lang="ts">
import { armyText } from '@shared/locale/army';
import { storyText as text, zoneKindText } from '@shared/locale/story';
import { useDocument } from '@renderer/stores/document';
import { optionsFrom } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import { marking, markKind } from './marking';
import { namedOptions } from './options';

defineOptions({ inheritAttrs: false });
const document = useDocument();
const SHAPES = [{ value: false, label: text.rectangle }, { value: true, label: text.circle }];
</script>

<template>
  <SelectField :label="text.zoneKind" :options="optionsFrom(zoneKindText)" :model-value="marking.kind" @update:model-value="markKind($event, $event === 'objective' ? undefined : marking.side)" />
  <SelectField v-model="marking.side" :label="armyText.side" :placeholder="text.everyone" :options="[{ value: undefined, label: text.everyone }, ...namedOptions(document.scenario.sides)]" />
  <SegmentedControl v-model="marking.round" :label="text.shape" :options="SHAPES" />
</template>
