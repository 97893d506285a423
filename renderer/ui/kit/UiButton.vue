<script setup lang="ts">
import type { Component } from 'vue';
import { t, type Text } from '../i18n';

const { variant = undefined, pressed = undefined } = defineProps<{
  /** With `iconOnly`, it becomes the tooltip and the accessible name. */
  label?: Text;
  icon?: Component;
  iconOnly?: boolean;
  /** By default `ghost` for an icon alone, and `plain` otherwise. */
  variant?: 'plain' | 'primary' | 'ghost' | 'danger';
  size?: 'small' | 'large';
  pressed?: boolean;
}>();
</script>

<template>
  <button
    type="button"
    class="button"
    :class="[`is-${variant ?? (iconOnly ? 'ghost' : 'plain')}`, size && `is-${size}`, { 'icon-only': iconOnly }]"
    :aria-pressed="pressed"
    :aria-label="iconOnly && label ? t(label) : undefined"
    :title="iconOnly && label ? t(label) : undefined"
  >
    <component :is="icon" v-if="icon" :size="size === 'large' ? 20 : 16" aria-hidden="true" />
    <span v-if="label && !iconOnly">{{ t(label) }}</span>
    <slot />
  </button>
</template>

<style scoped>
.button {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-height: var(--control);
  padding: 2px 10px;
  border: 1px solid transparent;
  border-radius: var(--radius);
  line-height: 1.2;
}
.button:hover:enabled {
  background-image: linear-gradient(var(--hover) 0 0);
}
.button:disabled {
  opacity: 0.42;
}
.is-plain,
.is-danger {
  border-color: var(--line-strong);
  background-color: var(--raised);
}
.is-danger {
  color: var(--bad);
}
.is-primary {
  background-color: var(--accent);
  color: var(--on-accent);
  font-weight: 600;
  outline-offset: 1px;
}
.button[aria-pressed='true'] {
  background-color: var(--accent-soft);
  color: var(--accent);
}
.is-small {
  --control: 24px;
  padding: 1px 8px;
  font-size: 12px;
}
.is-large {
  --control: 40px;
  padding: 4px 16px;
  font-size: var(--text-large);
}
.icon-only {
  flex: none;
  width: var(--control);
  padding: 0;
}
</style>
