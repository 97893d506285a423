import { clamp, distance, norm } from '../../geometry/vector';
import { ARCS } from '../../rules/common/combat';
import { arcAt } from '../../rules/robogear/arc';
import { approachTo, type Approach } from '../tables/approach';
import type { Ground } from '../tables/ground';
import { MOVED, type Arm } from '../tables/kits';
import { VIEW } from '../tables/views';
import type { Aims } from './aims';
import type { Force } from './forces';
import type { Task } from './errands';

/** An enemy to go after, and with what. */
export interface Hunt {
  readonly foe: Force;
  readonly arm: Arm;
  /** What a turn's attacks on him are worth, and all those that there is time for. */
  readonly aTurn: number;
  readonly worth: number;
}

const HUNTS_TRIED = 3;
/** With more units than this, ways to an enemy lead to a hub near him, so that far fewer need be found. */
const FEW_UNITS = 12;
/** A place from which a shot does no harm would count as this many turns further off than the best. */
const WORST_ARC = 3;
const TURNS_OF_ATTACK = 3;

/** The enemies that a unit might go after, the best first. */
export function huntsOf(aims: Aims, unit: Force, foes: readonly Force[]): Hunt[] {
  const { kit, figure } = unit;
  const hunts: Hunt[] = [];
  const most = foes.reduce((sum, { bounty }) => sum + Math.max(0, bounty), 0);
  for (const foe of foes) {
    const apart = distance(figure.at, foe.figure.at) + Math.abs(figure.elevation - foe.figure.elevation);
    let best: Hunt | undefined;
    for (const arm of kit.armsAgainst(foe.kit)) {
      const isMelee = arm.attack === 'melee';
      if (
        arm.attack === 'roar' ||
        (!isMelee && aims.isHushed(unit.id, foe.bounty)) ||
        (isMelee ? foe.figure.flight !== 'ground' : !foe.isExposed)
      )
        continue;
      const risk = aims.style.caution * unit.bounty * Math.min(1, arm.answer / unit.health);
      const targets = typeof arm.choice.targets === 'number' ? (1 + arm.choice.targets) / 2 : 1;
      const aTurn = (foe.bounty * arm.shareOf(arm.bestHits, foe.health) + risk) * targets;
      const away = Math.max(0, apart - arm.range) / kit.pace;
      const worth = Math.min(most, aTurn * clamp(aims.turnsLeft - away, 0.1, TURNS_OF_ATTACK)) / (1 + away / 2);
      if (worth > (best?.worth ?? 0)) best = { foe, arm, aTurn, worth };
    }
    if (best) hunts.push(best);
  }
  return hunts.sort((a, b) => b.worth - a.worth).slice(0, HUNTS_TRIED);
}

/** The ways to the places from which an attack can be made on an enemy. */
function approachToAttack(aims: Aims, ground: Ground, { kit }: Force, { foe, arm }: Hunt): Approach {
  const ways = ground.waysFor(kit);
  const isRough = !aims.isImpatient && aims.game.state.scenario.units.length > FEW_UNITS;
  const node = isRough ? ground.hubOf(foe.kit, foe.figure) : ground.nodeOf(foe.kit, foe.figure);
  const post = ground.postAt(foe.kit, foe.figure, node);
  const byArc = ARCS.map((_, arc) => arm.hits(MOVED.still, 0, arc) / arm.bestHits);
  // One that moves will have turned by then, unless its front is proof against the weapon.
  const arcsCount = byArc[0]! < 1 && (foe.kit.pace === 0 || byArc[0] === 0 || !isRough);
  const isMelee = arm.attack === 'melee';
  const { needsSight } = arm.choice;
  const hull = { at: post.at, facing: Math.round(foe.figure.facing) };
  const arcs = arcsCount ? `${hull.facing} ${byArc} ${kit.pace}` : '';
  // The tables are a few cm out, so a stand-off may be one of shooters who only seem to be in range.
  const sure = aims.isImpatient ? Math.max(arm.range / 2, arm.range - ways.places.range) : arm.range;
  return ground.approach(ways, `${post.serial} ${arm.attack} ${arm.range} ${sure} ${needsSight} ${arcs}`, () => {
    const row = ground.views.rowOf(post, ways);
    const { baseRadius, height } = kit.profile;
    return approachTo(ways, kit.paces, (index) => {
      const { at, feet, flight } = ways.nodes[index]!;
      const rise = Math.max(0, post.feet - feet - height, feet - post.top);
      const gap = norm(Math.max(0, distance(at, post.at) - baseRadius - post.radius), rise);
      const isNear = isMelee
        ? flight === 'ground' && rise <= arm.range && gap <= arm.range + ways.places.spacing
        : gap <= arm.range && (flight !== 'high' || arm.attack === 'shot');
      if (!isNear || ((needsSight || isMelee) && !(ground.views.look(row, post, ways, index) & VIEW.seen)))
        return Infinity;
      if (isMelee) return Math.max(0, gap - arm.range);
      const share = arcsCount ? byArc[ARCS.indexOf(arcAt(at, hull))]! : 1;
      return share > 0 ? (1 - share) * WORST_ARC * kit.pace + 2 * Math.max(0, gap - sure) : Infinity;
    });
  });
}

/** The first of some hunts for which a unit has a way. */
export function huntFor(aims: Aims, ground: Ground, unit: Force, hunts: readonly Hunt[]): Task | undefined {
  const node = hunts.length > 0 ? ground.nodeOf(unit.kit, unit.figure) : -1;
  for (const hunt of node < 0 ? [] : hunts) {
    const approach = approachToAttack(aims, ground, unit, hunt);
    const left = approach.cost[node]!;
    if (left === Infinity) continue;
    const pull = (hunt.aTurn * aims.style.pursuit) / unit.kit.pace;
    const quarry = hunt.arm.attack === 'melee' ? hunt.foe.id : undefined;
    return { approach, quarry, pull, prize: 0, spare: Infinity, forfeit: 0, left };
  }
  return undefined;
}
