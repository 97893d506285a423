import { Route } from '@lucide/vue';
import { tryMoveText } from '@shared/locale/try';
import { defineTool } from '@renderer/map/tool';

export default defineTool({
  id: 'try-move',
  name: tryMoveText.name,
  icon: Route,
  shortcut: 'J',
  order: 310,
  create: async (context) => (await import('./moveTool')).createMoveTool(context),
});
