import { bearing, distance, type Point } from '../../geometry/vector';
import { ARCS } from '../../rules/common/combat';
import { arcAt } from '../../rules/robogear/arc';
import { STANCES } from '../../scenario/schema';
import { STATURE } from '../../table/altitude';
import type { Force } from '../aims/forces';
import type { Plan } from '../plan';
import type { Ground } from '../tables/ground';
import { MOVED, type Arm } from '../tables/kits';
import { postAt, VIEW, type Post } from '../tables/views';
import type { Stop, Ways } from '../tables/ways';

/** A way to end a move. */
export interface Ending extends Stop {
  readonly feet: number;
  /** Its node, or -1 for a spot between them. */
  readonly node: number;
  /** An index into `STANCES`. */
  readonly stance: number;
  /** The cm gone, and those that a charge could still add. */
  readonly moved: number;
  readonly unspent: number;
  readonly run: boolean;
}

/** One of the enemy's attacks, as the share of the unit's life that it takes. */
interface Threat {
  readonly arm: Arm;
  readonly still: number;
  readonly moving: number;
  readonly inCover: number;
}

interface Opponent {
  readonly foe: Force;
  readonly post: Post;
  readonly row: Uint8Array;
  /** Beyond this gap neither can touch the other. */
  readonly far: number;
  /** The unit's attacks on him, but for a melee, and what each hit is worth. */
  readonly arms: readonly Arm[];
  readonly hasArcs: boolean;
  /** What a melee with him is worth, if there can be one. */
  readonly melee: number | null;
  readonly threats: readonly Threat[];
  /** The chance that he picks this unit among all that he might attack. */
  readonly focus: number;
}

const MOST_OPPONENTS = 12;
/** A melee goes on in the enemy's turn, so it is worth more than one exchange. */
const EXCHANGES = 1.5;
/** The chance that an enemy who does not see a place finds a spot from which he does. */
const FLUSHED_OUT = 0.3;
/** The chance that a shot at one who is only glimpsed can be made. */
const GLIMPSE = 0.6;
/** What a roar is worth, as a share of the bounties on those who run. */
export const ROAR_WORTH = 0.12;

/** Rates the endings of one unit's move by the harm that he can do from there, and the harm that he risks. */
export class Rating {
  /** The enemy whom the ending last rated charges, if it does. */
  charged: Force | null = null;
  readonly hasShooters: boolean;
  private readonly opponents: Opponent[];
  private readonly life: number;
  private readonly caution: number;
  private readonly best: Float64Array;
  /** The most that each kind of attack can be worth, wherever the move ends. */
  private readonly most: { melee: number; shots: number; powers: number };

  constructor(
    private readonly plan: Plan,
    private readonly ground: Ground,
    private readonly ways: Ways,
    private readonly unit: Force,
    cm: number,
  ) {
    this.life = plan.isLastWord ? 0 : Math.max(0, -unit.bounty);
    this.caution = plan.cautionOf(unit.id);
    const { at } = unit.figure;
    const weightOf = (foe: Force): number => distance(foe.figure.at, at) - foe.kit.reach - 20 * foe.bounty;
    const near = plan.foes.filter(
      (foe) =>
        distance(foe.figure.at, at) < cm + Math.max(unit.kit.reach, foe.kit.reach) + foe.kit.girth + unit.kit.girth,
    );
    this.opponents = (
      near.length > MOST_OPPONENTS ? near.sort((a, b) => weightOf(a) - weightOf(b)).slice(0, MOST_OPPONENTS) : near
    ).map((foe) => this.opponentOf(foe));
    this.best = new Float64Array(unit.kit.choices.length);
    let melee = 0;
    for (const { foe, post, arms, melee: blows } of this.opponents) {
      const closest = distance(at, post.at) - cm - unit.kit.girth - post.radius - ways.places.spacing;
      if (closest <= ground.world.options.engageDistance) melee = Math.max(melee, blows ?? 0);
      for (const arm of arms)
        if (closest <= arm.range) this.note(arm, foe.bounty * arm.shareOf(1.5 * arm.bestHits, foe.health));
    }
    this.most = { melee, shots: this.total() - this.total(true), powers: this.total(true) };
    this.hasShooters = this.opponents.some(
      ({ threats, arms }) => arms.length > 0 || threats.some(({ arm }) => arm.attack !== 'melee'),
    );
  }

