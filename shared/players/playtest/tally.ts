import type { Point } from '../../geometry/vector';
import { playingSides } from '../../scenario/mission';
import type { Scenario } from '../../scenario/types';
import type { GameOutcome, Way } from './outcome';

/** The falls of a unit are gathered in squares of this many cm. */
export const FALL_SQUARE = 4;

/** Games that ended alike: how many, and the first of them. */
export interface Ending extends Pick<GameOutcome, 'winner' | 'endedBy' | 'turns' | 'stopped'> {
  fallen: number;
  games: number;
  first: number;
}

/** Endings gathered by who won, and by what. */
export function kindsOfEnding(endings: Tally['endings']): Ending[][] {
  const kinds = new Map<string, Ending[]>();
  for (const ending of endings.values()) {
    const key = JSON.stringify([ending.winner, ending.endedBy]);
    kinds.set(key, [...(kinds.get(key) ?? []), ending]);
  }
  return [...kinds.values()];
}

export class Counts {
  private readonly counts = new Map<string | null, number>();

  add(key: string | null): void {
    this.counts.set(key, this.of(key) + 1);
  }

  of(key: string | null): number {
    return this.counts.get(key) ?? 0;
  }
}

/** Compares lists of numbers as a dictionary compares words. */
const compareRanks = (one: readonly number[], other: readonly number[]): number =>
  one.map((value, place) => value - other[place]!).find((difference) => difference !== 0) ?? 0;

/** How good a game was for a side: the result, the lead in points, the speed of a win, and the losses traded. */
function rankOf({ winner, points, turns, fallen, index }: GameOutcome, side: string): number[] {
  const rivals = [...points].flatMap(([id, score]) => (id === side ? [] : [score]));
  const lost = fallen.filter((one) => one.side === side).length;
  const result = winner === side ? 1 : winner === null ? 0 : -1;
  return [result, points.get(side)! - Math.max(...rivals), -result * turns, fallen.length - 2 * lost, -index];
}

/**
 * What many games of one scenario add up to. It holds whole numbers and extremes only, so the order of the games
 * changes nothing, and its size is bound by the scenario's.
 */
export class Tally {
  readonly sides: string[];
  games = 0;
  stopped = 0;
  refused = 0;
  turns = 0;
  /** By side; `null` has the draws. */
  readonly wins = new Counts();
  readonly lossesOfSide = new Counts();
  readonly fired = new Counts();
  /** These two are by unit. */
  readonly losses = new Counts();
  readonly kills = new Counts();
  readonly endings = new Map<string, Ending>();
  /** `at` is the middle of a square. */
  readonly falls = new Map<string, { unit: string; at: Point; games: number }>();
  /** By game. */
  readonly ways: Way[][] = [];
  private readonly best = new Map<string, { index: number; rank: number[] }>();

  constructor(readonly scenario: Scenario) {
    this.sides = playingSides(scenario).map(({ id }) => id);
  }

  add(outcome: GameOutcome): void {
    const { index, winner, endedBy, turns, stopped, fallen } = outcome;
    this.games++;
    this.stopped += Number(stopped);
    this.refused += outcome.refused;
    this.turns += turns;
    this.wins.add(winner);
    for (const id of outcome.fired) this.fired.add(id);
    for (const one of fallen) this.addFall(one);
    if (outcome.ways.length > 0) this.ways[index] = outcome.ways;

    const kind = { winner, endedBy, turns, stopped, fallen: fallen.length };
    const key = JSON.stringify(kind);
    const { games = 0, first = index } = this.endings.get(key) ?? {};
    this.endings.set(key, { ...kind, games: games + 1, first: Math.min(first, index) });

    for (const side of this.sides) {
      const [rank, best] = [rankOf(outcome, side), this.best.get(side)];
      if (!best || compareRanks(rank, best.rank) > 0) this.best.set(side, { index, rank });
    }
  }

  private addFall({ unit, side, at, by }: GameOutcome['fallen'][number]): void {
    this.losses.add(unit);
    this.lossesOfSide.add(side);
    if (by !== undefined) this.kills.add(by);
    const middle = (cm: number): number => (Math.floor(cm / FALL_SQUARE) + 0.5) * FALL_SQUARE;
    const square: Point = [middle(at[0]), middle(at[1])];
    const key = `${square} ${unit}`;
    this.falls.set(key, { unit, at: square, games: (this.falls.get(key)?.games ?? 0) + 1 });
  }

  /** A side's share of the games, in which a draw is shared by all. */
  scoreOf(side: string): number {
    return (this.wins.of(side) + this.wins.of(null) / this.sides.length) / this.games;
  }

  /** The number of a side's best game, once there is any. */
  bestOf(side: string): number {
    return this.best.get(side)!.index;
  }

  /** The number of a game that ended in the commonest way, after about the usual turns and losses. */
  typical(): number {
    const ranks = kindsOfEnding(this.endings).flatMap((alike) => {
      const sum = (of: (ending: Ending) => number): number => alike.reduce((all, one) => all + one.games * of(one), 0);
      const [games, turns, fallen] = [sum(() => 1), sum((one) => one.turns), sum((one) => one.fallen)];
      const off = (value: number, total: number): number => Math.abs(value - total / games);
      return alike.map((one) => [-games, off(one.turns, turns), off(one.fallen, fallen), one.first]);
    });
    return ranks.sort(compareRanks)[0]!.at(-1)!;
  }
}

/** Plays the game with this number, somewhere. */
export type Lane = (index: number) => Promise<GameOutcome>;

/**
 * Plays games `from` up to `to` in several lanes at once. They are counted in their own order, so a playtest that
 * is stopped has just what a shorter one would have. It ends at the first lane that fails.
 */
export async function playInOrder(
  lanes: readonly Lane[],
  [from, to]: readonly [number, number],
  count: (outcome: GameOutcome) => void,
): Promise<void> {
  const early = new Map<number, GameOutcome>();
  let [begun, counted, isOver] = [from, from, false];
  async function drive(lane: Lane): Promise<void> {
    while (begun < to && !isOver) {
      const outcome = await lane(begun++);
      early.set(outcome.index, outcome);
      for (; !isOver && early.has(counted); early.delete(counted++)) count(early.get(counted)!);
    }
  }
  await Promise.all(lanes.map(drive)).finally(() => (isOver = true));
}
