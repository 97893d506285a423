import { holds, namedIn } from '../../game/conditions';
import type { LiveGame } from '../../game/live';
import { rulesOf, type MissionCondition, type MissionRule } from '../../game/mission';
import { mayKnow, progressOf, scoreOf } from '../../game/objectives';
import { fullHealth, isDue, profileOfUnit } from '../../game/state';
import { canFire } from '../../game/triggers';
import type { UnitState } from '../../game/types';
import type { Target } from '../../paths/targets';
import { chanceOf } from '../../rules/common/dice';
import { areEnemies, candidatesOf, countOf, endsGame, playingSides } from '../../scenario/mission';
import type { Effect } from '../../scenario/types';
import type { Seat } from '../seat';
import type { Style } from '../style';
import { isStandOff } from './standOff';

/** What a condition is worth if it holds, which is less than nothing if the enemy wants it; and when it is asked. */
export interface Wish {
  readonly worth: number;
  /** It pays as soon as it holds, in each turn that it holds, or if it holds at the last. */
  readonly pays: 'once' | 'each' | 'last';
  /** The turns in which it can still come about, this one included. */
  readonly turns: number;
}

/** A place where the side wants some of its units. */
export interface Errand extends Wish {
  readonly target: Target;
  /** Tells the target from all others. */
  readonly key: string;
  /** Those who would do, and how many it takes. */
  readonly units: readonly string[];
  readonly count: number;
  /** An enemy there would spoil it. */
  readonly isContested?: boolean;
  /** Being nearer the middle breaks a tie. */
  readonly isCentred?: boolean;
  /** The cm that are still to go from there, with what is fetched. */
  readonly onward?: number;
}

export type Reader = (aims: Aims, condition: MissionCondition, wish: Wish) => void;

/** A game with no end in sight is planned as if it had this many turns left. */
const HORIZON = 8;
/** The share of an army's worth that is left in the last turn, when little can come of a loss. */
const ARMY_AT_THE_END = 0.15;
/** A profile with no points is priced by its health. */
const POINTS_A_HEALTH = 20;
/** However few there are, no unit is worth more for its own sake; and one that only stands there, this share. */
const DEAREST_UNIT = 0.25;
const IDLE = 0.1;
/** A wish counts this much while its trigger waits for another. */
const WHILE_WAITING = 0.3;
const AT_A_REMOVE = 0.2;
/** To lose at once is worse than to be late with a win. */
const SUICIDE = 3;
const LONGEST_CHAIN = 6;
const TRIFLE = 1e-3;

/** What a side wants at one moment, read from the objectives and triggers that it may know. */
export class Aims {
  readonly game: LiveGame;
  readonly side: string;
  readonly turnsLeft: number;
  /** It is in a stand-off that it will not win by waiting. */
  readonly isImpatient: boolean;
  readonly errands: Errand[] = [];
  /** Places that some units must keep out of. */
  readonly shunned: { target: Target; units: readonly string[]; worth: number }[] = [];
  /** What the destruction of each unit and piece is worth; for the side's own, less than nothing. */
  readonly bounties = new Map<string, number>();
  /** What it is worth that a unit fires at all. */
  readonly firstShots = new Map<string, number>();
  /** What it is worth to have a unit on the table and on this side, where it is not. */
  readonly missed = new Map<string, number>();
  /** The units to which a marker must be handed. */
  readonly heirs = new Map<string, readonly string[]>();
  private readonly rules: MissionRule[];
  private readonly pointWorth: number;
  private readonly unitWorth: number;
  private readonly reading = new Set<MissionRule>();
  private readonly granted = new Map<MissionRule, number>();

