import { SlidersHorizontal } from '@lucide/vue';
import { inspectorText } from '@shared/locale/inspector';
import { definePanel } from '../panel';

export default definePanel({
  id: 'inspector',
  label: inspectorText.tab,
  icon: SlidersHorizontal,
  order: 0,
  load: () => import('./InspectorPanel.vue'),
});
