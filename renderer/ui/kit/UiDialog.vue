<script setup lang="ts">
import { X } from '@lucide/vue';
import { DialogContent, DialogOverlay, DialogRoot, DialogTitle } from 'reka-ui';
import { commonText } from '@shared/locale/controls';
import { t, type Text } from '../i18n';
import UiButton from './UiButton.vue';

/** The default slot scrolls; `footer` holds more buttons. Focus starts on `[data-autofocus]`, or the first control. */
const { width = 440, height = undefined } = defineProps<{
  title: Text;
  width?: number;
  /** By default it fits its content. */
  height?: number;
  /** No padding round the content. */
  flush?: boolean;
  /** Ends the footer with Done. */
  done?: boolean;
  /** Ends the footer with Cancel and a button of this label, which emits `confirm`. */
  confirm?: Text;
  cannotConfirm?: boolean;
}>();
defineEmits<{ close: []; confirm: [] }>();

function focusPreferred(event: Event): void {
  const marked = (event.target as HTMLElement).querySelector<HTMLElement>('[data-autofocus]');
  if (!marked) return;
  event.preventDefault();
  (marked.querySelector<HTMLElement>('input, select, textarea') ?? marked).focus();
}
</script>

<template>
  <DialogRoot open @update:open="$emit('close')">
    <DialogOverlay class="dialog-overlay">
      <DialogContent
        class="dialog"
        :style="{ width: `${width}px`, height: height && `${height}px` }"
        :aria-describedby="undefined"
        @open-auto-focus="focusPreferred"
        @close-auto-focus.prevent
        @interact-outside.prevent
      >
        <DialogTitle class="dialog-title">{{ t(title) }}</DialogTitle>
        <div class="dialog-body stack scroll" :class="{ flush }"><slot /></div>
        <div v-if="$slots.footer || done || confirm" class="dialog-footer row wrap">
          <slot name="footer" />
          <UiButton v-if="confirm" :label="commonText.cancel" @click="$emit('close')" />
          <UiButton
            v-if="confirm"
            variant="primary"
            :label="confirm"
            :disabled="cannotConfirm"
            @click="$emit('confirm')"
          />
          <UiButton v-if="done" variant="primary" :label="commonText.done" @click="$emit('close')" />
        </div>
        <UiButton class="dialog-close" icon-only :icon="X" :label="commonText.close" @click="$emit('close')" />
      </DialogContent>
    </DialogOverlay>
  </DialogRoot>
</template>

<style>
.dialog-overlay {
  position: fixed;
  inset: 0;
  z-index: 50;
  display: flex;
  align-items: center;
  justify-content: center;
  padding: 20px;
  background: rgb(16 18 22 / 45%);
}
.dialog {
  position: relative;
  display: flex;
  flex-direction: column;
  max-width: 100%;
  max-height: 100%;
  overflow: hidden;
  border-radius: 12px;
  outline: none;
  background: var(--surface);
  box-shadow: var(--shadow);
}
.dialog-title {
  padding: 14px 48px 10px 18px;
  overflow-wrap: anywhere;
}
.dialog .dialog-body {
  flex: auto;
  gap: 12px;
  padding: 4px 18px 18px;
}
.dialog .dialog-body.flush {
  gap: 0;
  padding: 0;
}
.dialog .dialog-footer {
  justify-content: end;
  gap: 8px;
  padding: 12px 18px;
  border-top: 1px solid var(--line);
}
.dialog-close {
  position: absolute;
  top: 10px;
  right: 10px;
}
</style>
