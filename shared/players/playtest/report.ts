import { sideName } from '../../game/describe';
import { say, type Language, type Params, type Phrase, type Wording } from '../../locale/phrase';
import { playtestText as text } from '../../locale/playtest';
import { translate } from '../../locale/translate';
import { MOST_TURNS_PLAYED } from '../play';
import { aimName, countedIn, gainerOf } from './names';
import { ignoredIn, type Ignored } from './limits';
import type { Tally } from './tally';
import { verdictOf, winInterval, type Interval } from './verdict';

/** What `parapet playtest --json` prints; other programs rely on these names. */
export interface Report extends Pick<Tally, 'games' | 'stopped' | 'refused'> {
  seed: number;
  wins: Record<string, number>;
  draws: number;
  interval: Record<string, Interval>;
  meanTurns: number;
  meanLosses: Record<string, number>;
  fired: Record<string, number>;
  ignored: (Omit<Ignored, 'says'> & { message: string })[];
}

/** Ctrl+C may come before the first game has ended. */
const meanOf = ({ games }: Tally, total: number): number => (games > 0 ? total / games : 0);

export function reportOf(tally: Tally, seed: number, language: Language): Report {
  const { scenario, games, stopped, refused } = tally;
  const bySide = <Value>(valueOf: (side: string) => Value): Record<string, Value> =>
    Object.fromEntries(tally.sides.map((side) => [side, valueOf(side)]));
  return {
    games,
    seed,
    stopped,
    wins: bySide((side) => tally.wins.of(side)),
    draws: tally.wins.of(null),
    interval: bySide((side) => winInterval(tally, side)),
    meanTurns: meanOf(tally, tally.turns),
    meanLosses: bySide((side) => meanOf(tally, tally.lossesOfSide.of(side))),
    fired: Object.fromEntries(countedIn(scenario).map(({ id }) => [id, tally.fired.of(id)])),
    refused,
    ignored: ignoredIn(scenario).map(({ says, ...about }) => ({ ...about, message: translate(says, language) })),
  };
}

/** What puts the figures of this playtest in doubt, besides what was ignored. */
export const cautionsOf = ({ scenario, sides, stopped, refused }: Tally): Phrase[] => [
  ...sides
    .filter((side) => !scenario.units.some((unit) => unit.side === side))
    .map((side) => say(text.noArmy, { side: sideName(scenario, side) })),
  ...(stopped > 0 ? [say(text.stopped, { n: stopped, turns: MOST_TURNS_PLAYED })] : []),
  ...(refused > 0 ? [say(text.refused, { n: refused })] : []),
];

/** The same in words, a line each. */
export function reportLines(tally: Tally, seed: number, language: Language): string[] {
  const { scenario, games, wins } = tally;
  const t = (words: string | Phrase | Wording, params?: Params): string =>
    typeof words === 'string' ? words : translate(words, language, params);
  const row = (count: number, words: string): string =>
    `${t(text.share, { share: meanOf(tally, count) }).padStart(7)}  ${words}`;
  const section = (title: Wording, rows: string[]): string[] => (rows.length > 0 ? ['', t(title), ...rows] : []);

  const sides = tally.sides.map((id) => {
    const [low, high] = winInterval(tally, id);
    const lost = meanOf(tally, tally.lossesOfSide.of(id));
    return row(wins.of(id), t(text.sideLine, { side: sideName(scenario, id), n: wins.of(id), low, high, lost }));
  });
  const aims = countedIn(scenario).map((aim) => {
    const side = gainerOf(aim);
    return row(tally.fired.of(aim.id), `${side ? `${sideName(scenario, side)}: ` : ''}${t(aimName(scenario, aim))}`);
  });
  const ignored = ignoredIn(scenario).map(({ says }) => `  - ${t(says)}`);
  return [
    [scenario.title, t(text.games, { n: games }), t(text.seed, { seed: String(seed) })].filter(Boolean).join(' · '),
    `${t(verdictOf(tally).says)}. ${t(text.meanTurns, { n: meanOf(tally, tally.turns) })}`,
    ...section(text.wins, [...sides, row(wins.of(null), t(text.draws))]),
    ...section(text.aimsMet, aims),
    ...section(text.ignored, ignored),
    '',
    ...cautionsOf(tally).map((caution) => t(caution)),
    t(text.notPeople),
  ];
}
