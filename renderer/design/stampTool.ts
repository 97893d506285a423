import type { Shape } from '@shared/drawing/shapes';
import { round, wrapDegrees, type Point } from '@shared/geometry/vector';
import type { Pointer, Tool, ToolContext, ViewContext } from '@renderer/tools/tool';
import type { Text } from '@renderer/ui/i18n';

/** Where something is held over the table. */
export interface Hold {
  /** On the grid, if snapping is on. */
  at: Point;
  angle: number;
  pointer: Pointer;
}

interface Stamp {
  hint(): Text;
  preview(hold: Hold, view: ViewContext): Shape[];
  place(hold: Hold): void;
}

const TURN = 90;
const FINE_TURN = 15;

export function onGrid({ snapStep }: ToolContext, { at, alt }: Pointer): Point {
  const step = (!alt && snapStep) || 0.1;
  return [round(Math.round(at[0] / step) * step), round(Math.round(at[1] / step) * step)];
}

/** A tool that holds something under the pointer, turns it with R and sets it down with a click. */
export function stampTool(context: ToolContext, stamp: Stamp): Tool {
  let pointer: Pointer | null = null;
  let angle = 0;
  const holdAt = (now: Pointer): Hold => ({ at: onGrid(context, now), angle, pointer: now });
  return {
    move: (now) => void (pointer = now),
    leave: () => void (pointer = null),
    up(now) {
      // Until the pointer moves again, a preview would only hide what has just been placed.
      pointer = null;
      stamp.place(holdAt(now));
    },
    key(key, shift) {
      if (key === 'R') angle = wrapDegrees(angle + (shift ? FINE_TURN : TURN));
      return key === 'R';
    },
    view: (view) => ({ hint: stamp.hint(), cursor: 'crosshair', shapes: pointer ? stamp.preview(holdAt(pointer), view) : [] }),
  };
}
