import { dot } from '@shared/drawing/shapes';
import { storyText } from '@shared/locale/story';
import { updateEntry } from '@shared/scenario/edits';
import { floorFor } from '../tools/floors';
import type { Tool, ToolContext } from '@renderer/map/tool';
import { stampTool } from '../stampTool';
import { takeObjective } from './marking';

/** Sets the place of an objective, on the highest floor in view there. */
export function createPlaceTool(context: ToolContext): Tool {
  const objective = takeObjective();
  return stampTool(context, {
    hint: () => storyText.pickHint,
    preview: ({ at }, { palette }) => [dot(at, 6, { form: 'diamond', fill: palette.accent })],
    place({ at }) {
      const elevation = floorFor(context, at);
      if (objective) context.edit((scenario) => updateEntry(scenario, 'objectives', objective, { at, elevation }));
      context.finish();
    },
  });
}
