<script setup lang="ts">
import { trayText } from '@shared/locale/attacks';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import DiceTray from '../verdict/DiceTray.vue';

defineEmits<{ close: [] }>();
</script>

<template>
  <UiDialog :title="trayText.title" :width="520" :height="440" @close="$emit('close')"><DiceTray /></UiDialog>
</template>
