import { add, rotate, round, roundPoint, type Point } from '../geometry/vector';
import type { Terrain } from '../scenario/types';
import type { Piece } from './types';

/** Where a piece goes: its origin, its turn clockwise, and how far it is raised. */
export interface Placement {
  at: Point;
  angle: number;
  lift?: number;
}

/** Enough decimals that the seams of slanted pieces stay far inside the rules' tolerance. */
const DECIMALS = 3;

function poseMember(member: Terrain, { at, angle, lift = 0 }: Placement): Terrain {
  const move = (point: Point): Point => roundPoint(add(rotate(point, angle), at), DECIMALS);
  const heights = lift ? { bottom: round((member.bottom ?? 0) + lift), top: round(member.top + lift) } : {};
  if (member.kind === 'wall') return { ...member, ...heights, points: member.points.map(move) };
  if (member.kind === 'ladder') return { ...member, ...heights, foot: move(member.foot), head: move(member.head) };
  return { ...member, ...heights, outline: member.outline.map(move) };
}

/** The piece's terrain as it stands on the table. */
export const posePiece = (piece: Piece, placement: Placement): Terrain[] =>
  piece.terrain.map((member) => poseMember(member, placement));
