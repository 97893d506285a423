import type { Point } from '../geometry/vector';
import { sameHeight } from '../table/world';
import type { LiveGame } from './live';
import { surfaceBelow } from './markers';
import type { EventOf } from './types';

/** The record of a piece's destruction, with the units and markers that drop from it to the highest surface below. */
export function collapseOf(game: LiveGame, piece: string): EventOf<'piece'> {
  const { state, world } = game;
  const event = { type: 'piece', piece, destroyed: true } as const;
  const top = world.solid(piece)?.terrain.top;
  const isOnIt = ({ at, elevation = 0 }: { at: Point; elevation?: number }): boolean =>
    top !== undefined && sameHeight(elevation, top) && world.solidsAt(at).some(({ id }) => id === piece);
  // Reserves count, who would otherwise enter in the air.
  const units = [...state.units.values()].filter(({ status, unit }) => status !== 'destroyed' && isOnIt(unit));
  const lying = [...state.markers].filter(([, marker]) => marker.carrier === null && isOnIt(marker));
  if (top === undefined || units.length + lying.length === 0) return event;

  const ruins = world.with({ terrain: state.table.terrain.filter(({ id }) => id !== piece) });
  const drops = ({ elevation }: { elevation: number }): boolean => !sameHeight(elevation, top);
  const falls = units
    .map(({ unit }) => ({ unit: unit.id, elevation: surfaceBelow(ruins, unit.at, top) }))
    .filter(drops);
  const markers = lying
    .map(([marker, { at }]) => ({ marker, carrier: null, at, elevation: surfaceBelow(ruins, at, top) }))
    .filter(drops);
  return { ...event, ...(falls.length > 0 && { falls }), ...(markers.length > 0 && { markers }) };
}
