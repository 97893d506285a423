import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import '@renderer/ui/styles/index.css';

/** Every `*.setup.ts` exports a function that runs once, when the stores exist and before the first paint. */
const setups = import.meta.glob<() => void | Promise<void>>('../**/*.setup.ts', { eager: true, import: 'default' });

const app = createApp(App).use(createPinia());
void Promise.allSettled(Object.values(setups).map(async (setup) => setup())).then((results) => {
  app.mount('#app');
  for (const result of results) if (result.status === 'rejected') reportError(result.reason);
});
