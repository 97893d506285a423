import { storyText } from '@shared/locale/story';
import { addItems, freshId } from '@shared/scenario/edits';
import type { Tool, ToolContext } from '@renderer/map/tool';
import { openDialog } from '@renderer/ui/dialogs';
import { stampTool } from '../stampTool';

export const createLabelTool = (context: ToolContext): Tool =>
  stampTool(context, {
    hint: () => storyText.labelHint,
    preview: () => [],
    async place({ at }) {
      const text = await openDialog<string>(() => import('./LabelDialog.vue'));
      if (!text) return;
      const id = freshId(context.scenario, 'label');
      context.edit((scenario) => addItems(scenario, { labels: [{ id, text, at }] }));
      context.select([id]);
      context.finish();
    },
  });
