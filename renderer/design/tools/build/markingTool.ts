import { distance, type Point } from '@shared/geometry/vector';
import { landscapeText, markingKindText } from '@shared/locale/landscape';
import { say } from '@shared/locale/phrase';
import { toolText } from '@shared/locale/tools';
import { withId } from '@shared/scenario/lists';
import type { Tool, ToolContext } from '@renderer/map/tool';
import type { Plan } from '../drafting';
import { switchingTool } from '../outlineTool';
import { createPathTool } from '../pathTool';
import { snap } from '../snap';
import { createSpanTool } from '../spanTool';
import type { MarkingOptions } from './options';

export function createMarkingTool(context: ToolContext, options: MarkingOptions): Tool {
  const plan =
    (points: Point[]): Plan =>
    (name) => {
      const { kind, measure } = options;
      // The side may have been deleted since it was chosen.
      const side = withId(context.scenario.sides, options.side)?.id;
      const own = kind === 'arrow' ? side && { side } : measure === 'steps' && { measure };
      return { markings: [{ ...name(kind, markingKindText[kind]), kind, points, ...own }] };
    };
  return switchingTool(() => options.kind, {
    arrow: createPathTool(context, { least: 2, plan, hints: [landscapeText.arrowStart, landscapeText.pathNext] }),
    dimension: createSpanTool(context, {
      start: (pointer) => snap(context, pointer),
      end: ({ at }, pointer) => snap(context, pointer, { from: at }),
      plan: ({ at }, end) => (distance(at, end) > 0 ? plan([at, end]) : () => undefined),
      reading: ({ at }, end) => say(toolText.leg, { leg: distance(at, end) }),
      hints: [landscapeText.dimensionStart, landscapeText.dimensionEnd],
    }),
  });
}
