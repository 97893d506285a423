import { EditRefused } from '../../scenario/edits';
import type { Phrase } from '../../locale/phrase';
import type { Scenario } from '../../scenario/types';
import {
  grounded,
  late,
  oneFewer,
  oneMore,
  otherCount,
  otherLength,
  otherSideFirst,
  otherWorth,
  without,
} from './changes';
import type { Change } from './changes';
import { forcesOf, gainerOf, type Force } from './names';
import type { GameOutcome } from './outcome';
import { Tally } from './tally';
import { FEWEST_TO_TELL, leaderOf, Z_95 } from './verdict';

/** A tally that also knows who won each game, so that it can be held against another on the same seeds. */
export class Trial extends Tally {
  readonly winners: (string | null)[] = [];

  override add(outcome: GameOutcome): void {
    super.add(outcome);
    this.winners[outcome.index] = outcome.winner;
  }
}

export interface Variant {
  label: Phrase;
  trial: Trial;
}

/** What a change does to one side's score, over the games that both have played. */
export interface Shift {
  games: number;
  before: number;
  after: number;
  /** The 95% interval of the difference leaves out 0. */
  isClear: boolean;
}

export function shiftBetween(one: Trial, other: Trial, side: string): Shift {
  const games = Math.min(one.games, other.games);
  const scores = ({ winners, sides }: Trial): number[] =>
    winners.slice(0, games).map((winner) => (winner === null ? 1 / sides.length : Number(winner === side)));
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / Math.max(1, games);
  const [before, after] = [scores(one), scores(other)];
  // Games on one seed often end alike, so their differences scatter less than the scores do.
  const gain = mean(after) - mean(before);
  const scatter = mean(after.map((score, game) => (score - before[game]! - gain) ** 2));
  const isClear = games >= FEWEST_TO_TELL && Math.abs(gain) > Z_95 * Math.sqrt(scatter / (games - 1));
  return { games, before: mean(before), after: mean(after), isClear };
}

/** The side by whose score two trials are compared. An edit may add a side, which has no score before it. */
export function sideToCompare(base: Trial, other: Trial): string | undefined {
  const common = base.sides.filter((side) => other.sides.includes(side));
  return common.length > 0 ? leaderOf(base, common) : undefined;
}

/** The gap between the best and the worst score. Making games drawn is no way to close it. */
function unevenness(trial: Trial, base: Trial): number {
  const scores = trial.sides.map((side) => trial.scoreOf(side));
  const draws = ({ wins, games }: Trial): number => wins.of(null) / games;
  return Math.max(...scores) - Math.min(...scores) + Math.max(0, draws(trial) - draws(base));
}

const MOST_FORCES = 4;
const MOST_AIMS = 3;

/** What may hold back the side that is ahead, or help the others. */
function remedies(base: Trial): Change[] {
  const { scenario } = base;
  const leader = leaderOf(base);
  const kills = ({ units }: Force): number => units.reduce((sum, { id }) => sum + base.kills.of(id), 0);
  const forces = forcesOf(scenario).sort((a, b) => kills(b) - kills(a));
  const strong = forces.filter(({ side }) => side === leader);
  const weak = forces.filter(({ side, units }) => side !== leader && units.length > 1).slice(0, MOST_FORCES);
  const each = (some: Force[], change: (scenario: Scenario, force: Force) => Change[], most = 2): Change[] =>
    some.flatMap((force) => change(scenario, force)).slice(0, most);
  return [
    ...otherSideFirst(scenario),
    ...[1, -1, 2, -2].flatMap((by) => otherLength(scenario, by)),
    ...each(strong, grounded),
    ...each(strong, oneFewer),
    ...each(weak, oneMore),
    ...each(strong, late),
    ...strong.slice(0, strong.length > 1 ? MOST_FORCES : 0).map((force) => without(scenario, force)),
    ...scenario.objectives
      .filter(({ id }) => base.fired.of(id) > 0)
      .sort((a, b) => base.fired.of(b.id) - base.fired.of(a.id))
      .flatMap((objective) => otherWorth(scenario, objective, objective.side === leader ? -1 : 1))
      .slice(0, MOST_AIMS),
    ...scenario.triggers
      .filter((trigger) => gainerOf(trigger) !== undefined)
      .flatMap((trigger) => otherCount(scenario, trigger, gainerOf(trigger) === leader ? 1 : -1))
      .slice(0, MOST_AIMS),
  ];
}

/** Whether a change took away something that the mission names. */
export const altersMission = (before: Scenario, after: Scenario): boolean =>
  after.units.length < before.units.length &&
  (['objectives', 'triggers', 'markers'] as const).some((list) => after[list] !== before[list]);

/** The changes worth trying, each with no games yet. Some may prove unplayable. */
export function candidatesFor(base: Trial): Variant[] {
  return remedies(base).flatMap(({ label, make }) => {
    try {
      const scenario = make();
      return altersMission(base.scenario, scenario) ? [] : [{ label, trial: new Trial(scenario) }];
    } catch (error) {
      if (error instanceof EditRefused) return [];
      throw error;
    }
  });
}

/** Every candidate plays a few games, and the best of them play more. */
export const roundsFor = (games: number, candidates: number): { games: number; entrants: number }[] => [
  { games: Math.max(12, Math.ceil(games / 10)), entrants: candidates },
  { games: Math.max(FEWEST_TO_TELL, Math.ceil(games / 4)), entrants: Math.min(candidates, 7) },
  { games: Math.max(FEWEST_TO_TELL, games), entrants: Math.min(candidates, 3) },
];

/** The nearest to even first. */
export const ranked = (variants: readonly Variant[], base: Trial): Variant[] =>
  variants.toSorted((a, b) => unevenness(a.trial, base) - unevenness(b.trial, base));

export const improves = ({ trial }: Variant, base: Trial): boolean => unevenness(trial, base) < unevenness(base, base);
