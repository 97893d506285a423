import { boxOf, type Box } from '../geometry/box';
import { add, distance, rotate, round, type Point } from '../geometry/vector';
import { movedFields } from '../scenario/edits/motion';
import { terrainPieces } from '../scenario/outlines';
import type { Terrain } from '../scenario/types';

/** A model from the box: terrain drawn about the origin, placed and moved as one. */
export interface Piece {
  id: string;
  name: string;
  terrain: Terrain[];
}

/** Where a piece goes: its origin, its turn clockwise, and how far it is raised. */
export interface Placement {
  at: Point;
  angle: number;
  lift?: number;
}

export const movePoints = (member: Terrain, point: (point: Point) => Point): Terrain =>
  ({ ...member, ...movedFields(member, { point, facing: (facing) => facing }) }) as Terrain;

function moveHeights(member: Terrain, height: (height: number) => number): Terrain {
  const { bottom = 0, ...rest } = member;
  const moved = round(height(bottom));
  return { ...rest, ...(moved > 0 && { bottom: moved }), top: round(height(member.top)) };
}

/** The piece's terrain as it stands on the table. */
export const posePiece = ({ terrain }: Pick<Piece, 'terrain'>, { at, angle, lift = 0 }: Placement): Terrain[] =>
  terrain.map((member) =>
    moveHeights(
      movePoints(member, (point) => add(rotate(point, angle), at)),
      (height) => height + lift,
    ),
  );

export interface PieceSize {
  width: number;
  depth: number;
  height: number;
}

export const cornersOf = (terrain: readonly Terrain[]): Point[] =>
  terrain.flatMap((member) => (member.kind === 'ladder' ? [member.foot, member.head] : terrainPieces(member).flat()));

export const boundsOf = (terrain: readonly Terrain[]): Box => boxOf(cornersOf(terrain));

/** The piece's size over everything, as a ruler gives it. */
export function sizeOf({ terrain }: Piece): PieceSize {
  const { minX, minY, maxX, maxY } = boundsOf(terrain);
  const height = terrain.reduce((top, member) => Math.max(top, member.top), 0);
  return { width: round(maxX - minX), depth: round(maxY - minY), height };
}

/** Stretches a piece to a measured size. A wall's thickness follows the stretch across its first run. */
export function resizePiece(piece: Piece, size: PieceSize): Piece {
  const old = sizeOf(piece);
  const factor = (side: keyof PieceSize): number => (old[side] > 0 ? size[side] / old[side] : 1);
  const stretch = ([x, y]: Point): Point => [x * factor('width'), y * factor('depth')];
  const terrain = piece.terrain.map((member) => {
    const moved = moveHeights(movePoints(member, stretch), (height) => height * factor('height'));
    if (member.kind !== 'wall') return moved;
    const [from, to] = member.points as [Point, Point];
    const along = distance(stretch(from), stretch(to)) / distance(from, to);
    const across = (factor('width') * factor('depth')) / along;
    // A bent wall runs both ways, and must not outgrow the narrower one.
    const scale = member.points.length > 2 ? Math.min(along, across) : across;
    return { ...moved, thickness: Math.max(0.01, round(member.thickness * scale, 3)) };
  });
  return { ...piece, terrain };
}