  /** No rating of an ending is higher than this, which is far quicker to find. */
  mostFor({ flight, run }: Ending): number {
    const { melee, shots, powers } = this.most;
    const [blows, volley] = [flight === 'ground' ? melee : 0, run ? 0 : shots];
    return this.plan.style.daring * (Math.max(blows, volley) + (run || flight === 'high' ? 0 : powers));
  }

  /** The facing that shows a hull's front to the worst of the enemy, if any is near. */
  facingFrom(at: Point): number | undefined {
    let [worst, most] = [undefined as Point | undefined, 0];
    for (const { foe, threats } of this.opponents) {
      const harm = threats.reduce((sum, { still }) => sum + still, 0) / (10 + distance(at, foe.figure.at));
      if (harm > most) [worst, most] = [foe.figure.at, harm];
    }
    return worst && bearing(at, worst);
  }

  of(ending: Ending, quarry?: string): number {
    const { ground, ways, unit, best } = this;
    const { daring } = this.plan.style;
    const { at, feet, flight, node, stance } = ending;
    const { girth, profile } = unit.kit;
    const { engageDistance, highFlightImmune } = ground.world.options;
    const top = feet + profile.height * STATURE[STANCES[stance]!];
    const moved = unit.kit.movedBy(ending.moved);
    const down = stance > 0 ? 1 : 0;
    const lunge = engageDistance + Math.min(ending.unspent, ways.places.range);
    const isExposed = !unit.figure.unit.sheltered && !(flight === 'high' && highFlightImmune);
    const own = node < 0 ? postAt(ground.world, ways, ending, STANCES[stance]!) : null;
    let danger = 0;
    let melee = -Infinity;
    let isEngaged = false;
    let charged: Force | null = null;
    best.fill(0);
    for (const opponent of this.opponents) {
      const { foe, post } = opponent;
      const dx = at[0] - post.at[0];
      const dy = at[1] - post.at[1];
      const across = Math.max(0, Math.sqrt(dx * dx + dy * dy) - girth - post.radius);
      if (across > opponent.far) continue;
      const rise = Math.max(0, post.feet - top, feet - post.top);
      const gap = rise > 0 ? Math.sqrt(across * across + rise * rise) : across;
      const view = own ? ground.views.between(post, own) : ground.views.look(opponent.row, post, ways, node, stance);

      if (opponent.melee !== null && flight === 'ground' && rise <= engageDistance && view & VIEW.seen) {
        const exact = distance(at, foe.figure.at) - girth - post.radius;
        if (exact <= engageDistance) isEngaged = true;
        const worth = foe.id === quarry ? Math.max(opponent.melee, 1e-6) : opponent.melee;
        if (exact <= lunge && worth > melee) [melee, charged] = [worth, foe];
      }
      if (!ending.run && opponent.arms.length > 0) {
        const arc = opponent.hasArcs ? ARCS.indexOf(arcAt(at, foe.figure)) : 0;
        const sight = view & VIEW.seen ? 1 : view & VIEW.glimpsed ? GLIMPSE : 0;
        for (const arm of opponent.arms) {
          if (gap > arm.range || (flight === 'high' && arm.attack !== 'shot')) continue;
          const hits = arm.hits(moved, down, arc, view & VIEW.postCovered ? 1 : 0);
          this.note(arm, foe.bounty * arm.shareOf(hits, foe.health) * (arm.choice.needsSight ? sight : 1));
        }
      }
      let shots = 0;
      let blows = 0;
      const { pace, paces } = foe.kit;
      for (const { arm, still, moving, inCover } of opponent.threats) {
        if (arm.attack === 'melee') {
          const way = across + 3 * rise - engageDistance;
          const odds = flight === 'ground' && pace > 0 ? Math.min(1, Math.max(0, 1.6 - way / pace)) : 0;
          blows = still * odds * (view & VIEW.glimpsed ? 1 : 0.5);
        } else if (isExposed) {
          const harm = gap <= arm.range ? still : gap <= arm.range + (paces.flights || paces.walks) ? moving : 0;
          const isSeen = view & VIEW.glimpsed || !arm.choice.needsSight;
          shots += isSeen ? harm * (view & VIEW.placeCovered ? inCover : 1) : harm && moving * FLUSHED_OUT;
        }
      }
      danger += Math.max(shots, blows) * opponent.focus;
    }
    const all = this.total();
    const powers = charged ? this.total(true) : 0;
    const charges =
      isEngaged || (charged !== null && stance === 0 && (daring > 0 ? melee + powers > all : charged.id === quarry));
    this.charged = charges ? charged : null;
    return daring * (charges ? melee + powers : all) - this.caution * this.life * (danger / (1 + danger / 2));
  }

