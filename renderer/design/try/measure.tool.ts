import { Ruler } from '@lucide/vue';
import { measureText } from '@shared/locale/try';
import { defineTool } from '@renderer/map/tool';

export default defineTool({
  id: 'measure',
  name: measureText.name,
  icon: Ruler,
  shortcut: 'M',
  order: 300,
  create: async (context) => (await import('./measureTool')).createMeasureTool(context),
});
