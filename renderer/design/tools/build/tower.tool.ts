import { ChessRook } from '@lucide/vue';
import { toolText } from '@shared/locale/tools';
import { defineTool } from '@renderer/map/tool';
import { towerOptions } from './options';

export default defineTool({
  id: 'tower',
  name: toolText.tower,
  icon: ChessRook,
  shortcut: 'T',
  order: 120,
  create: async (context) => (await import('./simpleTools')).createBlockTool(context, towerOptions),
  options: () => import('./BlockOptions.vue'),
});
