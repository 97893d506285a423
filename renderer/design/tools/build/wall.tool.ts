import { BrickWall } from '@lucide/vue';
import { terrainKindText } from '@shared/locale/terms';
import { defineTool } from '@renderer/map/tool';
import { wallOptions } from './options';

export default defineTool({
  id: 'wall',
  name: terrainKindText.wall,
  icon: BrickWall,
  shortcut: 'W',
  order: 100,
  create: async (context) => (await import('./simpleTools')).createWallTool(context, wallOptions),
  options: () => import('./WallOptions.vue'),
});
