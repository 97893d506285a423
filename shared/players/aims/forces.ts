import type { LiveGame } from '../../game/live';
import { slowedBy } from '../../game/markers';
import { healthLeft, pieceHealth } from '../../game/state';
import { banTarget } from '../../rules/common/combat';
import type { Figure } from '../../table/figure';
import type { Seat } from '../seat';
import type { Kit } from '../tables/kits';
import type { Aims } from './aims';

/** A unit on the table, or a piece that can be shot at. */
export interface Force {
  readonly id: string;
  readonly figure: Figure;
  readonly kit: Kit;
  readonly health: number;
  /** What the end of it is worth; for the side's own, less than nothing. */
  readonly bounty: number;
  readonly isEnemy: boolean;
  readonly isPiece: boolean;
  /** It is a legal target for a shot. */
  readonly isExposed: boolean;
}

export function forceOf({ game, field }: Seat, aims: Aims, id: string): Force {
  const { state, world } = game;
  const unit = state.units.get(id);
  const figure = unit ? world.figure(id) : field.pieces.get(id)!;
  const { profile, flight } = figure;
  return {
    id,
    figure,
    kit: field.kitOf(figure),
    health: unit ? healthLeft(state, unit) : pieceHealth(state, id),
    bounty: aims.bountyOn(id),
    isEnemy: !!unit && aims.isEnemy(unit),
    isPiece: !unit,
    isExposed: !banTarget(world.options, { profile, flight, sheltered: figure.unit.sheltered }),
  };
}

/** The cm that a unit's markers take off each of its moves. */
export const loadOf = ({ state, world }: LiveGame, { id, traits }: Figure): number =>
  slowedBy(state, id) * (traits.moves === 'steps' ? world.options.stepLength : 1);

/** The enemies, and whatever else is worth shooting at. */
export function foesOf(seat: Seat, aims: Aims): Force[] {
  const { units, destroyedPieces } = seat.game.state;
  const foes: Force[] = [];
  for (const [id, figure] of units)
    if (figure.status === 'table' && !aims.isOwn(figure) && (aims.isEnemy(figure) || aims.bountyOn(id) > 0))
      foes.push(forceOf(seat, aims, id));
  for (const id of seat.field.pieces.keys())
    if (!destroyedPieces.has(id) && aims.bountyOn(id) > 0) foes.push(forceOf(seat, aims, id));
  return foes;
}

export const friendsOf = (seat: Seat, aims: Aims): Force[] =>
  seat.game.state.table.units.filter(({ side }) => side === seat.side).map(({ id }) => forceOf(seat, aims, id));