  constructor(
    readonly seat: Seat,
    readonly style: Style,
    private readonly read: Reader,
  ) {
    const { game, side } = seat;
    const { scenario, turn, units } = game.state;
    [this.game, this.side] = [game, side];
    this.turnsLeft = scenario.turnLimit ? Math.max(1, scenario.turnLimit - turn + 1) : HORIZON;
    const known = rulesOf(scenario).filter(({ secret, when }) => mayKnow(side, secret) && when !== 'umpire');
    this.rules = known
      .filter((rule) => this.isOpen(rule))
      .filter((rule, index, open) => !this.isForestalled(rule, open.slice(0, index)));
    this.isImpatient = isStandOff(seat) && !this.isAhead();
    const sides = playingSides(scenario).length;
    const length = scenario.turnLimit ?? HORIZON;
    const points = known.flatMap(({ then, repeat }) =>
      then.map((effect) => (effect.kind === 'score' ? Math.abs(effect.points) * (repeat ? length / 2 : 1) : 0)),
    );
    this.pointWorth = this.byDefault() ? TRIFLE : sides / Math.max(sides, sum(points));
    const stillToPlay = ARMY_AT_THE_END + ((1 - ARMY_AT_THE_END) * (this.turnsLeft - 1)) / Math.max(1, length - 1);
    const all = [...units.values()];
    this.unitWorth = (style.army * stillToPlay * sides) / sum(all.map((figure) => this.priceOf(figure)));
    for (const figure of all) {
      if (figure.status === 'destroyed') continue;
      const sign = this.isOwn(figure) ? -1 : Number(this.isEnemy(figure));
      this.bounties.set(figure.unit.id, sign * this.worthOfUnit(figure));
    }
    for (const rule of this.rules) this.want(rule, sum(rule.then.map((effect) => this.worthOfOutcome(effect))));
    this.wantMeans();
  }

  isOwn({ unit }: UnitState): boolean {
    return unit.side === this.side;
  }

  isEnemy({ unit }: UnitState): boolean {
    return areEnemies(this.game.state.scenario, this.side, unit.side);
  }

  bountyOn(id: string): number {
    return this.bounties.get(id) ?? 0;
  }

  /** Whether a unit's first shot would cost more than it could gain. */
  isHushed(id: string, gain: number): boolean {
    return (this.firstShots.get(id) ?? 0) < -gain;
  }

  addBounty(id: string, worth: number): void {
    addTo(this.bounties, id, worth);
  }

  /** Two aims that send the same units to the same place are one errand. */
  addErrand(errand: Omit<Errand, 'key'>): void {
    if (errand.units.length === 0) return;
    const key = keyOf(errand.target);
    const index = this.errands.findIndex(
      (other) => other.key === key && other.pays === errand.pays && String(other.units) === String(errand.units),
    );
    const twin = this.errands[index];
    if (!twin) this.errands.push({ ...errand, key });
    else this.errands[index] = { ...twin, worth: twin.worth + errand.worth, count: Math.max(twin.count, errand.count) };
  }

  /** What only leads to harm is not shunned so much that it keeps the side from what wins. */
  shun(place: Aims['shunned'][number]): void {
    const isIndirect = this.reading.size > 1 || this.granted.size > 0;
    this.shunned.push({ ...place, worth: place.worth * (isIndirect ? AT_A_REMOVE : place.worth <= -1 ? SUICIDE : 1) });
  }

  wantTrigger(id: string, worth: number): void {
    const rule = this.rules.find((one) => one.id === id && !one.objective);
    if (rule) this.want(rule, worth);
  }

  /** Wants the triggers that bring on, turn or remove what has been found to matter, and those that lead to them. */
  wantMeans(): void {
    for (let link = 0, isNew = true; link < LONGEST_CHAIN && isNew; link++) {
      isNew = false;
      for (const rule of this.rules) {
        const worth = Math.max(-1, Math.min(1, sum(rule.then.map((effect) => this.worthOfMeans(effect)))));
        const more = worth - (this.granted.get(rule) ?? 0);
        if (Math.abs(more) < TRIFLE) continue;
        this.granted.set(rule, worth);
        this.want(rule, more);
        isNew = true;
      }
    }
  }

  private isOpen(rule: MissionRule): boolean {
    const { state } = this.game;
    if (rule.objective) return rule.when === 'turnEnd' || !progressOf(state, rule.objective).met;
    const isPast = rule.if.some((part) => part.kind === 'turn' && state.turn > (part.atMost ?? Infinity));
    return canFire(this.game, rule) && !isPast;
  }

  /** Whether a trigger before it is sure to end the game whenever this one would fire. */
  private isForestalled(rule: MissionRule, before: readonly MissionRule[]): boolean {
    const isImplied = (part: MissionCondition): boolean =>
      (part.kind === 'fired' && holds(this.game, part)) ||
      rule.if.some(
        (own) => own.kind === part.kind && part.kind !== 'roll' && JSON.stringify(own) === JSON.stringify(part),
      );
    return before.some((other) => other.when === rule.when && endsGame(other) && other.if.every(isImplied));
  }

  /** What ends the game if nothing else has, whatever the points. */
  private byDefault(): Effect | undefined {
    return this.rules
      .flatMap((rule) => (rule.when === 'gameEnd' && rule.if.length === 0 ? rule.then : []))
      .find(({ kind }) => kind === 'win' || kind === 'draw');
  }

