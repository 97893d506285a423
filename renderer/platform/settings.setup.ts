import { watchSyncEffect } from 'vue';
import { useSettings } from './settings';

export default function applySettings(): void {
  const settings = useSettings();
  watchSyncEffect(() => {
    document.documentElement.lang = settings.language;
    document.documentElement.dataset.theme = settings.theme;
  });
}
