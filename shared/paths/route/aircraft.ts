import {
  add,
  bearing,
  distance,
  heading,
  lerp,
  NOISE,
  roundPoint,
  ROUNDING,
  scale,
  type Point,
} from '../../geometry/vector';
import type { Figure } from '../../table/figure';
import { fittingFacing } from '../../table/fitting';
import { moveOf } from '../../rules/robogear/stats';
import { HOVER_SHARE, SHARPEST_TURN } from '../../rules/robogear/vehicles';
import type { Order } from '../../table/movementTypes';
import type { Place } from '../../search/search';
import { fallsShort, tableMargin } from '../../table/standing';
import { sameHeight, type World } from '../../table/world';
import { turnsAtBest } from './marches';
import { bestPlan, DECIMALS, emptyPlan, MOST_TURNS, turnOrders, withTurns, type Failure, type Plan } from './plan';

/** The start of a flight that comes about: legs of one base each, the least between two full turns. */
interface Bank {
  readonly points: Point[];
  readonly at: Point;
  readonly facing: number;
  readonly ahead: Point;
  readonly length: number;
}

/** The angles tried, in degrees apart, for banks of one, two and three legs. */
const BANK_STEPS = [1, 5, 22.5];
/** Legs and turns keep this far inside their limits, for the rounding of the orders. */
const LEG_SPARE = 2 * ROUNDING;
const TURN_SHARE = 1 - 1e-4;

export function banksOf(world: World, { at, facing, profile }: Figure): Bank[] {
  const start: Bank = { points: [], at, facing, ahead: heading(facing), length: 0 };
  const leg = 2 * profile.baseRadius + LEG_SPARE;
  const extend = (bank: Bank, step: number): Bank[] =>
    Array.from({ length: (2 * SHARPEST_TURN) / step + 1 }, (_, index): Bank => {
      const next = bank.facing + (index * step - SHARPEST_TURN) * TURN_SHARE;
      const end = roundPoint(add(bank.at, scale(heading(next), leg)), DECIMALS);
      return { points: [...bank.points, end], at: end, facing: next, ahead: heading(next), length: bank.length + leg };
    }).filter((next) => !fallsShort(tableMargin(world, next.at, profile.baseRadius)));
  return [
    start,
    ...BANK_STEPS.flatMap((step, depth) =>
      Array.from({ length: depth + 1 }).reduce<Bank[]>((banks) => banks.flatMap((bank) => extend(bank, step)), [start]),
    ),
  ];
}

/** The shortest way to a point that never turns more than an aircraft may. */
export function shortestBank(banks: readonly Bank[], to: Point): { points: Point[]; length: number } | null {
  let best: Bank | null = null;
  let shortest = Infinity;
  for (const bank of banks) {
    const [dx, dy] = [to[0] - bank.at[0], to[1] - bank.at[1]];
    if (bank.length >= shortest) break;
    if (dx * bank.ahead[0] + dy * bank.ahead[1] < (bank.length > 0 ? ROUNDING : -NOISE)) continue;
    const length = bank.length + distance(bank.at, to);
    if (length < shortest) [best, shortest] = [bank, length];
    if (bank.length === 0) break;
  }
  return best && { points: [...best.points, to], length: shortest };
}

/** The fewest turns to land at a point, by banking round or by hovering first. The plans below bear this out. */
export function turnsToLand(world: World, aircraft: Figure, banks: readonly Bank[], to: Point): number {
  const move = moveOf(world, aircraft);
  const banked = Math.max(
    aircraft.flight === 'ground' ? 2 : 1,
    turnsAtBest(shortestBank(banks, to)?.length ?? Infinity, move),
  );
  const hovered = Math.max(
    aircraft.flight === 'hovering' ? 1 : 2,
    turnsAtBest(distance(aircraft.at, to) + move * HOVER_SHARE, move),
  );
  return Math.min(banked, hovered);
}

function flyThrough(world: World, aircraft: Figure, points: Point[], destination: Place, hovers: boolean): Plan | null {
  const move = moveOf(world, aircraft);
  const state = hovers ? 'hovering' : 'flying';
  const turns: Order[][] = [aircraft.flight === state ? [] : [{ flight: state }]];
  let { at, facing } = aircraft;
  let left = hovers ? move * (1 - HOVER_SHARE) : move;
  const nextTurn = (): void => {
    turns.push(hovers && turns.length === 1 ? [{ flight: 'flying' }] : []);
    left = move;
  };
  const face = (next: number): void => {
    const orders = turnOrders(facing, next);
    turns.at(-1)!.push(...orders);
    facing += orders[0]?.turn ?? 0;
  };
  for (const to of points.filter((point, index) => distance(point, points[index - 1] ?? aircraft.at) > 0)) {
    face(bearing(at, to));
    for (; distance(at, to) > left + ROUNDING / 2; nextTurn()) {
      if (turns.length > MOST_TURNS) return null;
      if (left <= ROUNDING) continue;
      at = roundPoint(lerp(at, to, left / distance(at, to)), DECIMALS);
      turns.at(-1)!.push({ to: at });
    }
    left -= distance(at, to);
    turns.at(-1)!.push({ to: (at = to) });
  }
  // It cannot land in the turn in which it took off or began to hover.
  if (turns.length === 1 && aircraft.flight !== state && (hovers || aircraft.flight === 'ground')) nextTurn();

  const fitting = fittingFacing(world, { ...aircraft, facing }, destination.at, destination.level);
  const [swing] = turnOrders(facing, fitting ?? facing);
  const land: Order = { flight: 'ground' };
  const half: Order = { turn: (swing?.turn ?? 0) / 2 };
  const [earlier, last] = [turns.slice(0, -1), turns.at(-1)!];
  // A hull that fits only at another facing may need a turn or two more to swing round.
  const endings: Order[][][] = swing
    ? [[[...last, swing, land]], [last, [swing, land]], [last, [half], [half, land]]]
    : [[[...last, land]]];
  return bestPlan(...endings.map((ending) => withTurns(world, emptyPlan(aircraft), [...earlier, ...ending], 1)));
}

export function routeAircraft(world: World, aircraft: Figure, destination: Place): Plan | Failure {
  if (!sameHeight(world.floorsAt(destination.at).at(-1)!, destination.level)) return 'noWay';
  const banked = shortestBank(banksOf(world, aircraft), destination.at);
  const plan = bestPlan(
    banked && flyThrough(world, aircraft, banked.points, destination, false),
    flyThrough(world, aircraft, [destination.at], destination, true),
  );
  return plan ?? (moveOf(world, aircraft) === 0 ? 'noWay' : 'gaveUp');
}