  /** Whether it would win if nothing more happened, as far as it may know. */
  private isAhead(): boolean {
    const { side, game } = this;
    const otherwise = this.byDefault();
    if (otherwise) return otherwise.kind === 'win' && otherwise.side === side;
    const pointsOf = (id: string): number => scoreOf(game.state, id, { secrets: side });
    return playingSides(game.state.scenario).every(({ id }) => id === side || pointsOf(id) < pointsOf(side));
  }

  private worthOfUnit(figure: UnitState): number {
    const { choices, pace } = this.seat.field.kitOf({ profile: profileOfUnit(this.game.state.scenario, figure.unit) });
    const isIdle = choices.length === 0 && pace === 0;
    return Math.min(DEAREST_UNIT, this.unitWorth * this.priceOf(figure)) * (isIdle ? IDLE : 1);
  }

  private priceOf({ unit }: UnitState): number {
    const { scenario } = this.game.state;
    return profileOfUnit(scenario, unit).points || POINTS_A_HEALTH * fullHealth(scenario, unit);
  }

  private worthOfOutcome(effect: Effect): number {
    if (effect.kind === 'win') return effect.side === this.side ? 1 : -1;
    if (effect.kind === 'score') return (effect.side === this.side ? 1 : -1) * effect.points * this.pointWorth;
    const otherwise = effect.kind === 'draw' && this.byDefault();
    return otherwise && otherwise.kind === 'win' ? -this.worthOfOutcome(otherwise) / 2 : 0;
  }

  private worthOfMeans(effect: Effect): number {
    const { state } = this.game;
    const gainOf = (figure: UnitState): number => this.worthOfUnit(figure) + (this.missed.get(figure.unit.id) ?? 0);
    if (effect.kind === 'remove' && effect.ids.length > 0)
      return sum(candidatesOf(state.scenario, effect).map(({ id }) => this.bountyOn(id)));
    if (effect.kind === 'join') {
      const turned = namedIn(state, effect.units).filter(
        (one) => one.status !== 'destroyed' && one.unit.side !== effect.side,
      );
      return sum(turned.map((one) => (effect.side === this.side ? gainOf(one) : -gainOf(one))));
    }
    if (effect.kind !== 'arrive') return 0;
    const named = namedIn(state, effect.units);
    const called = named.filter(({ status, unit }) => status === 'reserve' && !isDue(state, unit.id));
    const count = countOf(effect.count ?? 'all', named.length, 'atLeast');
    return sum(called.slice(0, count).map((one) => (this.isOwn(one) ? gainOf(one) : -gainOf(one))));
  }

  private want(rule: MissionRule, worth: number): void {
    if (worth === 0 || (worth < 0 && !this.style.plans) || this.reading.has(rule)) return;
    const { game, turnsLeft } = this;
    const { turn } = game.state;
    let wish: Wish = {
      worth,
      pays: rule.when === 'gameEnd' ? 'last' : rule.repeat ? 'each' : 'once',
      turns: turnsLeft,
    };
    for (const part of rule.if) {
      if (part.kind === 'roll') wish = { ...wish, worth: wish.worth * chanceOf(part.atLeast) };
      if (part.kind !== 'turn') continue;
      const wait = (part.atLeast ?? 1) - turn;
      wish = { ...wish, turns: Math.min(wish.turns, (part.atMost ?? Infinity) - turn + 1) };
      if (wait >= turnsLeft) return;
      if (wait > 0 && wish.pays === 'once') wish = { ...wish, pays: 'last' };
    }
    const unmet = rule.if.filter((part) => part.kind !== 'roll' && part.kind !== 'turn' && !holds(game, part));
    this.reading.add(rule);
    for (const part of rule.if) {
      const others = unmet.filter((other) => other !== part);
      const waits = others.some(({ kind }) => kind === 'fired') && part.kind !== 'fired';
      this.read(this, part, { ...wish, worth: (wish.worth * (waits ? WHILE_WAITING : 1)) / (1 + others.length / 2) });
    }
    this.reading.delete(rule);
  }
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export const addTo = (worths: Map<string, number>, id: string, worth: number): unknown =>
  worths.set(id, (worths.get(id) ?? 0) + worth);

const outlineKeys = new WeakMap<object, string>();

function keyOf(target: Target): string {
  if ('at' in target) return `${target.at} ${target.within} ${target.elevation}`;
  const { outline } = target;
  return `${outlineKeys.get(outline) ?? outlineKeys.set(outline, outline.join(' ')).get(outline)} ${target.elevation}`;
}
