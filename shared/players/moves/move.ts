import { enemiesOf } from '../../game/fighting';
import type { MoveOrder } from '../../game/moves';
import { bearing, distance, dot, heading, subtract, turnBetween } from '../../geometry/vector';
import { airborneStart } from '../../paths/route/flights';
import { paceOf } from '../../paths/route/onFoot';
import { solidsOverhead } from '../../rules/fantasy/takeoff/sweep';
import { diveAt } from '../../rules/fantasy/lowFlight';
import { STANCES } from '../../scenario/schema';
import { feetOf, headOver } from '../../table/altitude';
import type { Order } from '../../table/movementTypes';
import { loadOf, type Force } from '../aims/forces';
import type { Task } from '../aims/tasks';
import type { Plan } from '../plan';
import { depthIn, isIn } from '../tables/approach';
import type { Ground } from '../tables/ground';
import { stopOf, type Stop, type Ways } from '../tables/ways';
import { crowdAround, isCrowded } from './crowd';
import { confirm, ordersAlong, tryOrder, turnToward, type Confirmed } from './orders';
import { cutShort, pathOnward, pathTo, type Leg } from './path';
import { Rating, type Ending } from './rating';
import { Reach, type Outset } from './reach';

interface Option extends Ending {
  /** What it does for the unit's task, less what it costs to set out. */
  readonly progress: number;
  /** How he gets there: not at all, to the node, or by these legs. */
  readonly reach: Reach | null;
  readonly legs: Leg[] | null;
  /** NaN until it is rated. */
  score: number;
  charged: Force | null;
  confirmed: Confirmed | null;
}

/** The cm that are left of this turn's move. */
interface Allowance {
  readonly walk: number;
  readonly run: number;
  /** He may still get down after going so far; below 0 if he may not. */
  readonly down: number;
  readonly flight: number;
}

const MOST_TRIES = 6;
/** Of equal endings, he takes the one that is least trouble. */
const TROUBLE = 1e-7;
/** A hull is not turned for fewer degrees than this. */
const WORTH_TURNING = 20;
/** A place with no way on counts as this many turns further off than where he is. */
const DEAD_END = 3;

/** The choice of one unit's move. */
export class MoveChoice {
  private readonly ground: Ground;
  private readonly ways: Ways;
  private readonly task: Task | undefined;
  private readonly enemies: string[];
  private readonly allowance: Allowance;
  private readonly rating: Rating;
  private readonly options: Option[] = [];
  private readonly gone: number;
  private readonly shunned: Plan['aims']['shunned'];

  constructor(
    private readonly plan: Plan,
    private readonly unit: Force,
  ) {
    const { game, field } = plan.seat;
    this.ground = field.groundWithout(game.state.destroyedPieces);
    this.ways = this.ground.waysFor(unit.kit);
    this.task = plan.tasks.of(unit.id);
    this.enemies = enemiesOf(game, unit.id);
    this.gone = game.state.units.get(unit.id)!.thisTurn.move?.distance ?? 0;
    this.shunned = plan.aims.shunned.filter(({ units }) => units.includes(unit.id));
    this.allowance = this.allowanceLeft();
    const { walk, run, flight } = this.allowance;
    this.rating = new Rating(plan, this.ground, this.ways, unit, Math.max(walk, run, flight));
  }

