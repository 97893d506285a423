import { ChessKnight } from '@lucide/vue';
import { toolText } from '@shared/locale/tools';
import { defineTool } from '@renderer/map/tool';
import { unitOptions } from './options';

export default defineTool({
  id: 'unit',
  name: toolText.unit,
  icon: ChessKnight,
  shortcut: 'U',
  order: 200,
  create: async (context) => (await import('./unitTool')).createUnitTool(context, unitOptions),
  options: () => import('./UnitOptions.vue'),
});
