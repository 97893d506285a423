import { Crosshair } from '@lucide/vue';
import { tryShotText } from '@shared/locale/try';
import { defineTool } from '@renderer/map/tool';

export default defineTool({
  id: 'try-shot',
  name: tryShotText.name,
  icon: Crosshair,
  shortcut: 'K',
  order: 320,
  create: async (context) => (await import('./shotTool')).createShotTool(context),
});
