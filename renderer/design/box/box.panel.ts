import { Package } from '@lucide/vue';
import { boxText } from '@shared/locale/box';
import { definePanel } from '../panel';

export default definePanel({
  id: 'box',
  label: boxText.panel,
  icon: Package,
  order: 20,
  load: () => import('./BoxPanel.vue'),
});
