import { add, distance, dot, heading, scale, subtract, TOUCH } from '../../geometry/vector';
import { STANCES } from '../../scenario/schema';
import { feetOf } from '../../table/altitude';
import type { Aims } from '../aims/aims';
import type { Force } from '../aims/forces';
import type { Task } from '../aims/errands';
import type { Plan } from '../plan';
import { depthIn, isIn } from '../tables/approach';
import type { Ground } from '../tables/ground';
import { stopOf, type Stop, type Ways } from '../tables/ways';
import type { Allowance } from './allowance';
import { crowdAround, isCrowded } from './crowd';
import type { Confirmed } from './orders';
import { outsetsByAir } from './outsets';
import { cutShort, pathOnward, type Leg } from './path';
import type { Ending, Rating } from './rating';
import { Reach } from './reach';

export interface Option extends Ending {
  /** What it does for the unit's task, less what it costs to set out. */
  readonly progress: number;
  /** How he gets there: not at all, by the way to the node, or by these legs. */
  readonly reach: Reach | null;
  readonly legs: Leg[] | null;
  /** NaN until it is rated. */
  score: number;
  charged: Force | null;
  confirmed: Confirmed | null;
}

/** Of equal endings, he takes the one that is least trouble. */
const TROUBLE = 1e-7;
/** A place with no way on counts as this many turns further off than where he is. */
const DEAD_END = 3;
/** A cm nearer the middle of a place that is wanted, or the edge of one that is shunned, adds this share. */
const SLOPE = 0.01;
/** A dash that would end on another figure is shortened by this many cm at a time. */
const STEP_BACK = 0.5;

/** The ways in which one unit can end its move, each with what it does for the unit's task. */
export class Options {
  /** Staying comes first, and the dashes last. */
  readonly all: Option[] = [];
  readonly task: Task | undefined;
  private readonly ways: Ways;
  private readonly shunned: Aims['shunned'];
  /** An aircraft cannot land in the turn in which it takes off. */
  private readonly staysAloft: boolean;

  constructor(
    private readonly plan: Plan,
    private readonly ground: Ground,
    private readonly unit: Force,
    private readonly allowance: Allowance,
    enemies: readonly string[],
    private readonly rating: Pick<Rating, 'hasShooters' | 'facingFrom'>,
  ) {
    const { state, world } = plan.seat.game;
    const { id, figure, kit } = unit;
    const ways = (this.ways = ground.waysFor(kit));
    const { spacing, range } = ways.places;
    this.task = plan.tasks.of(id);
    this.shunned = plan.aims.shunned.filter(({ units }) => units.includes(id));
    const { from = figure } = state.units.get(id)!.thisTurn.move ?? {};
    this.staysAloft = kit.traits.flies === 'course' && [from.flight, figure.flight].includes('ground');

    const near = ground.nodeOf(kit, figure);
    const node = near >= 0 && distance(ways.nodes[near]!.at, figure.at) === 0 ? near : undefined;
    const here = stopOf(figure);
    this.offer(here, feetOf(ground.world, figure), node ?? -1, 0, this.progressAt(here, this.task?.left ?? 0), null);

    // A reach goes a little too far, so that a dash has a place to head for.
    const onFoot = Math.max(allowance.walk, allowance.run);
    if (onFoot > 0) {
      const crowd = crowdAround(
        world,
        figure,
        onFoot + range,
        (other) => plan.isBusy(other) || enemies.includes(other),
      );
      const climbPrice = kit.traits.helps ? kit.paces.walks / 2 : 0;
      const reach = new Reach(ways, 'walks', [{ legs: [here], cost: 0, node }], crowd, onFoot + spacing, climbPrice);
      this.offerAll(reach, onFoot, allowance.partingLoss);
      if (!this.task) this.offerRetreat(reach, onFoot);
    }
    if (allowance.flight > 0) {
      const crowd = crowdAround(world, figure, allowance.flight, () => true);
      const outsets = outsetsByAir(world, ways, figure);
      this.offerAll(new Reach(ways, 'flights', outsets, crowd, allowance.flight + spacing, 0), allowance.flight, 0);
    }
  }

  /** What it is worth to be at a stop, with some cm of the task still to go. */
  progressAt(stop: Stop, cm: number): number {
    const { task, unit } = this;
    let worth = 0;
    for (const { target, worth: loss } of this.shunned)
      if (isIn(target, unit.figure, stop)) worth += loss * (1 + SLOPE * depthIn(target, stop.at));
    if (!task) return worth;
    const left = Math.min(cm, task.left + DEAD_END * unit.kit.pace);
    if (left === 0) return worth + task.prize / (task.centre ? 1 + SLOPE * distance(stop.at, task.centre) : 1);
    return worth - task.pull * left - (left > task.spare ? task.forfeit : 0);
  }

  /** The cm of the task that are left at a stop between the nodes, but not less than `least`. */
  leftAt(stop: Stop, least = Infinity): number {
    const { ways, task } = this;
    if (!task || (task.target && isIn(task.target, this.unit.figure, stop))) return 0;
    const { spacing } = ways.places;
    let left = Infinity;
    for (const index of ways.near(stop, 1.5 * spacing)) {
      const { at, level } = ways.nodes[index]!;
      if (Math.abs(level - stop.level) < 1) left = Math.min(left, task.approach.cost[index]! + distance(at, stop.at));
    }
    // By way of a node is a detour, of up to a spacing.
    return Math.max(task.target ? 0.1 : 0, Math.min(left, Math.max(least, left - spacing)));
  }

