import { usePreferredDark } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef, watchSyncEffect } from 'vue';
import { languageOf, type Language } from '@shared/locale/phrase';
import { language as shownLanguage } from '../ui/i18n';

export type Theme = 'light' | 'dark';

/** The user's preferences. Assign to one to change it. */
export const useSettings = defineStore('settings', () => {
  const languageChoice = shallowRef<Language | 'system'>('system');
  const themeChoice = shallowRef<Theme | 'system'>('system');
  const grid = shallowRef(true);
  const snap = shallowRef(true);

  const systemIsDark = usePreferredDark();
  const language = computed(() =>
    languageChoice.value === 'system' ? languageOf(navigator.language) : languageChoice.value,
  );
  const theme = computed<Theme>(() => {
    if (themeChoice.value !== 'system') return themeChoice.value;
    return systemIsDark.value ? 'dark' : 'light';
  });

  watchSyncEffect(() => {
    shownLanguage.value = document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = theme.value;
  });

  return { languageChoice, themeChoice, language, theme, grid, snap };
});
