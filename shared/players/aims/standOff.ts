import type { LiveGame } from '../../game/live';
import { sideOrder } from '../../game/state';
import type { GameEvent } from '../../game/types';
import type { Seat } from '../seat';

/** The quiet turns that a side will sit through. */
const PATIENCE = 2;

const hurts = (event: GameEvent): boolean =>
  event.type === 'shot' ? event.damage > 0 : 'strikes' in event && event.strikes.some(({ damage }) => damage > 0);

/** The last turn in which anyone was hurt; 0 if nobody has been. */
function lastHurtIn({ record: { events } }: LiveGame): number {
  const last = events.findLastIndex(hurts);
  if (last < 0) return 0;
  const begun = events.findLast((event, index) => index < last && event.type === 'turn');
  return begun?.type === 'turn' ? begun.turn : 1;
}

/** Whether nobody has been hurt for as long as the side will wait. */
export function isStandOff({ game, whim }: Seat): boolean {
  const { scenario, turn, side } = game.state;
  const quiet = turn - 1 - lastHurtIn(game);
  // To close in first is a handicap, which must not always fall to the side that moves first.
  return quiet > PATIENCE || (quiet === PATIENCE && (side !== sideOrder(scenario)[0] || whim() < 0.5));
}
