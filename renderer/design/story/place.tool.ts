import { MapPin } from '@lucide/vue';
import { storyText } from '@shared/locale/story';
import { defineTool } from '@renderer/map/tool';

export default defineTool({
  id: 'place',
  name: storyText.place,
  icon: MapPin,
  order: 240,
  hidden: true,
  create: async (context) => (await import('./placeTool')).createPlaceTool(context),
});
