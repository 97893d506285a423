import { boundsOf, movePoints, posePiece, resizePiece, sizeOf, type Piece } from '../catalogue/piece';
import { boxCentre } from '../geometry/box';
import { edgesOf } from '../geometry/polygon';
import { add, bearing, distance, rotate, subtract, type Point } from '../geometry/vector';
import { moveItems, pointsOf, updateItems, withCarried } from '../scenario/edits';
import { among, idsOf, withId, type Ids } from '../scenario/lists';
import type { Scenario, Terrain } from '../scenario/types';

/** Several pieces of terrain, measured as one model. */
interface Measured {
  /** Along its first straight run, and across it. */
  size: Point;
  /** It is round or many-sided, and keeps its proportions. */
  isRound: boolean;
  centre: Point;
  angle: number;
  piece: Piece;
}

function isRegular(member: Terrain): boolean {
  const sides = 'outline' in member ? edgesOf(member.outline).map((edge) => distance(...edge)) : [];
  return sides.length > 4 && Math.max(...sides) < 1.02 * Math.min(...sides);
}

export function measure(terrain: readonly Terrain[]): Measured {
  // A ragged thing, such as a hill, has no straight run, and is measured along the table's edges.
  const straight = terrain.find((member) => !('outline' in member) || member.outline.length === 4 || isRegular(member));
  const angle = straight ? bearing(...edgesOf(pointsOf(straight))[0]!) - 90 : 0;
  const turned = terrain.map((member) => movePoints(member, (point) => rotate(point, -angle)));
  const middle = boxCentre(boundsOf(turned));
  const piece = { id: '', name: '', terrain: turned.map((member) => movePoints(member, (at) => subtract(at, middle))) };
  const { width, depth } = sizeOf(piece);
  const isRound = piece.terrain.some(
    (member) => isRegular(member) && sizeOf({ ...piece, terrain: [member] }).depth > 0.95 * depth,
  );
  return { size: [width, depth], isRound: isRound && width < 1.2 * depth, centre: rotate(middle, angle), angle, piece };
}

/** Stretches some terrain about its middle to a size. What it holds keeps its place on it. */
export function resizeTerrain(scenario: Scenario, ids: Ids, [width, depth]: Point): Scenario {
  const members = among(scenario.terrain, new Set(ids));
  const { size, centre, angle, piece } = measure(members);
  const posed = posePiece(resizePiece(piece, { ...sizeOf(piece), width, depth }), { at: centre, angle });
  function stretch(point: Point): Point {
    const [x, y] = rotate(subtract(point, centre), -angle);
    return add(centre, rotate([(x * width) / (size[0] || width), (y * depth) / (size[1] || depth)], angle));
  }
  const moved = moveItems(scenario, withCarried(scenario, ids), { point: stretch, facing: (facing) => facing });
  return updateItems(moved, idsOf(members), ({ id }) => {
    const member = withId(posed, id)!;
    return member.kind === 'wall' ? { thickness: member.thickness } : {};
  });
}
