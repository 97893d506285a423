import { defineAsyncComponent, markRaw, shallowRef, type Component } from 'vue';
import type { Text } from './i18n';

type Loader = () => Promise<{ default: Component }>;

interface OpenDialog {
  key: number;
  component: Component;
  props: object;
  close(result?: unknown): void;
}

export const dialogs = shallowRef<readonly OpenDialog[]>([]);
let opened = 0;

/** Shows a component whose root is a `UiDialog`, and resolves to what it emits with `close`. */
export function openDialog<Result = void>(source: Component | Loader, props: object = {}): Promise<Result | undefined> {
  const component = markRaw(typeof source === 'function' ? defineAsyncComponent(source as Loader) : source);
  const opener = document.activeElement;
  const key = opened++;
  return new Promise((resolve) => {
    const close = (result?: unknown): void => {
      dialogs.value = dialogs.value.filter((dialog) => dialog.key !== key);
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus());
      resolve(result as Result | undefined);
    };
    dialogs.value = [...dialogs.value, { key, component, props, close }];
  });
}

export interface Question<Value extends string = string> {
  title: Text;
  message?: Text;
  /** Shown as a list, such as the faults of a file. */
  details?: readonly Text[];
  /** By default, only Close. */
  choices?: readonly { value: Value; label: Text; variant?: 'primary' | 'danger' }[];
}

/** Tells or asks the user something. Resolves to the choice, or to undefined if dismissed. */
export const ask = <Value extends string>(question: Question<Value>): Promise<Value | undefined> =>
  openDialog<Value>(() => import('./kit/QuestionDialog.vue'), { question });
