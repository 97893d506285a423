import { Users } from '@lucide/vue';
import { armyText } from '@shared/locale/army';
import { defineTool } from '@renderer/map/tool';

export default defineTool({
  id: 'squad',
  name: armyText.squad,
  icon: Users,
  shortcut: 'Q',
  order: 210,
  create: async (context) => (await import('./squadTool')).createSquadTool(context),
  options: () => import('./SquadOptions.vue'),
});
