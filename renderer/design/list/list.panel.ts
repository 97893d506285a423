import { List } from '@lucide/vue';
import { listText } from '@shared/locale/design';
import { definePanel } from '../panel';

export default definePanel({
  id: 'list',
  label: listText.tab,
  icon: List,
  order: 10,
  load: () => import('./ListPanel.vue'),
});
