<script setup lang="ts">
import { shallowRef } from 'vue';
import { commonText } from '@shared/locale/controls';
import { storyText as text } from '@shared/locale/story';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';

defineEmits<{ close: [words?: string] }>();
const words = shallowRef('');
</script>

<template>
  <UiDialog
    :title="text.label"
    :confirm="commonText.add"
    :cannot-confirm="!words.trim()"
    @confirm="$emit('close', words.trim())"
    @close="$emit('close')"
  >
    <TextField
      v-model="words"
      live
      data-autofocus
      :label="text.labelText"
      @keydown.enter.prevent="$emit('close', words.trim())"
    />
  </UiDialog>
</template>
