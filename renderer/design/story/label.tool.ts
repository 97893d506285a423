import { Type } from '@lucide/vue';
import { storyText } from '@shared/locale/story';
import { defineTool } from '@renderer/map/tool';

export default defineTool({
  id: 'label',
  name: storyText.label,
  icon: Type,
  shortcut: 'N',
  order: 230,
  create: async (context) => (await import('./labelTool')).createLabelTool(context),
});
