import type { Shape } from '@shared/drawing/shapes';
import { wrapDegrees, type Point } from '@shared/geometry/vector';
import { snapToGrid } from './tools/snap';
import type { Pointer, Tool, ToolContext, ViewContext } from '@renderer/map/tool';
import type { Text } from '@renderer/ui/i18n';

/** Where something is held over the table. */
export interface Hold {
  /** On the grid, if snapping is on. */
  at: Point;
  /** Absent until the user has turned it. */
  angle?: number;
  pointer: Pointer;
}

interface Stamp {
  hint(): Text;
  preview(hold: Hold, view: ViewContext): Shape[];
  place(hold: Hold): void;
}

const TURN = 90;
const FINE_TURN = 15;

/** A tool that holds something under the pointer, turns it with R and sets it down with a click. */
export function stampTool(context: ToolContext, stamp: Stamp): Tool {
  let pointer: Pointer | null = null;
  let angle: number | undefined;
  const holdAt = (now: Pointer): Hold => ({ at: snapToGrid(context, now), angle, pointer: now });
  return {
    move: (now) => void (pointer = now),
    leave: () => void (pointer = null),
    up(now) {
      // The second half of a double click would bury one thing under another.
      if (now.clicks > 1) return;
      // Until the pointer moves again, a preview would only hide what has just been placed.
      pointer = null;
      stamp.place(holdAt(now));
    },
    key(key, shift) {
      if (key === 'R') angle = wrapDegrees((angle ?? 0) + (shift ? FINE_TURN : TURN));
      return key === 'R';
    },
    view: (view) => ({
      hint: stamp.hint(),
      cursor: 'crosshair',
      shapes: pointer ? stamp.preview(holdAt(pointer), view) : [],
    }),
  };
}
