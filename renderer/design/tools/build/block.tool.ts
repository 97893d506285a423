import { Cuboid } from '@lucide/vue';
import { terrainKindText } from '@shared/locale/terms';
import { defineTool } from '@renderer/map/tool';
import { blockOptions } from './options';

export default defineTool({
  id: 'block',
  name: terrainKindText.block,
  icon: Cuboid,
  shortcut: 'B',
  order: 110,
  create: async (context) => (await import('./simpleTools')).createBlockTool(context, blockOptions),
  options: () => import('./BlockOptions.vue'),
});
