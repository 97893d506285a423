import { createPinia } from 'pinia';
import { createApp, watchSyncEffect } from 'vue';
import { gameViewer } from '@renderer/design/balance/outlets';
import { useView } from '@renderer/document/view';
import { setMapImporter } from '@renderer/files/reading';
import { setUpFiles } from '@renderer/files/setUp';
import { setWorker } from '@renderer/platform/analysis/client';
import { useSettings } from '@renderer/platform/settings';
import { takeUpGame } from '@renderer/play/record/resume';
import { listenToKeys } from '@renderer/ui/actions/keyboard';
import { registerActions } from '@renderer/ui/actions/table';
import { language } from '@renderer/ui/i18n';
import { ACTIONS } from './actions';
import App from './App.vue';
import '@renderer/ui/styles/index.css';

const app = createApp(App).use(createPinia());

const settings = useSettings();
watchSyncEffect(() => {
  document.documentElement.lang = language.value = settings.language;
  document.documentElement.dataset.theme = settings.theme;
});

setWorker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
setMapImporter(async (file) => (await import('@renderer/design/exchange/importMap')).importMap(file));
gameViewer.open = async (game) => (await import('@renderer/play/record/opening')).reviewGame(game);
registerActions(ACTIONS);
listenToKeys();

// The view must be there to hear of the first scenario.
useView();
// The first paint waits for the scenario that the app was started with.
void setUpFiles()
  .catch(reportError)
  .then(() => app.mount('#app'));
takeUpGame();

// While the main process answers, get ready what nearly every start leads to.
void Promise.all([
  import('@renderer/design/DesignMode.vue'),
  import('@shared/scenario/file'),
  import('@renderer/map/surface/surface').then(({ loadMapFonts }) => loadMapFonts()),
]);
