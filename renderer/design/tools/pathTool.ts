import { dot, line } from '@shared/drawing/shapes';
import { pathLength, withoutRepeats } from '@shared/geometry/polygon';
import { distance, TOUCH, type Point } from '@shared/geometry/vector';
import { toolText } from '@shared/locale/tools';
import { translate } from '@shared/locale/translate';
import type { Text } from '@renderer/ui/i18n';
import { carryOut, draftOf, readout, type Plan } from './drafting';
import { drawSnap, snap, type Snapped } from './snap';
import { isDrag } from './spanTool';
import type { Pointer, Tool, ToolContext } from '@renderer/map/tool';

export interface Path {
  /** The fewest points that make the thing. */
  least: number;
  /** A path that was closed ends on its first point. */
  plan(points: Point[]): Plan;
  hints: readonly [start: Text, next: Text];
}

/**
 * Draws through clicked points. A second click on the last point or Enter ends the path, and a click on the
 * first closes it. One drag makes a single leg.
 */
export function createPathTool(context: ToolContext, path: Path): Tool {
  let points: Point[] = [];
  let hover: Pointer | undefined;
  let firstPress: Point | undefined;

  const aim = (pointer: Pointer): Snapped =>
    snap(context, pointer, { from: points.at(-1), ends: points.length > 2 ? [points[0]!] : [] });
  const isAt = (point: Point | undefined, other: Point): boolean => !!point && distance(point, other) < TOUCH;

  function finish(all = points): boolean {
    if (all.length >= path.least && carryOut(context, path.plan(all))) points = [];
    return true;
  }

  function addPoint(pointer: Pointer): void {
    const { at } = aim(pointer);
    if (isAt(points.at(-1), at)) finish();
    else if (points.length > 2 && isAt(points[0], at)) finish([...points, at]);
    else points = [...points, at];
  }

  return {
    move: (pointer) => (hover = pointer),
    leave: () => (hover = undefined),
    down(pointer) {
      hover = pointer;
      firstPress = points.length ? undefined : pointer.at;
      // The second half of a double click that closed a path must not start another.
      if (pointer.clicks > 1 && points.length) finish();
      else if (pointer.clicks === 1) addPoint(pointer);
    },
    up(pointer) {
      if (firstPress && points.length === 1 && isDrag(firstPress, pointer)) {
        addPoint(pointer);
        finish();
      }
      firstPress = undefined;
    },
    key(key) {
      if (!points.length) return false;
      if (key === 'Enter') return finish();
      if (key !== 'Backspace' && key !== 'Delete') return false;
      points = points.slice(0, -1);
      return true;
    },
    putAway: () => finish(),
    cancel() {
      const wasDrawing = points.length > 0;
      points = [];
      return wasDrawing;
    },
    view({ palette }) {
      const next = hover && aim(hover);
      const all = withoutRepeats(next ? [...points, next.at] : points);
      const shapes = [
        line(all, { stroke: palette.accent }),
        ...points.map((point) => dot(point, 3, { fill: palette.halo, stroke: palette.accent, width: 1.5 })),
        ...(next ? drawSnap(next, palette) : []),
      ];
      if (all.length > 1) {
        const lengths = { leg: pathLength(all.slice(-2)), total: pathLength(all) };
        const words = translate(all.length > 2 ? toolText.legOfTotal : toolText.leg, context.language, lengths);
        shapes.push(readout(all.at(-1)!, words, palette));
      }
      const draft = all.length >= path.least ? draftOf(context, path.plan(all)) : undefined;
      return { hint: path.hints[points.length ? 1 : 0], cursor: 'crosshair', shapes, draft };
    },
  };
}
