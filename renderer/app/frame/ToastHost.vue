<script setup lang="ts">
import { X } from '@lucide/vue';
import { commonText } from '@shared/locale/controls';
import { t } from '@renderer/ui/i18n';
import ToneIcon from '@renderer/ui/kit/ToneIcon.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { dismissToast, toasts, type Toast } from '@renderer/ui/toasts';

function act({ key, action }: Toast): void {
  dismissToast(key);
  action?.run();
}
</script>

<template>
  <div class="toasts stack" aria-live="polite">
    <div v-for="toast in toasts" :key="toast.key" class="toast row">
      <ToneIcon :tone="toast.tone ?? 'info'" />
      <p class="grow">{{ t(toast.text) }}</p>
      <UiButton v-if="toast.action" size="small" :label="toast.action.label" @click="act(toast)" />
      <UiButton size="small" icon-only :icon="X" :label="commonText.close" @click="dismissToast(toast.key)" />
    </div>
  </div>
</template>

<style scoped>
.toasts {
  position: fixed;
  inset: auto 0 40px;
  z-index: 70;
  align-items: center;
  pointer-events: none;
}
.toast {
  gap: 10px;
  max-width: 560px;
  padding: 8px 8px 8px 12px;
  border-radius: var(--radius-large);
  background: var(--raised);
  box-shadow: var(--shadow);
}
.toast button {
  pointer-events: auto;
}
</style>
