import { Scale } from '@lucide/vue';
import { rulesPanelText } from '@shared/locale/rulesPanel';
import { definePanel } from '../panel';

export default definePanel({
  id: 'rules',
  label: rulesPanelText.tab,
  icon: Scale,
  order: 50,
  load: () => import('./RulesPanel.vue'),
});
