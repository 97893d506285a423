import { TrainTrack } from '@lucide/vue';
import { terrainKindText } from '@shared/locale/terms';
import { defineTool } from '@renderer/map/tool';
import { ladderOptions } from './options';

export default defineTool({
  id: 'ladder',
  name: terrainKindText.ladder,
  icon: TrainTrack,
  shortcut: 'L',
  order: 140,
  create: async (context) => (await import('./simpleTools')).createLadderTool(context, ladderOptions),
  options: () => import('./LadderOptions.vue'),
});
