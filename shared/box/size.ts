import { boxOf, type Box } from '../geometry/box';
import { distance, round, type Point } from '../geometry/vector';
import { terrainPieces } from '../scenario/outlines';
import type { Terrain } from '../scenario/types';
import { moveHeights, movePoints } from './pose';
import type { Piece } from './types';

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
