import { clockwise, distanceToSegment, edgesOf, type Outline, type Segment } from '@shared/geometry/polygon';
import { add, distance, dot, lerp, normalize, scale, subtract, type Point } from '@shared/geometry/vector';
import type { SolidTerrain } from '@shared/scenario/types';
import { solidsNear } from '@renderer/map/hit';
import type { SnapContext } from './snap';

/** One side of a wall or a block. */
export interface WallFace {
  from: Point;
  to: Point;
  along: Point;
  outward: Point;
}

/** Faces this nearly opposite are parallel: within half a degree. */
const OPPOSITE = -0.99996;

function faceOf([a, b]: Segment, offset = 0): WallFace {
  const along = normalize(subtract(b, a));
  const outward: Point = [along[1], -along[0]];
  return { from: add(a, scale(outward, offset)), to: add(b, scale(outward, offset)), along, outward };
}

const sidesOf = (outline: Outline): WallFace[] => edgesOf(clockwise(outline)).map((edge) => faceOf(edge));

function facesOf(piece: SolidTerrain): WallFace[] {
  if (piece.kind !== 'wall') return sidesOf(piece.outline);
  const legs = edgesOf(piece.points).slice(0, -1);
  return legs.flatMap(([a, b]) => [faceOf([a, b], piece.thickness / 2), faceOf([b, a], piece.thickness / 2)]);
}

/** The faces of walls and blocks within a distance of a point, nearest first. */
export function facesNear(context: SnapContext, at: Point, reach: number, ignore?: ReadonlySet<string>): WallFace[] {
  return solidsNear(context, at, reach)
    .filter(({ id, kind }) => kind !== 'balcony' && !ignore?.has(id))
    .flatMap(facesOf)
    .map((face) => ({ face, away: distanceToSegment(face.from, face.to, at) }))
    .filter(({ away }) => away <= reach)
    .sort((a, b) => a.away - b.away)
    .map(({ face }) => face);
}

/** The shift that lays a side of an outline on a face that it is parallel to and near. */
export function shiftOntoFace(
  context: SnapContext,
  outline: Outline,
  reach: number,
  ignore: ReadonlySet<string>,
): Point | undefined {
  for (const side of sidesOf(outline)) {
    const middle = lerp(side.from, side.to, 0.5);
    for (const face of facesNear(context, middle, reach + distance(side.from, middle), ignore)) {
      const gap = dot(subtract(middle, face.from), face.outward);
      if (dot(side.outward, face.outward) < OPPOSITE && Math.abs(gap) <= reach) return scale(face.outward, -gap);
    }
  }
  return undefined;
}
