import { shallowRef } from 'vue';
import type { Text } from './i18n';

export type Tone = 'good' | 'bad' | 'warn' | 'info';

export interface ToastOptions {
  tone?: Tone;
  action?: { label: Text; run(): unknown };
}
export interface Toast extends ToastOptions {
  key: number;
  text: Text;
}

const SHOWN_MS = 5000;
const MOST_SHOWN = 3;

export const toasts = shallowRef<readonly Toast[]>([]);
let shown = 0;

export function dismissToast(key: number): void {
  toasts.value = toasts.value.filter((other) => other.key !== key);
}

/** A passing note. A failure stays until it is dismissed. */
export function toast(text: Text, options: ToastOptions = {}): void {
  const key = shown++;
  toasts.value = [...toasts.value.slice(1 - MOST_SHOWN), { key, text, ...options }];
  if (options.tone !== 'bad') setTimeout(() => dismissToast(key), options.action ? 2 * SHOWN_MS : SHOWN_MS);
}
