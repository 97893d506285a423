import { MousePointer2 } from '@lucide/vue';
import { toolText } from '@shared/locale/tools';
import { defineTool } from '@renderer/map/tool';

export default defineTool({
  id: 'select',
  name: toolText.select,
  icon: MousePointer2,
  shortcut: 'V',
  order: 0,
  create: async (context) => (await import('./selectTool')).createSelectTool(context),
  options: () => import('../FloorPicker.vue'),
});
