<script setup lang="ts">
import { reactive, shallowRef } from 'vue';
import { commonText } from '@shared/locale/controls';
import { newTableText as text } from '@shared/locale/files';
import { createScenario } from '@shared/scenario/create';
import { LIMITS } from '@shared/formats/limits';
import type { Scenario } from '@shared/scenario/types';
import { t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';

const COMMON_SIZES = [
  { width: 80, depth: 60 },
  { width: 120, depth: 80 },
  { width: 120, depth: 120 },
  { width: 180, depth: 120 },
];

const emit = defineEmits<{ close: [scenario?: Scenario] }>();
const title = shallowRef('');
const table = reactive({ ...createScenario().table });
const form = shallowRef<HTMLFormElement>();

function create(): void {
  const wrong = form.value?.querySelector<HTMLElement>('[aria-invalid=true]');
  if (wrong) return wrong.focus();
  const sides = [
    { id: 'red', name: t(text.red), colour: '#b5402f' },
    { id: 'blue', name: t(text.blue), colour: '#2f66a8' },
  ];
  emit('close', createScenario({ title: title.value.trim(), table: { ...table }, sides }));
}
</script>

<template>
  <UiDialog :title="text.title" @close="emit('close')">
    <form id="new-table" ref="form" class="stack" @submit.prevent="create">
      <TextField v-model="title" data-autofocus live :label="text.name" :placeholder="commonText.untitled" />
      <div class="columns">
        <NumberField v-model="table.width" :label="text.width" unit="cm" :min="1" :max="LIMITS.tableSize" />
        <NumberField v-model="table.depth" :label="text.depth" unit="cm" :min="1" :max="LIMITS.tableSize" />
      </div>
      <span class="small muted">{{ t(text.common) }}</span>
      <div class="columns">
        <UiButton
          v-for="(size, index) in COMMON_SIZES"
          :key="index"
          :label="`${size.width} × ${size.depth}`"
          :pressed="size.width === table.width && size.depth === table.depth"
          @click="Object.assign(table, size)"
        />
      </div>
    </form>
    <template #footer>
      <UiButton :label="commonText.cancel" @click="emit('close')" />
      <UiButton type="submit" form="new-table" variant="primary" :label="text.create" />
    </template>
  </UiDialog>
</template>