  /** The best move that the referee allows; `null` if that is to stay as he is. */
  best(): MoveOrder | null {
    this.offerStaying();
    if (this.allowance.walk > 0 || this.allowance.run > 0) this.offerWalks();
    if (this.allowance.flight > 0) this.offerFlights();
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const option = this.bestOption();
      if (!option) break;
      const confirmed = option.confirmed ?? this.confirm(option);
      if (confirmed) return this.finished(confirmed);
      option.score = -Infinity;
    }
    const staying = this.options.find((option) => option.confirmed && option.score > -Infinity);
    return staying ? this.finished(staying.confirmed!) : null;
  }

  private allowanceLeft(): Allowance {
    const { game } = this.plan.seat;
    const { id, figure, kit } = this.unit;
    const { traits, paces } = kit;
    const { thisTurn, ran, ranLastTurn } = game.state.units.get(id)!;
    const { move, die = 1 } = thisTurn;
    const { hasTricks } = this.plan.style;
    const unit = traits.moves === 'steps' ? game.world.options.stepLength : 1;
    const hasFlown = figure.flight !== 'ground' || !!move?.orders.some((order) => 'flight' in order);
    const lost = loadOf(game, figure);
    const left = (allowance: number): number =>
      allowance - lost - (!move ? 0 : unit > 1 && !hasFlown ? move.distance : move.spent * unit);
    const onFoot = (run: boolean): number =>
      left(paceOf(game.world, { ...figure, stance: 'standing' }, die, run).allowance);
    const isHeld = this.enemies.length > 0 && !(hasTricks && this.partingLoss() < Infinity);
    // One who has moved and got down has no way to rise.
    const walks = traits.walks && !hasFlown && !isHeld && (this.gone === 0 || figure.stance === 'standing');
    const flies = traits.flies && (hasFlown || this.gone === 0);
    return {
      walk: walks && !ran ? onFoot(false) : 0,
      run: walks && traits.runs && (ran || (hasTricks && !ranLastTurn)) ? onFoot(true) : 0,
      down: walks && traits.getsDown && hasTricks && !ran && this.enemies.length === 0 ? left(paces.walks / 2) : -1,
      flight: flies ? left(paces.flights) : 0,
    };
  }

  /** What the blows that he takes in breaking off will cost. */
  private partingLoss(): number {
    const { plan, unit } = this;
    return this.enemies.reduce((loss, id) => {
      const blows = plan.seat.field
        .kitOf(plan.seat.game.world.figure(id))
        .armsAgainst(unit.kit)
        .find(({ attack }) => attack === 'melee');
      return loss + (blows ? Math.max(0, -unit.bounty) * blows.shareOf(blows.bestHits, unit.health) : Infinity);
    }, 0);
  }

  private progressAt(stop: Stop, cm: number): number {
    const { task, unit } = this;
    let worth = 0;
    // Deeper is worse, so that he makes for the edge of a place that is too wide to leave at once.
    for (const { target, worth: loss } of this.shunned)
      if (isIn(target, unit.figure, stop)) worth += loss * (1 + depthIn(target, stop.at) / 100);
    if (!task) return worth;
    const left = Math.min(cm, task.left + DEAD_END * unit.kit.pace);
    if (left === 0) worth += task.prize / (task.centre ? 1 + distance(stop.at, task.centre) / 100 : 1);
    return worth - task.pull * left - (left > 0 && left > task.spare ? task.forfeit : 0);
  }

  private offer(
    stop: Stop & { feet: number },
    node: number,
    cost: number,
    progress: number,
    reach: Reach | null,
    legs: Leg[] | null = null,
  ): void {
    const { allowance, unit, options } = this;
    const { at, feet, flight } = stop;
    const isWalk = reach?.mode === 'walks';
    const run = isWalk && cost > allowance.walk;
    const unspent = isWalk
      ? Math.max(0, (allowance.run || allowance.walk) - cost)
      : reach
        ? 0
        : Math.max(allowance.walk, allowance.run);
    const own = unit.kit.traits.getsDown ? STANCES.indexOf(unit.figure.stance) : 0;
    const mayGetDown = cost <= allowance.down && this.rating.hasShooters;
    const [first, last] = mayGetDown ? [0, STANCES.length - 1] : reach ? [0, 0] : [own, own];
    for (let stance = first; stance <= last; stance++) {
      const trouble = TROUBLE * (cost + (stance === own ? 0 : 1));
      const moved = this.gone + cost;
      options.push({
        at,
        feet,
        flight,
        node,
        stance,
        moved,
        unspent,
        run,
        progress: progress - trouble,
        reach,
        legs,
        score: NaN,
        charged: null,
        confirmed: null,
      });
    }
  }

  private offerStaying(): void {
    const { unit, task, ground } = this;
    const { figure } = unit;
    const node = ground.nodeOf(unit.kit, figure);
    const isOnNode = node >= 0 && distance(this.ways.nodes[node]!.at, figure.at) === 0;
    const stop = { ...stopOf(figure), feet: feetOf(ground.world, figure) };
    this.offer(stop, isOnNode ? node : -1, 0, this.progressAt(stop, task?.left ?? 0), null);
  }

  private offerWalks(): void {
    const { plan, unit, ways, allowance, enemies } = this;
    const { figure, kit } = unit;
    const most = Math.max(allowance.walk, allowance.run);
    const isBusy = (id: string): boolean => plan.isBusy(id) || enemies.includes(id);
    const crowd = crowdAround(plan.seat.game.world, figure, most + ways.places.range, isBusy);
    const node = this.ground.nodeOf(kit, figure);
    const isOnNode = node >= 0 && distance(ways.nodes[node]!.at, figure.at) === 0;
    const outset = { legs: [stopOf(figure)], cost: 0, ...(isOnNode && { node }) };
    const climbPrice = kit.traits.helps ? kit.paces.walks / 2 : 0;
    const reach = new Reach(ways, 'walks', [outset], crowd, most + ways.places.spacing, climbPrice);
    this.offerAll(reach, most, enemies.length > 0 ? this.partingLoss() : 0);
  }

  private offerFlights(): void {
    const { world } = this.plan.seat.game;
    const { figure } = this.unit;
    const { ways, allowance } = this;
    const outsets: Outset[] = [];
    const then = (stop: Stop): Outset => {
      const { legs, cost } = outsets.at(-1) ?? { legs: [stopOf(figure)], cost: 0 };
      const { flight } = legs.at(-1)!;
      const isStart = outsets.length === 0 && flight !== 'ground';
      outsets.push(
        isStart ? { legs: [stop], cost } : { legs: [...legs, stop], cost: cost + ways.levelCost(flight, stop.flight) },
      );
      return outsets.at(-1)!;
    };
    const { at } = figure;
    if (figure.traits.flies === 'course') then({ at, level: 0, flight: 'flying' });
    else if (figure.flight === 'high') {
      then({ at, level: 0, flight: 'high' });
      const { perch, bars } = diveAt(world, figure, at);
      if (bars.length === 0) then({ at, level: ways.perchOver(perch), flight: 'low' });
    } else {
      const start = airborneStart(world, figure);
      if (!start) return;
      then({ ...start, flight: 'low' });
      const isSkyOpen = solidsOverhead(world, figure, start.at, headOver(figure.profile, start.level)).length === 0;
      if (isSkyOpen) then({ at: start.at, level: 0, flight: 'high' });
    }
    const crowd = crowdAround(world, figure, allowance.flight, () => true);
    this.offerAll(
      new Reach(ways, 'flights', outsets, crowd, allowance.flight + ways.places.spacing, 0),
      allowance.flight,
      0,
    );
  }

  /** An aircraft cannot land in the turn in which it takes off. */
  private get staysAloft(): boolean {
    const { figure, id } = this.unit;
    const { from = figure } = this.plan.seat.game.state.units.get(id)!.thisTurn.move ?? {};
    return figure.traits.flies === 'course' && (from.flight === 'ground' || figure.flight === 'ground');
  }

  private offerAll(reach: Reach, most: number, loss: number): void {
    const { task, unit, allowance, staysAloft } = this;
    const { figure } = unit;
    const { nodes } = this.ways;
    const ahead = heading(figure.facing);
    let [furthest, least] = [-1, Infinity];
    for (const index of reach.found) {
      const node = nodes[index]!;
      const left = task ? task.approach.cost[index]! : 0;
      let cost = reach.cost[index]!;
      // A runner's climb costs half of a doubled allowance.
      if (cost > allowance.walk) cost += reach.climbs[index]! * reach.climbPrice;
      const isBehind = figure.traits.flies === 'course' && dot(subtract(node.at, figure.at), ahead) < 0;
      if (isBehind) cost += 2 * figure.profile.baseRadius;
      const isBarred = (staysAloft && node.flight === 'ground') || isCrowded(reach.crowd, node);
      if (left + 0.5 * cost < least && !(staysAloft && node.flight === 'ground'))
        [furthest, least] = [index, left + 0.5 * cost];
      if (cost > most || !node.rests || isBarred || cost === 0) continue;
      this.offer(node, index, cost, this.progressAt(node, left) - loss, reach);
    }
    if (!task || furthest < 0 || task.left === 0) return;
    // A walk out must end on a place that is known to allow the take-off.
    for (
      let node = furthest;
      node >= 0 && reach.mode === 'walks' && figure.traits.flies;
      node = task.approach.next[node]!
    )
      if (nodes[node]!.flight !== 'ground') return;
    for (const cm of reach.mode === 'flights' ? [most] : [allowance.walk, allowance.run])
      if (cm > 0) this.offerDash(reach, furthest, cm, loss);
  }

  /** The places lie some cm apart, so the whole of an allowance, and a small target, need a path of their own. */
  private offerDash(reach: Reach, node: number, cm: number, loss: number): void {
    const { unit, ways } = this;
    const { approach, target } = this.task!;
    const { world } = this.plan.seat.game;
    const { figure } = unit;
    const path = pathOnward(reach, node, approach, cm, target && { target, world, mover: figure });
    if (this.staysAloft && path.at(-1)!.flight === 'ground') path.pop();
    const { legs, cost } = cutShort(reach, path, cm, reach.climbPrice * (cm > this.allowance.walk ? 2 : 1));
    const end = legs.at(-1)!;
    if (legs.length < 2 || (cm === this.allowance.run && cost <= this.allowance.walk)) return;
    const near = ways
      .near(end, 1.5 * ways.places.spacing)
      .filter((index) => Math.abs(ways.nodes[index]!.level - end.level) < 1);
    const byNodes = Math.min(...near.map((index) => approach.cost[index]! + distance(ways.nodes[index]!.at, end.at)));
    const byCost = approach.cost[node]! + reach.cost[node]! - cost;
    const left =
      target && isIn(target, figure, end)
        ? 0
        : Math.max(target ? 0.1 : 0, Math.min(byNodes, Math.max(byCost, byNodes - ways.places.spacing)));
    const feet = feetOf(world, { ...figure, at: end.at, elevation: end.level, flight: end.flight });
    this.offer({ ...end, feet }, -1, cost, this.progressAt(end, left) - loss, reach, legs);
  }

  private bestOption(): Option | undefined {
    const { options, rating, task } = this;
    let best: Option | undefined;
    let most = -Infinity;
    // Staying comes first and the dashes last, and they set a bar that spares most of the others a rating.
    for (let count = 0; count < options.length; count++) {
      const option = options[count && options.length - count]!;
      if (Number.isNaN(option.score)) {
        if (option.progress + rating.most + (task?.quarry ? task.pull * this.ways.places.range : 0) <= most) continue;
        option.score = option.progress + rating.of(option, task?.quarry);
        option.charged = rating.charged;
        if (option.charged && option.charged.id === task?.quarry) option.score += task.pull * this.ways.places.range;
      }
      if (option.score > most) [best, most] = [option, option.score];
    }
    return best;
  }

  /** Puts an option to the referee. If it ends otherwise than was thought, it becomes another option. */
  private confirm(option: Option): Confirmed | null {
    const { game } = this.plan.seat;
    const { id, figure } = this.unit;
    const { reach, charged } = option;
    const legs = option.legs ?? (reach ? pathTo(reach, option.node) : []);
    const stance = STANCES[option.stance]!;
    const way = ordersAlong(game.world, figure, legs).orders;
    const lunges = charged && option.unspent > 0 && (reach || !this.enemies.length);
    if (lunges) way.push({ to: charged.figure.at });
    const getsDown = figure.traits.getsDown;
    const first: Order[] = getsDown && figure.stance !== 'standing' && way.length > 0 ? [{ stance: 'standing' }] : [];
    const last: Order[] = getsDown && stance !== (way.length > 0 ? 'standing' : figure.stance) ? [{ stance }] : [];
    const lunge = lunges
      ? distance(option.at, charged.figure.at) -
        this.unit.kit.girth -
        charged.kit.girth -
        game.world.options.engageDistance
      : 0;
    const run = option.run || this.allowance.walk === 0 || option.moved - this.gone + lunge > this.allowance.walk;
    const order = {
      unit: id,
      orders: [...first, ...way, ...last],
      ...(run && way.length > 0 && this.allowance.run > 0 && { run: true }),
      ...(reach?.mode === 'walks' && this.enemies.length > 0 && { breakOff: true }),
    };
    const confirmed = confirm(game, figure, order, option.legs !== null);
    if (!confirmed) return null;
    const { end, engages, distance: moved } = confirmed.verdict;
    const slip = distance(end.at, option.at);
    if (order.orders.length === 0 || (engages !== null ? charged : slip < 1)) return confirmed;
    const stop = { ...stopOf({ ...figure, ...end }), feet: feetOf(game.world, { ...figure, ...end }) };
    const lost = this.task
      ? this.task.pull * slip +
        (this.task.target &&
        isIn(this.task.target, figure, { ...stop, at: option.at }) &&
        !isIn(this.task.target, figure, stop)
          ? this.task.prize
          : 0)
      : 0;
    this.options.push({
      ...option,
      ...stop,
      node: -1,
      moved,
      unspent: 0,
      progress: option.progress - lost,
      score: NaN,
      confirmed,
    });
    return null;
  }

  /** A hull ends with its front to the enemy, and anyone else facing the way that he went. */
  private finished({ order, verdict }: Confirmed): MoveOrder | null {
    const { game } = this.plan.seat;
    const { figure } = this.unit;
    const { end, engages, track } = verdict;
    const { hasHull } = figure.traits;
    const before = track.findLast(({ at }) => distance([at[0], at[1]], end.at) > 1)?.at;
    const facing = hasHull
      ? this.plan.style.hasTricks
        ? this.rating.facingFrom(end.at)
        : undefined
      : before && bearing([before[0], before[1]], end.at);
    const isAskew =
      facing !== undefined && engages === null && Math.abs(turnBetween(end.facing, facing)) > WORTH_TURNING;
    const turn = isAskew ? turnToward(game.world, figure, verdict, facing) : [];
    const turned = { ...order, orders: [...order.orders, ...turn] };
    const isSure = turn.length === 0 || !(figure.profile.parts?.length || hasHull);
    const word = !isSure && tryOrder(game, turned);
    const chosen = !word || (word.legal && word.engages === null) ? turned : order;
    return chosen.orders.length > 0 ? chosen : null;
  }
}
