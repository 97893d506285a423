import { Fence } from '@lucide/vue';
import { terrainKindText } from '@shared/locale/terms';
import { defineTool } from '@renderer/map/tool';
import { balconyOptions } from './options';

export default defineTool({
  id: 'balcony',
  name: terrainKindText.balcony,
  icon: Fence,
  shortcut: 'E',
  order: 130,
  create: async (context) => (await import('./balconyTool')).createBalconyTool(context, balconyOptions),
  options: () => import('./BalconyOptions.vue'),
});
