<script setup lang="ts">
import { shallowRef } from 'vue';
import { commonText } from '@shared/locale/controls';
import { storyText as text } from '@shared/locale/story';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';

defineEmits<{ close: [words?: string] }>();
const words = shallowRef('');
</script>

<template>
  <UiDialog :title="text.label" @close="$emit('close')">
    <TextField
      v-model="words"
      live
      data-autofocus
      :label="text.labelText"
      @keydown.enter.prevent="$emit('close', words.trim())"
    />
    <template #footer>
      <UiButton :label="commonText.cancel" @click="$emit('close')" />
      <UiButton
        variant="primary"
        :label="commonText.add"
        :disabled="!words.trim()"
        @click="$emit('close', words.trim())"
      />
    </template>
  </UiDialog>
</template>
