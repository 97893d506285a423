import { usePreferredDark } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef, watch, type ShallowRef } from 'vue';
import type { Json, SettingsChange, Theme } from '@shared/bridge/settings';
import { DARK, LIGHT } from '@shared/drawing/palette';
import type { Language } from '@shared/locale/phrase';
import { boot, shell } from './bridge';

export const GRID_STEPS = [0.1, 0.5, 1, 2.5, 5, 10];

function store(change: SettingsChange): void {
  if (boot) void shell.call.changeSettings(change);
}

/** A value that is remembered between runs. A stored one that is not valid gives way to the default. */
export function preference<Value extends Json>(
  name: string,
  initial: Value,
  isValid = (stored: Json | undefined): boolean => typeof stored === typeof initial,
): ShallowRef<Value> {
  const stored = boot?.settings.preferences[name];
  const value = shallowRef(isValid(stored) ? stored : initial) as ShallowRef<Value>;
  watch(value, (next) => store({ preferences: { [name]: next } }));
  return value;
}

/** The user's preferences. Assign to one to change it. */
export const useSettings = defineStore('settings', () => {
  const languageChoice = shallowRef<Language | 'system'>(boot?.settings.language ?? 'system');
  const themeChoice = shallowRef<Theme>(boot?.settings.theme ?? 'system');
  watch(languageChoice, (choice) => store({ language: choice === 'system' ? null : choice }));
  watch(themeChoice, (theme) => store({ theme }));

  const systemIsDark = usePreferredDark();
  const language = computed(() =>
    languageChoice.value === 'system' ? (boot?.systemLanguage ?? 'en') : languageChoice.value,
  );
  const theme = computed(() => {
    if (themeChoice.value !== 'system') return themeChoice.value;
    return systemIsDark.value ? 'dark' : 'light';
  });

  return {
    languageChoice,
    themeChoice,
    language,
    theme,
    palette: computed(() => (theme.value === 'dark' ? DARK : LIGHT)),
    grid: preference<boolean>('grid', true),
    snap: preference<boolean>('snap', true),
    gridStep: preference<number>('gridStep', 1, (stored) => GRID_STEPS.includes(stored as number)),
    section: preference<boolean>('section', true),
    findings: preference<boolean>('findings', true),
  };
});
