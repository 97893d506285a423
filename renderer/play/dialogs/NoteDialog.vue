<script setup lang="ts">
import { shallowRef } from 'vue';
import { verdictText } from '@shared/locale/disputes';
import { playText } from '@shared/locale/play';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { perform } from '../record/perform';

const emit = defineEmits<{ close: [] }>();

const text = shallowRef('');

function keep(): void {
  if (text.value.trim()) perform({ do: 'note', text: text.value.trim() });
  emit('close');
}
</script>

<template>
  <UiDialog :title="playText.note" @close="emit('close')">
    <div data-autofocus @keydown.enter.prevent="keep"><TextField v-model="text" :label="playText.noteHint" live /></div>
    <template #footer><UiButton :label="verdictText.record" variant="primary" @click="keep" /></template>
  </UiDialog>
</template>
