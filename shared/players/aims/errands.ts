import { add, scale, type Point } from '../../geometry/vector';
import { gapTo, type Target } from '../../paths/targets';
import { isIn, type Approach } from '../tables/approach';
import type { Ground } from '../tables/ground';
import { stopOf } from '../tables/ways';
import type { Aims, Errand } from './aims';
import { loadOf, type Force } from './forces';

/** Where one unit is going in this turn, and what that is worth. */
export interface Task {
  readonly approach: Approach;
  /** Where an errand ends exactly. */
  readonly target?: Target;
  /** The enemy whom a hunt means to charge. */
  readonly quarry?: string;
  readonly centre?: Point;
  /** The worth of each cm gained, and of getting there. */
  readonly pull: number;
  readonly prize: number;
  /** With more cm than this still to go after the move, it will be too late, which costs `forfeit`. */
  readonly spare: number;
  readonly forfeit: number;
  /** How far it is now, in cm. */
  readonly left: number;
}

/** The odds of being in time: with the best of dice only, and hardly at all. */
const IN_TIME = { ifLucky: 0.5, hardly: 0.02 };
/** Each turn's march takes this share off an errand, so that the nearest unit gets it. */
const A_TURN_AWAY = 0.15;
/** As shares of an errand: to be there, to be there before it counts, and to be too late. */
const [THERE, EARLY, TOO_LATE] = [0.6, 0.1, 0.7];

/** How far a unit is from the end of an approach, in cm. */
export function costFrom(ground: Ground, { kit, figure }: Force, { cost }: Approach): number {
  const node = ground.nodeOf(kit, figure);
  return node < 0 ? Infinity : cost[node]!;
}

export function costInto(ground: Ground, unit: Force, { target, key }: Errand): number {
  if (isIn(target, unit.figure, stopOf(unit.figure))) return 0;
  if (unit.kit.pace === 0) return Infinity;
  const cost = costFrom(ground, unit, ground.approachInto(unit.kit, target, key));
  return Math.max(cost, gapTo(target, unit.figure, unit.figure.at), 0.1);
}

/** What an errand is worth if one unit runs it alone, how far he has to go, and on which table. */
export interface Offer {
  readonly worth: number;
  readonly left: number;
  readonly ground: Ground;
  /** His usual pace gets him there before it is too late. */
  readonly isInTime: boolean;
}

export function offerFor(ground: Ground, unit: Force, errand: Errand): Offer {
  const { pace, bestPace } = unit.kit;
  const { worth, pays, turns, onward = 0 } = errand;
  const left = costInto(ground, unit, errand);
  if (left === Infinity) return { worth: 0, left, ground, isInTime: false };
  const away = left && left / pace;
  const isInTime = left + onward <= pace * turns;
  const odds = isInTime ? 1 : left + onward <= bestPace * turns ? IN_TIME.ifLucky : IN_TIME.hardly;
  const paid = pays === 'each' ? Math.max(0.3, turns + 1 - Math.max(1, Math.ceil(away))) : 1;
  return { worth: (worth * odds * paid) / (1 + A_TURN_AWAY * away), left, ground, isInTime };
}

/** A unit's task when it has some `share` of an errand. */
export function taskFor(aims: Aims, unit: Force, errand: Errand, share: number, { ground, left }: Offer): Task {
  const { target, key, pays, turns, onward = 0, isCentred } = errand;
  const { traits, paces } = unit.kit;
  const load = loadOf(aims.game, unit.figure);
  const pace = unit.kit.pace && Math.max(1, unit.kit.pace - load);
  const worth = errand.worth * share;
  const approach =
    pace > 0 ? ground.approachInto(unit.kit, target, key) : { cost: new Float32Array(), next: new Int32Array() };
  const slack = Math.max(0, turns - (left + onward) / (pace || 1));
  const urgency = pays === 'each' ? 1 : Math.max(pays === 'once' ? aims.style.haste : EARLY, 1 / (1 + slack));
  // Of an odd number of turns to come, a runner is sure to run only the lesser half.
  const later = traits.runs
    ? paces.walks * (turns - 1 + Math.floor((turns - 1) / 2)) - load * (turns - 1)
    : pace * (turns - 1);
  return {
    approach,
    target,
    ...(isCentred && 'outline' in target && { centre: scale(target.outline.reduce(add), 1 / target.outline.length) }),
    pull: (worth * urgency) / (pace || 1),
    prize: worth * (pays === 'last' && turns > 1 ? EARLY : THERE),
    spare: later - onward,
    forfeit: TOO_LATE * worth,
    left,
  };
}
