import { signedDistance } from '../../geometry/distance';
import { legBetween, passageOf } from '../../geometry/passage';
import { add, clamp, distance, scale, type Point } from '../../geometry/vector';
import { gapTo, type Target } from '../../paths/targets';
import { isWarrior } from '../../rules/fantasy/card';
import { isIn, type Approach } from '../tables/approach';
import type { Ground } from '../tables/ground';
import { MOVED } from '../tables/kits';
import { stopOf } from '../tables/ways';
import type { Aims, Errand } from './aims';
import { foesOf, friendsOf, loadOf, type Force } from './forces';
import { huntFor, huntsOf, type Hunt } from './hunts';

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

/** What one more unit is worth on an errand that nobody contests, as a share of the one before. */
const SPARE_HAND = 0.25;
/** An errand counts this much while a gate shuts the way. */
const BEHIND_A_GATE = 0.3;
/** A gate is worth breaking if that saves this many turns. */
const WORTH_A_GATE = 1.5;
/** A unit on an errand still does about this share less harm than one that hunts. */
const HARM_FORGONE = 0.5;

const ESCORTED = 3;

/** How far a unit is from the end of an approach, in cm. */
export function costFrom(ground: Ground, { kit, figure }: Force, { cost }: Approach): number {
  const node = ground.nodeOf(kit, figure);
  return node < 0 ? Infinity : cost[node]!;
}

function costInto(ground: Ground, unit: Force, { target, key }: Errand): number {
  if (isIn(target, unit.figure, stopOf(unit.figure))) return 0;
  if (unit.kit.pace === 0) return Infinity;
  const cost = costFrom(ground, unit, ground.approachInto(unit.kit, target, key));
  return Math.max(cost, gapTo(target, unit.figure, unit.figure.at), 0.1);
}

/** What an errand is worth if one unit runs it alone, how far he has to go, and on which table. */
interface Offer {
  readonly worth: number;
  readonly left: number;
  readonly ground: Ground;
}

export function offerFor(ground: Ground, unit: Force, errand: Errand): Offer {
  const { pace, bestPace } = unit.kit;
  const { worth, pays, turns, onward = 0 } = errand;
  const left = costInto(ground, unit, errand);
  if (left === Infinity) return { worth: 0, left, ground };
  const away = left && left / pace;
  const odds = left + onward <= pace * turns ? 1 : left + onward <= bestPace * turns ? 0.5 : 0.02;
  const paid = pays === 'each' ? Math.max(0.3, turns + 1 - Math.max(1, Math.ceil(away))) : 1;
  return { worth: (worth * odds * paid) / (1 + 0.15 * away), left, ground };
}

/** The first of some pieces that lies across a unit's way. */
function pieceAcross(
  now: Ground,
  cleared: Ground,
  unit: Force,
  { next }: Approach,
  pieces: readonly string[],
): string | undefined {
  const { nodes } = cleared.waysFor(unit.kit);
  const { baseRadius, height } = unit.kit.profile;
  for (let node = cleared.nodeOf(unit.kit, unit.figure); node >= 0 && next[node]! >= 0; node = next[node]!) {
    const [from, to] = [nodes[node]!, nodes[next[node]!]!];
    const leg = legBetween(from.at, to.at);
    const across = pieces.find((id) =>
      now.world
        .solid(id)!
        .prisms.some(
          (prism) => prism.top > from.feet && prism.bottom < from.feet + height && passageOf(prism, leg, baseRadius),
        ),
    );
    if (across) return across;
  }
  return undefined;
}

/** Shares a side's units among its errands, and sends the rest after the enemy. */
export class Tasks {
  private readonly ground: Ground;
  /** The table as it would be with every gate down; `null` if there is none left. */
  private readonly cleared: Ground | null;
  private readonly gates: string[];
  private readonly units: Force[];
  private readonly given = new Map<string, Task>();

