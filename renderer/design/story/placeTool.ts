import { dot } from '@shared/drawing/shapes';
import { storyText } from '@shared/locale/story';
import { updateEntry } from '@shared/scenario/edits';
import type { Tool, ToolContext } from '@renderer/tools/tool';
import { stampTool } from '../stampTool';
import { takeObjective } from './marking';

/** Sets the place of an objective, on the highest floor in view there. */
export function createPlaceTool(context: ToolContext): Tool {
  const objective = takeObjective();
  return stampTool(context, {
    hint: () => storyText.pickHint,
    preview: ({ at }, { palette }) => [dot(at, 6, { form: 'diamond', fill: palette.accent })],
    place({ at }) {
      const elevation = context.world.floorsAt(at).findLast((floor) => floor <= (context.floor ?? Infinity));
      if (objective) context.edit((scenario) => updateEntry(scenario, 'objectives', objective, { at, elevation }));
      context.finish();
    },
  });
}