  private offer(
    stop: Stop,
    feet: number,
    node: number,
    cost: number,
    progress: number,
    reach: Reach | null,
    legs: Leg[] | null = null,
  ): void {
    const { allowance, unit } = this;
    const { at, level, flight } = stop;
    const isOnFoot = reach?.mode !== 'flights';
    const run = isOnFoot && cost > allowance.walk;
    const unspent = isOnFoot ? Math.max(0, (allowance.run || allowance.walk) - cost) : 0;
    const moved = allowance.gone + cost;
    const own = unit.kit.traits.getsDown ? STANCES.indexOf(unit.figure.stance) : 0;
    const mayGetDown = cost <= allowance.down && this.rating.hasShooters;
    const last = mayGetDown ? STANCES.length - 1 : reach ? 0 : own;
    for (let stance = mayGetDown ? 0 : last; stance <= last; stance++) {
      const trouble = TROUBLE * (cost + (stance === own ? 0 : 1));
      // Spelt out, as options of one shape keep the loops over them fast.
      this.all.push({
        at,
        level,
        flight,
        feet,
        node,
        stance,
        moved,
        unspent,
        run,
        reach,
        legs,
        progress: progress - trouble,
        score: NaN,
        charged: null,
        confirmed: null,
      });
    }
  }

  private offerAll(reach: Reach, most: number, loss: number): void {
    const { task, allowance, staysAloft } = this;
    const { at, facing, traits, profile } = this.unit.figure;
    const { nodes } = this.ways;
    const ahead = traits.flies === 'course' && heading(facing);
    let furthest = -1;
    let least = Infinity;
    for (const index of reach.found) {
      const node = nodes[index]!;
      if (staysAloft && node.flight === 'ground') continue;
      const left = task ? task.approach.cost[index]! : 0;
      let cost = reach.cost[index]!;
      // A runner's climb costs half of a doubled allowance, and an aircraft must bank to go back.
      if (cost > allowance.walk) cost += reach.climbs[index]! * reach.climbPrice;
      if (ahead && dot(subtract(node.at, at), ahead) < 0) cost += 2 * profile.baseRadius;
      if (left + cost / 2 < least) {
        furthest = index;
        least = left + cost / 2;
      }
      if (cost > 0 && cost <= most && node.rests && !isCrowded(reach.crowd, node))
        this.offer(node, node.feet, index, cost, this.progressAt(node, left) - loss, reach);
    }
    if (!task || furthest < 0 || task.left === 0) return;
    if (reach.mode === 'flights') return this.offerDashes(reach, furthest, [most], loss);
    // A walk out must end on a place that is known to allow the take-off.
    for (let node = furthest; node >= 0 && traits.flies; node = task.approach.next[node]!)
      if (nodes[node]!.flight !== 'ground') return;
    // One who is after an enemy may go just so far that he can still get down to shoot.
    const halt = task.target ? 0 : allowance.down;
    this.offerDashes(reach, furthest, [halt, allowance.walk, allowance.run], loss);
  }

  /** One with nothing to do may go straight away from the worst of the enemy, as far as he can. */
  private offerRetreat(reach: Reach, cm: number): void {
    const here = stopOf(this.unit.figure);
    const toEnemy = this.rating.facingFrom(here.at);
    if (toEnemy === undefined) return;
    const end = { ...here, at: add(here.at, scale(heading(toEnemy), TOUCH - cm)) };
    if (this.ways.climbsBetween(here, end) !== 0) return;
    this.offer(end, end.level, -1, cm, this.progressAt(end, 0) - this.allowance.partingLoss, reach, [here, end]);
  }

  /** The places lie some cm apart, so the whole of an allowance, and a small target, need a path of their own. */
  private offerDashes(reach: Reach, node: number, allowances: readonly number[], loss: number): void {
    const { approach, target } = this.task!;
    const { world } = this.plan.seat.game;
    const { figure } = this.unit;
    const path = pathOnward(reach, node, approach, Math.max(...allowances), target && { target, world, mover: figure });
    if (this.staysAloft && path.at(-1)!.flight === 'ground') path.pop();
    for (const cm of allowances.filter((one) => one > 0)) {
      const climbPrice = reach.climbPrice * (cm > this.allowance.walk ? 2 : 1);
      let dash = cutShort(reach, path, cm, climbPrice);
      while (!dash.isWhole && dash.legs.length > 1 && isCrowded(reach.crowd, dash.legs.at(-1)!))
        dash = cutShort(reach, path, dash.cost - STEP_BACK, climbPrice);
      const { legs, cost, isWhole } = dash;
      const end = legs.at(-1)!;
      if (legs.length < 2 || (end.flight !== 'ground' && isCrowded(reach.crowd, end))) continue;
      // To go the whole allowance along the best way is no worse than to stop on any node.
      let left = this.leftAt(end, approach.cost[node]! + reach.cost[node]! - cost);
      for (const one of cost < cm ? [] : reach.found)
        if (reach.cost[one]! <= cm && approach.cost[one]! > 2 * TOUCH)
          left = Math.min(left, approach.cost[one]! - TOUCH);
      const feet = feetOf(world, { ...figure, at: end.at, elevation: end.level, flight: end.flight });
      this.offer(end, feet, -1, cost, this.progressAt(end, left) - loss, reach, legs);
      if (isWhole) return;
    }
  }
}