  constructor(private readonly aims: Aims) {
    const { field, game } = aims.seat;
    const { destroyedPieces } = game.state;
    this.ground = field.groundWithout(destroyedPieces);
    this.gates = [...field.fallible].filter((id) => !destroyedPieces.has(id));
    this.cleared = this.gates.length > 0 ? field.groundWithout(new Set([...destroyedPieces, ...this.gates])) : null;
    this.units = friendsOf(aims.seat, aims);
    if (aims.style.plans) this.wantThreatsGone();
    this.wantGatesDown();
    const foes = foesOf(aims.seat, aims);
    this.wantCrews(foes);
    const hunts = new Map(this.units.map((unit) => [unit, unit.kit.pace > 0 ? huntsOf(aims, unit, foes) : []]));
    this.shareErrands(foes, hunts);
    for (const [unit, own] of hunts) {
      const task = !this.given.has(unit.id) && huntFor(aims, this.ground, unit, own);
      if (task) this.given.set(unit.id, task);
    }
  }

  of(id: string): Task | undefined {
    return this.given.get(id);
  }

  /** An enemy is worth more for what he can do to the units that matter most. */
  private wantThreatsGone(): void {
    const { aims } = this;
    const dearest = this.units.toSorted((a, b) => a.bounty - b.bounty).slice(0, ESCORTED);
    for (const foe of foesOf(aims.seat, aims)) {
      let worst = 0;
      for (const { figure, kit, health, bounty } of foe.isEnemy ? dearest : []) {
        const nearness = clamp(2 - distance(figure.at, foe.figure.at) / foe.kit.reach, 0, 1);
        if (nearness > 0) worst = Math.max(worst, -bounty * nearness * foe.kit.harmTo(kit, health));
      }
      aims.addBounty(foe.id, aims.style.escort * worst);
    }
  }

  private wantGatesDown(): void {
    const { aims, ground, cleared } = this;
    if (!cleared) return;
    const price = (
      unit: Force,
      now: number,
      approach: Approach,
      worth: number,
      turns: number,
      screen?: string,
    ): void => {
      const [shut, open] = [now / unit.kit.pace, costFrom(cleared, unit, approach) / unit.kit.pace];
      const gate = shut - open > WORTH_A_GATE && (pieceAcross(ground, cleared, unit, approach, this.gates) ?? screen);
      if (gate) aims.addBounty(gate, worth * (shut > turns ? 1 : (shut - open) / turns));
    };
    for (const errand of [...aims.errands]) {
      const runners = this.units.filter(({ id, kit }) => kit.pace > 0 && errand.units.includes(id));
      const worth = (errand.worth * (errand.pays === 'each' ? errand.turns / 2 : 1)) / runners.length;
      for (const unit of runners) {
        const open = cleared.approachInto(unit.kit, errand.target, errand.key);
        price(unit, costInto(ground, unit, errand), open, worth, errand.turns);
      }
    }
    const foes = foesOf(aims.seat, aims).filter(({ isPiece }) => !isPiece);
    for (const unit of this.units.filter(({ kit }) => kit.pace > 0)) {
      const best = huntsOf(aims, unit, foes).slice(0, 1);
      const open = best[0] && !huntFor(aims, ground, unit, best) && huntFor(aims, cleared, unit, best);
      if (!open) continue;
      // A gate may bar only the shot, and not the way.
      const { bounty, figure } = best[0]!.foe;
      const away = (id: string): number => signedDistance(ground.world.solid(id)!.prisms[0]!, ...figure.at);
      const screen = this.gates.reduce((nearest, id) => (away(id) < away(nearest) ? id : nearest));
      price(unit, Infinity, open.approach, bounty / this.units.length, aims.turnsLeft, screen);
    }
    aims.wantMeans();
  }

  /** A gun is worth its crew what it can do in a turn. */
  private wantCrews(foes: readonly Force[]): void {
    const { aims } = this;
    const { stepLength } = this.ground.world.options;
    const men = this.units.filter(({ figure }) => isWarrior(figure)).map(({ id }) => id);
    for (const { figure, kit } of this.units) {
      const count = kit.profile.card?.gun?.crew;
      if (!count) continue;
      const harms = foes.flatMap((foe) =>
        kit.armsAgainst(foe.kit).map((arm) => {
          const isNear = distance(figure.at, foe.figure.at) < arm.range + 2 * foe.kit.pace + foe.kit.girth;
          return isNear ? foe.bounty * arm.shareOf(arm.hits(MOVED.still), foe.health) : 0;
        }),
      );
      const worth = Math.max(0, ...harms);
      const target = { at: figure.at, within: stepLength + kit.profile.baseRadius, elevation: figure.elevation };
      if (worth > 0) aims.addErrand({ worth, pays: 'each', turns: aims.turnsLeft, target, units: men, count });
    }
  }

