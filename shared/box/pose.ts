import { add, rotate, round, type Point } from '../geometry/vector';
import { movedFields } from '../scenario/edits/motion';
import type { Terrain } from '../scenario/types';
import type { Piece } from './types';

/** Where a piece goes: its origin, its turn clockwise, and how far it is raised. */
export interface Placement {
  at: Point;
  angle: number;
  lift?: number;
}

export const movePoints = (member: Terrain, point: (point: Point) => Point): Terrain =>
  ({ ...member, ...movedFields(member, { point, facing: (facing) => facing }) }) as Terrain;

export function moveHeights(member: Terrain, height: (height: number) => number): Terrain {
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
