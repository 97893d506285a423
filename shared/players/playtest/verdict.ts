import { verdictText } from '../../locale/playtest';
import { say, type Phrase } from '../../locale/phrase';
import { sideName } from '../../game/describe';
import type { Tally } from './tally';

/** So many standard deviations hold 95% of a normal distribution. */
export const Z_95 = 1.959964;
/** A side within this much of an equal share has a fair game: 40 to 60% for two sides. */
const FAIR_MARGIN = 0.1;
/** Wilson's interval is too hopeful about a handful of games. */
export const FEWEST_TO_TELL = 20;

export type Interval = [low: number, high: number];

/** The 95% Wilson interval of a share of some games. */
export function wilson(share: number, games: number): Interval {
  if (games === 0) return [0, 1];
  const pull = Z_95 ** 2 / games;
  const spread = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4);
  const bound = (sign: number): number => (share + pull / 2 + sign * spread) / (1 + pull);
  return [share === 0 ? 0 : bound(-1), share === 1 ? 1 : bound(1)];
}

export const winInterval = ({ wins, games }: Tally, side: string): Interval => wilson(wins.of(side) / games, games);

export const leaderOf = (tally: Tally, among = tally.sides): string =>
  among.reduce((best, side) => (tally.scoreOf(side) > tally.scoreOf(best) ? side : best));

export interface Verdict {
  kind: keyof typeof verdictText;
  says: Phrase;
}

function kindOf(tally: Tally): Verdict['kind'] {
  const { games, sides, wins } = tally;
  if (games < FEWEST_TO_TELL) return 'tooFew';
  const equal = 1 / sides.length;
  const intervals = sides.map((side) => wilson(tally.scoreOf(side), games));
  const surely = Math.max(...intervals.map(([low]) => low));
  if (surely > equal + FAIR_MARGIN) return 'lopsided';
  if (wilson(wins.of(null) / games, games)[0] > 0.5) return 'drawn';
  if (intervals.flat().every((bound) => Math.abs(bound - equal) <= FAIR_MARGIN)) return 'even';
  return surely > equal ? 'edge' : 'tooFew';
}

export const hasLeader = (tally: Tally): boolean => ['edge', 'lopsided'].includes(kindOf(tally));

/** What the games show beyond doubt, and no more. */
export function verdictOf(tally: Tally): Verdict {
  const kind = kindOf(tally);
  return { kind, says: say(verdictText[kind], { side: sideName(tally.scenario, leaderOf(tally)) }) };
}
