import { signedDistance } from '../../geometry/distance';
import { legBetween, passageOf } from '../../geometry/passage';
import { sameHeight } from '../../table/world';
import type { Approach } from '../tables/approach';
import type { Ground } from '../tables/ground';
import type { Node } from '../tables/ways';
import type { Aims } from './aims';
import { costFrom, costInto } from './errands';
import { foesOf, type Force } from './forces';
import { huntFor, huntsOf } from './hunts';

/** A gate is worth breaking if that saves this many turns. */
const WORTH_A_GATE = 1.5;
/** No gate is broken just to get at an enemy who is worth less than this, while there are errands to run. */
const WORTH_DIGGING_OUT = 0.25;
/** What it is worth to cut the enemy's way to a place, as a share of the place. He may have another. */
const CUTTING = 0.5;

/** The legs of a unit's way along an approach, each as two nodes and their indices. */
function* legsOf(ground: Ground, { kit, figure }: Force, { next }: Approach): Generator<[Node, Node, number, number]> {
  const { nodes } = ground.waysFor(kit);
  for (let node = ground.nodeOf(kit, figure); node >= 0 && next[node]! >= 0; node = next[node]!)
    yield [nodes[node]!, nodes[next[node]!]!, node, next[node]!];
}

const wholeWorthOf = ({ worth, pays, turns }: Aims['errands'][number]): number =>
  worth * (pays === 'each' ? turns / 2 : 1);

/** The pieces that can still fall, and what it is worth to a side that they do. */
export class Gates {
  /** The table as it would be with all of them down; `null` if there are none. */
  readonly cleared: Ground | null;
  private readonly standing: string[];

  constructor(
    private readonly aims: Aims,
    private readonly ground: Ground,
  ) {
    const { field, game } = aims.seat;
    const { destroyedPieces } = game.state;
    this.standing = [...field.fallible].filter((id) => !destroyedPieces.has(id));
    this.cleared =
      this.standing.length > 0 ? field.groundWithout(new Set([...destroyedPieces, ...this.standing])) : null;
  }

  /** Puts bounties on the gates in the side's way, and on the bridges and ladders on the enemy's. */
  putBounties(units: readonly Force[]): void {
    const { aims, cleared } = this;
    if (!cleared && aims.seat.field.looseLadders.size === 0) return;
    const movers = units.filter(({ kit }) => kit.pace > 0);
    const enemies = foesOf(aims.seat, aims).filter(({ isEnemy }) => isEnemy);
    if (cleared) this.openWays(cleared, movers);
    if (cleared) this.digOut(cleared, movers, enemies);
    if (aims.style.plans) this.cutWays(enemies.filter(({ kit }) => kit.pace > 0 && !kit.traits.flies));
    aims.wantMeans();
  }

  /** Whether a unit can shoot down a gate that is wanted down. */
  canOpen({ kit }: Force): boolean {
    const { aims } = this;
    const { field } = aims.seat;
    return this.standing.some((id) => {
      const piece = aims.bountyOn(id) > 0 && field.pieces.get(id);
      return piece && kit.armsAgainst(field.kitOf(piece)).some(({ bestHits }) => bestHits > 0);
    });
  }

  private gateAcross(cleared: Ground, unit: Force, approach: Approach): string | undefined {
    const { baseRadius, height } = unit.kit.profile;
    for (const [from, to] of legsOf(cleared, unit, approach)) {
      const leg = legBetween(from.at, to.at);
      const gate = this.standing.find((id) =>
        this.ground.world
          .solid(id)!
          .prisms.some(
            (one) => one.top > from.feet && one.bottom < from.feet + height && passageOf(one, leg, baseRadius),
          ),
      );
      if (gate) return gate;
    }
    return undefined;
  }

  private openWays(cleared: Ground, movers: readonly Force[]): void {
    for (const errand of this.aims.errands) {
      const runners = movers.filter(({ id }) => errand.units.includes(id));
      for (const unit of runners) {
        const shut = costInto(this.ground, unit, errand) / unit.kit.pace;
        if (shut <= WORTH_A_GATE) continue;
        const approach = cleared.approachInto(unit.kit, errand.target, errand.key);
        const saved = shut - costFrom(cleared, unit, approach) / unit.kit.pace;
        const gate = saved > WORTH_A_GATE && this.gateAcross(cleared, unit, approach);
        const share = shut > errand.turns ? 1 : saved / errand.turns;
        if (gate) this.aims.addBounty(gate, (wholeWorthOf(errand) * share) / runners.length);
      }
    }
  }

  private digOut(cleared: Ground, movers: readonly Force[], enemies: readonly Force[]): void {
    const { aims, ground, standing } = this;
    const wanted = enemies.filter(({ bounty }) => bounty > WORTH_DIGGING_OUT || aims.errands.length === 0);
    for (const unit of movers) {
      const best = huntsOf(aims, unit, wanted).slice(0, 1);
      const open = best[0] && !huntFor(aims, ground, unit, best) && huntFor(aims, cleared, unit, best);
      if (!open) continue;
      const { bounty, figure } = best[0]!.foe;
      // A gate may bar only the shot, and not the way.
      const away = (id: string): number => signedDistance(ground.world.solid(id)!.prisms[0]!, ...figure.at);
      const gate =
        this.gateAcross(cleared, unit, open.approach) ??
        standing.reduce((one, other) => (away(other) < away(one) ? other : one));
      aims.addBounty(gate, bounty / movers.length);
    }
  }

  /** The places that the side contests are those that the enemy makes for. */
  private cutWays(enemies: readonly Force[]): void {
    const { aims, ground, standing } = this;
    const isUnder = (id: string, { at, level }: Node): boolean =>
      ground.world.solid(id)!.prisms.some((prism) => sameHeight(prism.top, level) && signedDistance(prism, ...at) < 0);
    for (const errand of aims.errands.filter(({ isContested }) => isContested)) {
      for (const enemy of enemies) {
        const ways = ground.waysFor(enemy.kit);
        const used = new Set<string | undefined>();
        for (const [from, to, first, second] of legsOf(
          ground,
          enemy,
          ground.approachInto(enemy.kit, errand.target, errand.key),
        )) {
          if (to.level > 0) used.add(standing.find((id) => isUnder(id, to)));
          if (to.level !== from.level) used.add(ways.ladderBetween(first, second));
        }
        for (const id of used) if (id) aims.addBounty(id, (CUTTING * wholeWorthOf(errand)) / enemies.length);
      }
    }
  }
}
