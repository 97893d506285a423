import { FlaskConical } from '@lucide/vue';
import { tryText } from '@shared/locale/try';
import { definePanel } from '../panel';

export default definePanel({
  id: 'try',
  label: tryText.tab,
  icon: FlaskConical,
  order: 60,
  load: () => import('./TryPanel.vue'),
});