  /** Each weapon takes its best target; one that takes several has the sum of them, roughly. */
  private note({ slot, choice }: Arm, worth: number): void {
    const { best } = this;
    const share = choice.attack === 'roar' ? ROAR_WORTH * worth : worth;
    if (choice.targets === 1) best[slot] = Math.max(best[slot]!, share);
    else if (choice.targets === 'all') best[slot]! += share;
    else best[slot] = Math.max(best[slot]!, Math.min(best[slot]! + share, choice.targets * share));
  }

  /** A dragon uses one of its powers, and may do so in a melee. */
  private total(powersOnly = false): number {
    const { choices } = this.unit.kit;
    let shots = 0;
    let power = 0;
    for (let slot = 0; slot < choices.length; slot++) {
      if (choices[slot]!.attack === 'shot') shots += this.best[slot]!;
      else power = Math.max(power, this.best[slot]!);
    }
    return power + (powersOnly ? 0 : shots);
  }

  private opponentOf(foe: Force): Opponent {
    const { plan, ground, unit } = this;
    const post = ground.postOf(foe.kit, foe.figure);
    const all = unit.kit.armsAgainst(foe.kit);
    const isHushed = plan.aims.isHushed(unit.id, foe.bounty);
    const arms = all.filter(({ attack }) => attack !== 'melee' && foe.isExposed && foe.bounty > 0 && !isHushed);
    const blows =
      foe.isEnemy && foe.figure.flight === 'ground' ? all.find(({ attack }) => attack === 'melee') : undefined;
    const isBusy = plan.isBusy(foe.id);
    const threats = (foe.isEnemy ? foe.kit.armsAgainst(unit.kit) : [])
      .filter(({ attack }) => attack !== 'roar' && (!isBusy || attack === 'fire'))
      .map((arm) => {
        // A hull turns its front to some of the enemy, and so a side to the rest.
        const hits = (moved: number, cover = 0): number =>
          (arm.hits(moved, 0, 0, cover) + arm.hits(moved, 0, 1, cover)) / 2;
        const still = arm.shareOf(hits(MOVED.still), unit.health);
        const moving = foe.kit.pace > 0 ? arm.shareOf(hits(MOVED.far), unit.health) : 0;
        return { arm, still, moving, inCover: still && arm.shareOf(hits(MOVED.still, 1), unit.health) / still };
      });
    const appeal = this.life * Math.max(0, ...threats.map(({ still }) => still));
    const exchange =
      blows &&
      foe.bounty * blows.shareOf(blows.bestHits, foe.health) +
        unit.bounty * Math.min(1, blows.answer / unit.health) * plan.style.caution;
    return {
      foe,
      post,
      row: ground.views.rowOf(post, this.ways),
      far: Math.max(unit.kit.reach, foe.kit.reach),
      arms,
      hasArcs: typeof foe.kit.profile.defence === 'object',
      melee: exchange === undefined ? null : exchange * (plan.isLastWord ? 1 : EXCHANGES),
      threats,
      focus: appeal && appeal / (appeal + plan.otherAppeals(foe, unit)),
    };
  }
}
