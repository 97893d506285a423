import { enemiesOf } from '../../game/fighting';
import type { MoveOrder } from '../../game/moves';
import { bearing, distance, lerp, roundPoint, type Point } from '../../geometry/vector';
import { DECIMALS } from '../../paths/route/plan';
import { STANCES } from '../../scenario/schema';
import { feetOf } from '../../table/altitude';
import { engagedEnemies } from '../../table/engagement';
import type { Order } from '../../table/movementTypes';
import type { Force } from '../aims/forces';
import type { Plan } from '../plan';
import { stopOf } from '../tables/ways';
import { allowanceOf, type Allowance } from './allowance';
import { isCrowded } from './crowd';
import { Options, type Option } from './options';
import { confirm, ordersAlong, turnToward, type Confirmed } from './orders';
import { pathTo, type Leg } from './path';
import { Rating } from './rating';

/** The most options that are put to the referee. */
const MOST_TRIES = 5;
/** A move that ends within this many cm of where it was meant to is the same option. */
const SLIP = 0.5;
/** One who joins a melee ends this many cm inside the engage distance. */
const WELL_WITHIN = 0.05;

/** A charge goes toward `aim`, and should come to its `end` after some cm. */
interface Lunge {
  readonly cm: number;
  readonly end: Point;
  readonly aim: Point;
}

/** The choice of one unit's move: the options are rated from the tables, and the best is put to the referee. */
export class MoveChoice {
  private readonly enemies: string[];
  private readonly allowance: Allowance;
  private readonly rating: Rating;
  readonly options: Options;
  /** What it is worth to come to grips with the quarry of a hunt. */
  private readonly catching: number;

  constructor(
    private readonly plan: Plan,
    private readonly unit: Force,
  ) {
    const { game, field } = plan.seat;
    const ground = field.groundWithout(game.state.destroyedPieces);
    const ways = ground.waysFor(unit.kit);
    this.enemies = enemiesOf(game, unit.id);
    const { walk, run, flight } = (this.allowance = allowanceOf(plan, unit, this.enemies));
    this.rating = new Rating(plan, ground, ways, unit, Math.max(walk, run, flight));
    this.options = new Options(plan, ground, unit, this.allowance, this.enemies, this.rating);
    const { task } = this.options;
    this.catching = task?.quarry ? task.pull * ways.places.range : 0;
  }

  /** The best move that the referee allows; `null` if that is to stay as he is. */
  best(): MoveOrder | null {
    for (let tries = 0, option; tries < MOST_TRIES && (option = this.bestOption());) {
      const lunge = this.lungeOf(option);
      const isCrowdedOut =
        lunge && lunge.cm > 0 && option.reach && isCrowded(option.reach.crowd, { ...option, at: lunge.end });
      const confirmed = !isCrowdedOut && (option.confirmed ?? this.tryOut(option));
      if (confirmed) return confirmed.order.orders.length > 0 ? confirmed.order : null;
      if (!isCrowdedOut) tries++;
      // A place may be worth having though no charge can be made from it.
      if (lunge) this.options.all.push({ ...option, unspent: 0, score: NaN });
      option.score = -Infinity;
    }
    return this.options.all.find(({ confirmed }) => confirmed)?.confirmed!.order ?? null;
  }

  private bestOption(): Option | undefined {
    const { rating, catching } = this;
    const { all, task } = this.options;
    let best: Option | undefined;
    let most = -Infinity;
    // Staying and the dashes set a bar that spares most of the others a rating.
    for (let count = 0; count < all.length; count++) {
      const option = all[count && all.length - count]!;
      if (Number.isNaN(option.score)) {
        if (option.progress + rating.mostFor(option) + catching <= most) continue;
        option.score = option.progress + rating.of(option, task?.quarry);
        option.charged = rating.charged;
        if (option.charged && option.charged.id === task?.quarry) option.score += catching;
      }
      if (option.score > most) {
        best = option;
        most = option.score;
      }
    }
    return best;
  }

