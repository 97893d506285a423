import type { PlayerName } from './constants';
import type { LiveGame } from './live';
import { sideOrder } from './state';

/** The computer's player for a side, if it has one. It plays only where the rules are enforced. */
export const computerOf = ({ record, onScreen }: LiveGame, side: string): PlayerName | undefined =>
  onScreen ? record.settings.computer?.find((seat) => seat.side === side)?.player : undefined;

/** The order of the sides in a simultaneous turn, by its dice-off. If the umpire named the winner, the rest keep theirs. */
export function byDiceOff({ record, state }: LiveGame): string[] {
  const { winner, dice } = record.events.findLast((event) => event.type === 'initiative')!;
  const rolled = (id: string): string => dice?.find(({ side }) => side === id)?.faces.join('') ?? '';
  const rest = sideOrder(state.scenario).filter((side) => side !== winner);
  return [winner, ...rest.sort((a, b) => rolled(b).localeCompare(rolled(a)))];
}