  private offerOf(unit: Force, errand: Errand): Offer {
    const offer = offerFor(this.ground, unit, errand);
    if (offer.left < Infinity || !this.cleared || this.canOpen(unit)) return offer;
    const later = offerFor(this.cleared, unit, errand);
    return { ...later, worth: later.worth * BEHIND_A_GATE };
  }

  private canOpen({ kit }: Force): boolean {
    const { aims } = this;
    const { field } = aims.seat;
    return this.gates.some((id) => {
      const piece = aims.bountyOn(id) > 0 && field.pieces.get(id);
      return piece && kit.armsAgainst(field.kitOf(piece)).some(({ bestHits }) => bestHits > 0);
    });
  }

  private shareErrands(foes: readonly Force[], hunts: ReadonlyMap<Force, Hunt[]>): void {
    const { errands, style } = this.aims;
    const offers = errands.flatMap((errand, index) =>
      this.units
        .filter(({ id }) => errand.units.includes(id))
        .map((unit) => ({ unit, index, ...this.offerOf(unit, errand) }))
        .filter(({ worth }) => worth > 0),
    );
    const hands = errands.map(() => 0);
    const shareOf = (index: number): number => {
      const { count, isContested, target } = errands[index]!;
      // Each of several who are needed has more than his part, as none will do alone.
      const part = count ** -0.75;
      if (hands[index]! < count || !style.plans) return part;
      const rivals = foes.filter(
        ({ isEnemy, figure, kit }) => isEnemy && gapTo(target, figure, figure.at) <= 2 * kit.pace,
      );
      const more = rivals.length === 0 ? SPARE_HAND : isContested ? style.support : (style.support + SPARE_HAND) / 2;
      return part * more ** (hands[index]! - count + 1);
    };
    const shares = errands.map((_, index) => shareOf(index));
    const gainOf = ({ unit, index, worth }: (typeof offers)[number]): number =>
      this.given.has(unit.id) ? 0 : worth * shares[index]! - HARM_FORGONE * (hunts.get(unit)![0]?.worth ?? 0);
    for (;;) {
      let best: (typeof offers)[number] | undefined;
      let most = 0;
      for (const offer of offers) {
        const gain = gainOf(offer);
        if (gain > most) [best, most] = [offer, gain];
      }
      if (!best) return;
      const { unit, index, ground, left } = best;
      this.given.set(unit.id, this.taskFor(unit, errands[index]!, shares[index]!, ground, left));
      hands[index]!++;
      shares[index] = shareOf(index);
    }
  }

  private taskFor(unit: Force, errand: Errand, share: number, ground: Ground, left: number): Task {
    const { target, key, pays, turns, onward = 0, isCentred } = errand;
    const { traits, paces } = unit.kit;
    const load = loadOf(this.aims.game, unit.figure);
    const pace = unit.kit.pace && Math.max(1, unit.kit.pace - load);
    const worth = errand.worth * share;
    const approach =
      pace > 0 ? ground.approachInto(unit.kit, target, key) : { cost: new Float32Array(), next: new Int32Array() };
    const slack = Math.max(0, turns - (left + onward) / (pace || 1));
    const urgency = pays === 'each' ? 1 : Math.max(pays === 'once' ? this.aims.style.haste : 0.1, 1 / (1 + slack));
    // Of an odd number of turns to come, a runner is sure to run only the lesser half.
    const later = traits.runs
      ? paces.walks * (turns - 1 + Math.floor((turns - 1) / 2)) - load * (turns - 1)
      : pace * (turns - 1);
    return {
      approach,
      target,
      ...(isCentred && 'outline' in target && { centre: scale(target.outline.reduce(add), 1 / target.outline.length) }),
      pull: (worth * urgency) / (pace || 1),
      prize: worth * (pays === 'last' && turns > 1 ? 0.1 : 0.6),
      spare: later - onward,
      forfeit: 0.7 * worth,
      left,
    };
  }
}
