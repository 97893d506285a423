<script setup lang="ts">
import { commonText } from '@shared/locale/controls';
import type { Question } from '../dialogs';
import { t } from '../i18n';
import UiButton from './UiButton.vue';
import UiDialog from './UiDialog.vue';

defineProps<{ question: Question }>();
defineEmits<{ close: [value?: string] }>();
</script>

<template>
  <UiDialog :title="question.title" :width="question.details ? 580 : 460" @close="$emit('close')">
    <p v-if="question.message" class="words">{{ t(question.message) }}</p>
    <ul v-if="question.details?.length" class="words details notice scroll" tabindex="0">
      <li v-for="(detail, index) in question.details" :key="index">{{ t(detail) }}</li>
    </ul>
    <template #footer>
      <UiButton
        v-for="choice in question.choices"
        :key="choice.value"
        :label="choice.label"
        :variant="choice.variant"
        :data-autofocus="choice.variant === 'primary' || undefined"
        @click="$emit('close', choice.value)"
      />
      <UiButton
        v-if="!question.choices"
        variant="primary"
        data-autofocus
        :label="commonText.ok"
        @click="$emit('close')"
      />
    </template>
  </UiDialog>
</template>

<style scoped>
.words {
  overflow-wrap: anywhere;
  user-select: text;
}
.details {
  display: grid;
  gap: 4px;
  padding-left: 26px;
}
</style>