  /** The last leg of an option's charge; `null` if he need not go on. */
  private lungeOf({ charged, unspent, reach, at }: Option): Lunge | null {
    if (!charged || unspent === 0 || (!reach && this.enemies.length > 0)) return null;
    const { game } = this.plan.seat;
    const { kit } = this.unit;
    const apart = distance(at, charged.figure.at);
    // An enemy who is fighting somebody else does not stop him, so he must stop himself.
    const joins = engagedEnemies(game.world, charged.figure).length > 0;
    const bodies = joins
      ? kit.profile.baseRadius + charged.kit.profile.baseRadius - WELL_WITHIN
      : kit.girth + charged.kit.girth;
    const cm = apart - bodies - game.world.options.engageDistance;
    if (joins && cm <= 0) return null;
    const end = roundPoint(lerp(at, charged.figure.at, cm / apart), DECIMALS);
    return { cm, end, aim: joins ? end : charged.figure.at };
  }

  /** A hull ends with its front to the enemy, and anyone else facing the way that he went. */
  private facingFor({ at, charged }: Option, legs: readonly Leg[]): number | undefined {
    if (this.unit.kit.traits.hasHull) return this.plan.style.hasTricks ? this.rating.facingFrom(at) : undefined;
    const before = legs.findLast((leg) => distance(leg.at, at) > 1);
    return before && !charged ? bearing(before.at, at) : undefined;
  }

  private orderFor(option: Option): { order: MoveOrder; turn: Order[] } {
    const { world } = this.plan.seat.game;
    const { allowance } = this;
    const { id, figure } = this.unit;
    const { reach } = option;
    const legs = option.legs ?? (reach ? pathTo(reach, option.node) : []);
    const { orders: way, facing } = ordersAlong(world, figure, legs);
    const lunge = this.lungeOf(option);
    if (lunge) way.push({ to: lunge.aim });
    const stance = figure.traits.getsDown ? STANCES[option.stance]! : figure.stance;
    const onTheWay = way.length > 0 && figure.traits.getsDown ? 'standing' : figure.stance;
    const rise: Order[] = onTheWay === figure.stance ? [] : [{ stance: onTheWay }];
    const getDown: Order[] = stance === onTheWay ? [] : [{ stance }];
    const runs =
      way.length > 0 && allowance.run > 0 && option.moved - allowance.gone + (lunge?.cm ?? 0) > allowance.walk;
    const wanted = this.facingFor(option, legs);
    return {
      order: {
        unit: id,
        orders: [...rise, ...way, ...getDown],
        ...(runs && { run: true }),
        ...(reach?.mode === 'walks' && this.enemies.length > 0 && { breakOff: true }),
      },
      turn: wanted === undefined ? [] : turnToward(world, { ...figure, facing }, option, wanted),
    };
  }

  /** Puts an option to the referee. If it ends otherwise than was thought, it becomes another option. */
  tryOut(option: Option): Confirmed | null {
    const { game } = this.plan.seat;
    const { options } = this;
    const { figure } = this.unit;
    const { order, turn } = this.orderFor(option);
    const confirmed = confirm(game, figure, order, turn, option.legs !== null);
    if (!confirmed?.verdict) return confirmed;
    const { end, engages, distance: moved } = confirmed.verdict;
    const meant = this.lungeOf(option)?.aim ?? option.at;
    if (engages === null ? distance(end.at, meant) < SLIP : option.charged) return confirmed;
    const there = { ...figure, ...end };
    const stop = stopOf(there);
    const progress = options.progressAt(stop, options.leftAt(stop)) - (order.breakOff ? this.allowance.partingLoss : 0);
    const feet = feetOf(game.world, there);
    options.all.push({ ...option, ...stop, feet, node: -1, moved, unspent: 0, progress, score: NaN, confirmed });
    return null;
  }
}
