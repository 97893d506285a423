import { boxCentre } from '../geometry/box';
import { subtract } from '../geometry/vector';
import { addItems, idMaker, type Pasted } from '../scenario/edits';
import type { Scenario, Terrain } from '../scenario/types';
import { boundsOf, movePoints, type Piece } from '../catalogue/piece';

/** Puts a piece's posed terrain on the table, as a group that remembers the piece. */
export function placePiece(scenario: Scenario, piece: Piece, posed: readonly Terrain[]): Pasted {
  const freshId = idMaker(scenario);
  const group = { id: freshId(piece.id), name: piece.name, piece: piece.id };
  const terrain = posed.map((member) => ({ ...member, id: freshId(member.kind), group: group.id }));
  return { scenario: addItems(scenario, { groups: [group], terrain }), ids: terrain.map(({ id }) => id) };
}

/** Makes a piece of some terrain from the table. It keeps its heights, so a balcony stays a balcony. */
export function pieceFrom(id: string, name: string, chosen: readonly Terrain[]): Piece {
  const centre = boxCentre(boundsOf(chosen));
  const terrain = chosen.map(({ group, locked, hidden, ...member }) =>
    movePoints({ ...member, name: member.name ?? name }, (point) => subtract(point, centre)),
  );
  return { id, name, terrain };
}
