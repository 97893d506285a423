import { rectangle } from '@shared/drawing/shapes';
import { circleOutline } from '@shared/geometry/polygon';
import { add, distance, roundPoint, type Point } from '@shared/geometry/vector';
import { say } from '@shared/locale/phrase';
import { toolText } from '@shared/locale/tools';
import { DECIMALS } from '@shared/scenario/edits/motion';
import { isFlat, tidyOutline } from '@shared/scenario/simpleOutline';
import type { Plan } from './drafting';
import { createPathTool } from './pathTool';
import { snap, stepFor, toMultiple, type Snapped } from './snap';
import { createSpanTool, type Span } from './spanTool';
import type { Pointer, Tool, ToolContext } from '@renderer/map/tool';

export const OUTLINE_FORMS = ['rectangle', 'round', 'polygon'] as const;
export type OutlineForm = (typeof OUTLINE_FORMS)[number];

/** The sides of a round tower 10 cm across are then within 0.5 mm of the circle. */
const ROUND_CORNERS = 24;

/** The corner across from another; with Shift, of a square. */
export function oppositeCorner(context: ToolContext, from: Point, pointer: Pointer): Snapped {
  const corner = snap(context, pointer);
  if (!pointer.shift) return corner;
  const [dx, dy] = [corner.at[0] - from[0], corner.at[1] - from[1]];
  const side = Math.max(Math.abs(dx), Math.abs(dy));
  return { at: roundPoint(add(from, [dx < 0 ? -side : side, dy < 0 ? -side : side]), DECIMALS), to: 'angle' };
}

/** Makes a thing of some points, if they enclose anything. */
export const outlinePlan =
  (make: (outline: Point[]) => Plan) =>
  (points: Point[]): Plan => {
    const outline = tidyOutline(points.map((point) => roundPoint(point, DECIMALS)));
    return isFlat(outline) ? () => undefined : make(outline);
  };

/** Draws a frame from corner to corner. */
export const frameSpan = (context: ToolContext): Omit<Span<Snapped>, 'plan'> => ({
  start: (pointer) => snap(context, pointer),
  end: ({ at }, pointer) => oppositeCorner(context, at, pointer),
  reading: ({ at }, end) => say(toolText.size, { a: Math.abs(end[0] - at[0]), b: Math.abs(end[1] - at[1]) }),
  hints: [toolText.firstCorner, toolText.oppositeCorner],
});

/** A tool for each form of an outline. */
export function outlineTools(context: ToolContext, make: (outline: Point[]) => Plan): Record<OutlineForm, Tool> {
  const plan = outlinePlan(make);
  return {
    rectangle: createSpanTool(context, { ...frameSpan(context), plan: ({ at }, end) => plan(rectangle(at, end)) }),
    round: createSpanTool(context, {
      start: (pointer) => snap(context, pointer),
      end({ at }, pointer) {
        const radius = toMultiple(distance(at, pointer.at), (stepFor(context, pointer) ?? 0.1) / 2);
        return { at: add(at, [radius, 0]), to: 'grid' };
      },
      plan: ({ at }, end) => plan(circleOutline(at, distance(at, end), ROUND_CORNERS)),
      reading: ({ at }, end) => say(toolText.diameter, { n: 2 * distance(at, end) }),
      hints: [toolText.centre, toolText.rim],
    }),
    polygon: createPathTool(context, { least: 3, plan, hints: [toolText.firstCorner, toolText.nextCorner] }),
  };
}

/** Draws an outline in whichever form is chosen at the time, and makes a thing of it. */
export const createOutlineTool = (
  context: ToolContext,
  form: () => OutlineForm,
  make: (outline: Point[]) => Plan,
): Tool => switchingTool(form, outlineTools(context, make));

/** Works as whichever of some tools is chosen at the time. */
export function switchingTool<Form extends string>(form: () => Form, tools: Record<Form, Tool>): Tool {
  let shown = form();
  function current(): Tool {
    if (form() !== shown) tools[shown].cancel?.();
    shown = form();
    return tools[shown];
  }
  return {
    down: (pointer) => current().down?.(pointer),
    move: (pointer) => current().move?.(pointer),
    up: (pointer) => current().up?.(pointer),
    leave: () => current().leave?.(),
    key: (key, shift) => !!current().key?.(key, shift),
    cancel: () => !!current().cancel?.(),
    putAway: () => current().putAway?.(),
    view: (viewContext) => current().view(viewContext),
  };
}
