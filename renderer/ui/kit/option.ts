import type { Component } from 'vue';
import type { Text } from '../i18n';

/** One choice of a select, a segmented control or a row of tabs. */
export interface Option<Value> {
  value: Value;
  label: Text;
  icon?: Component;
  disabled?: boolean;
}

/** A catalogue's entries as options, all of them or those named. */
export const optionsFrom = <Key extends string>(
  texts: Readonly<Record<Key, Text>>,
  keys: readonly Key[] = Object.keys(texts) as Key[],
): Option<Key>[] => keys.map((value) => ({ value, label: texts[value] }));
