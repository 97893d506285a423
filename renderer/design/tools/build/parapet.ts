import { clockwise, edgesOf } from '@shared/geometry/polygon';
import { add, cross, lerp, normalize, roundPoint, scale, subtract, TOUCH, type Point } from '@shared/geometry/vector';
import type { World } from '@shared/table/world';
import { DECIMALS } from '@shared/scenario/edits/motion';
import type { Block, Wall } from '@shared/scenario/types';

const THICKNESS = 0.5;
/** How far beyond an edge to look for a wall or a floor. */
const PROBE = 0.1;

/** Walls that stand just inside the open edges of a floor: those that meet no wall, and no floor of its height. */
export function parapetOf(
  { outline, top }: Pick<Block, 'outline' | 'top'>,
  world: World,
  height: number,
): Omit<Wall, 'id'>[] {
  const edges = edgesOf(clockwise(outline)).map(([from, to]) => {
    const along = normalize(subtract(to, from));
    const inward: Point = [-along[1], along[0]];
    const isClosedAt = (share: number): boolean =>
      world
        .solidsAt(add(lerp(from, to, share), scale(inward, -PROBE)))
        .some((solid) => solid.bottom <= top + TOUCH && solid.top >= top - TOUCH);
    const open = !isClosedAt(0.5);
    return { open, along, from: open ? add(from, scale(inward, THICKNESS / 2)) : from };
  });
  const edge = (index: number): (typeof edges)[number] => edges[(index + edges.length) % edges.length]!;
  const corner = (index: number, side: number): Point => {
    const [before, after] = [edge(index - 1), edge(index)];
    const sine = cross(before.along, after.along);
    if (Math.abs(sine) > 0.1) {
      return add(before.from, scale(before.along, cross(subtract(after.from, before.from), after.along) / sine));
    }
    // Edges in line have no crossing: go straight across from the corner to the open one's line.
    const { from, along } = edge(side);
    return add(after.from, scale([-along[1], along[0]], cross(along, subtract(from, after.from))));
  };
  const isRing = edges.every(({ open }) => open);
  const starts = isRing ? [0] : edges.flatMap(({ open }, index) => (open && !edge(index - 1).open ? [index] : []));
  return starts.map((start) => {
    const points = [corner(start, start)];
    for (let index = start; edge(index).open && index < start + edges.length; index++)
      points.push(corner(index + 1, index));
    if (isRing) points[points.length - 1] = points[0]!;
    const placed = points.map((point) => roundPoint(point, DECIMALS));
    return { kind: 'wall', points: placed, thickness: THICKNESS, bottom: top, top: top + height };
  });
}
