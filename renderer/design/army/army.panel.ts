import { Users } from '@lucide/vue';
import { armyText } from '@shared/locale/army';
import { definePanel } from '../panel';

export default definePanel({
  id: 'army',
  label: armyText.panel,
  icon: Users,
  order: 30,
  load: () => import('./ArmyPanel.vue'),
});
