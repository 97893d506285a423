import { lerp, type Point } from '../../geometry/vector';

/** The stretch of a segment, from 0 to 1, that lies in the rectangle from the origin to `size`. */
function stretchInside(a: Point, b: Point, size: Point): [number, number] | undefined {
  let [enter, leave] = [0, 1];
  for (const axis of [0, 1] as const) {
    const step = b[axis] - a[axis];
    if (step === 0 && (a[axis] < 0 || a[axis] > size[axis])) return undefined;
    if (step === 0) continue;
    const [atZero, atSize] = [-a[axis] / step, (size[axis] - a[axis]) / step];
    enter = Math.max(enter, Math.min(atZero, atSize));
    leave = Math.min(leave, Math.max(atZero, atSize));
  }
  return enter < leave ? [enter, leave] : undefined;
}

export interface Clipped {
  readonly runs: Point[][];
  /** Segments that were cut or dropped. */
  readonly outside: number;
}

/** The parts of a polyline that lie in the rectangle from the origin to `size`. */
export function clipPolyline(points: readonly Point[], size: Point): Clipped {
  const runs: Point[][] = [];
  let [outside, isJoined] = [0, false];
  for (let index = 1; index < points.length; index++) {
    const [a, b] = [points[index - 1]!, points[index]!];
    const stretch = stretchInside(a, b, size);
    if (stretch?.[0] !== 0 || stretch[1] !== 1) outside++;
    if (stretch && !isJoined) runs.push([lerp(a, b, stretch[0])]);
    if (stretch) runs.at(-1)!.push(stretch[1] === 1 ? b : lerp(a, b, stretch[1]));
    isJoined = stretch?.[1] === 1;
  }
  // A loop that was cut elsewhere keeps the joint at its start.
  const [first, last] = [runs[0], runs.at(-1)];
  if (first && last && first !== last && isJoined && String(first[0]) === String(last.at(-1))) {
    return { runs: [[...last, ...first.slice(1)], ...runs.slice(1, -1)], outside };
  }
  return { runs, outside };
}
