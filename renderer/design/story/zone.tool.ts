import { SquareDashed } from '@lucide/vue';
import { storyText } from '@shared/locale/story';
import { defineTool } from '@renderer/map/tool';

export default defineTool({
  id: 'zone',
  name: storyText.zone,
  icon: SquareDashed,
  shortcut: 'Z',
  order: 220,
  create: async (context) => (await import('./zoneTool')).createZoneTool(context),
  options: () => import('./ZoneOptions.vue'),
});
