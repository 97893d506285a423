import { judgeShot, shotsLeft } from '../game/combat';
import { enemiesOf, isFighting } from '../game/fighting';
import { judgePower, powerBan } from '../game/powers';
import { outOfTurn } from '../game/turns';
import type { Action } from '../game/types';
import { distance } from '../geometry/vector';
import { ARCS } from '../rules/common/combat';
import { chanceOf, DIE_FACES } from '../rules/common/dice';
import { arcFrom } from '../rules/robogear/arc';
import { buildOf, type Figure } from '../table/figure';
import { figureDistance } from '../table/sight/line';
import { glanceBetween } from '../table/sight/sight';
import { forceOf, type Force } from './aims/forces';
import { ROAR_WORTH } from './moves/rating';
import type { Plan } from './plan';
import { MOVED, type Arm } from './tables/kits';
import { VIEW } from './tables/views';

/** The most targets whose sight is measured for one shot. */
const MOST_LOOKS = 4;
const WORTH_A_WOUND = 0.3;

/** Whether a target may be within range, by a measure far quicker than the rule's. */
const isNear = ({ at, profile }: Figure, { figure }: Force, range: number): boolean =>
  distance(at, figure.at) <= range + buildOf(profile).reach + buildOf(figure.profile).reach;

/** The target at which a weapon's next shot is worth most, of those that the referee allows. */
function bestTarget(plan: Plan, unit: Force, slot: number, barred: Set<string>): Force | undefined {
  const { game, field } = plan.seat;
  const { world } = game;
  const { figure, kit } = unit;
  const ground = field.groundWithout(game.state.destroyedPieces);
  const moved = kit.movedBy(game.state.units.get(unit.id)!.thisTurn.move?.distance ?? 0);
  const { range, weapon, needsSight } = kit.choices[slot]!;
  const shots = plan.foes
    .flatMap((foe) => {
      const arm =
        foe.isExposed &&
        !barred.has(foe.id) &&
        isNear(figure, foe, range) &&
        kit.armsAgainst(foe.kit).find((one) => one.slot === slot);
      if (!arm) return [];
      const arc = typeof foe.kit.profile.defence === 'object' ? ARCS.indexOf(arcFrom(figure.at, foe.figure).arc) : 0;
      if (arm.hits(moved, 0, arc) === 0) return [];
      const view = ground.viewBetween(kit, figure, ground.postOf(foe.kit, foe.figure));
      const hits = arm.hits(moved, 0, arc, view & VIEW.postCovered ? 1 : 0);
      const worth = (foe.bounty * hits * Math.min(arm.damage, foe.health)) / foe.health;
      return [{ foe, worth, isLikely: !needsSight || (view & VIEW.glimpsed) !== 0 }];
    })
    .filter(({ worth }) => worth + (plan.aims.firstShots.get(unit.id) ?? 0) > 0)
    .sort((a, b) => Number(b.isLikely) - Number(a.isLikely) || b.worth - a.worth);
  let looks = 0;
  for (const { foe, isLikely } of shots) {
    if (figureDistance(world, figure, foe.figure) <= range) {
      if ((looks += isLikely ? 1 : MOST_LOOKS / 2) > MOST_LOOKS) break;
      const isSeen = !needsSight || glanceBetween(world, figure, foe.figure).legal;
      if (isSeen && judgeShot(game, { unit: unit.id, target: foe.id, weapon, unread: true }).legal) return foe;
    }
    barred.add(foe.id);
  }
  return undefined;
}

/** A unit's shots, each at the best target that the ones before have left. */
export function* shoot(plan: Plan, id: string): Generator<Action> {
  const { seat } = plan;
  const unit = forceOf(seat, plan.aims, id);
  if (outOfTurn(seat.game, id, 'shoot')) return;
  for (const [slot, { attack, weapon, range }] of unit.kit.choices.entries()) {
    if (attack !== 'shot' || !plan.foes.some((foe) => isNear(unit.figure, foe, range))) continue;
    const barred = new Set<string>();
    let target: Force | undefined;
    for (let left = shotsLeft(seat.game, id, weapon); left > 0; left--) {
      const { state } = seat.game;
      const isGone =
        !target || state.units.get(target.id)?.status === 'destroyed' || state.destroyedPieces.has(target.id);
      if (state.units.get(id)!.status !== 'table' || state.units.get(id)!.unit.side !== seat.side) return;
      if (isGone || plan.isStale) {
        if (isFighting(seat.game, id)) return;
        target = bestTarget(plan, forceOf(seat, plan.aims, id), slot, barred);
      }
      if (!target) break;
      yield { do: 'shoot', unit: id, target: target.id, ...(weapon !== undefined && { weapon }) };
    }
  }
}

/** Those whom a power may reach, as far as the tables can tell, the one who is worth most first. */
function victimsOf(plan: Plan, { kit, figure }: Force, slot: number): { id: string; worth: number }[] {
  const { game, field } = plan.seat;
  const ground = field.groundWithout(game.state.destroyedPieces);
  return plan.foes
    .flatMap((foe) => {
      const arm =
        foe.isEnemy &&
        isNear(figure, foe, kit.choices[slot]!.range) &&
        kit.armsAgainst(foe.kit).find((one) => one.slot === slot);
      if (!arm || figureDistance(game.world, figure, foe.figure) > arm.range) return [];
      if (arm.attack === 'roar') return [{ id: foe.id, worth: foe.bounty * ROAR_WORTH * arm.hits(MOVED.still) }];
      const view = ground.viewBetween(kit, figure, ground.postOf(foe.kit, foe.figure));
      // A wound is half a life: worth something to give, and more to follow up.
      const wound = chanceOf(DIE_FACES) * (game.state.units.get(foe.id)!.wounded ? 1 : WORTH_A_WOUND);
      const hits = arm.hits(MOVED.still, 0, 0, view & VIEW.postCovered ? 1 : 0) + wound;
      return view & VIEW.glimpsed && foe.bounty > 0 ? [{ id: foe.id, worth: (foe.bounty * hits) / foe.health }] : [];
    })
    .sort((a, b) => b.worth - a.worth);
}

/** A dragon's fire or its roar, whichever is worth more. */
export function* usePower(plan: Plan, id: string): Generator<Action> {
  const { game } = plan.seat;
  const unit = forceOf(plan.seat, plan.aims, id);
  let best: { worth: number; action: Action } | undefined;
  for (const [slot, { attack, targets: most }] of unit.kit.choices.entries()) {
    if (attack !== 'fire' && attack !== 'roar') continue;
    const victims = victimsOf(plan, unit, slot);
    if (victims.length === 0 || powerBan(game, id, attack)) continue;
    const targets: string[] = [];
    let worth = 0;
    for (const victim of victims) {
      if (targets.length === most) break;
      const question = { attack, unit: id, target: victim.id, cover: false, unread: true };
      if (most !== 'all' && !judgePower(game, question).legal) continue;
      targets.push(victim.id);
      worth += victim.worth;
    }
    if (worth > (best?.worth ?? 0))
      best = { worth, action: attack === 'fire' ? { do: attack, unit: id, targets } : { do: attack, unit: id } };
  }
  if (best) yield best.action;
}

/** The melee that is worth most to a man who is engaged, unless he does better to wait for the enemy's. */
export function* fight(plan: Plan, id: string): Generator<Action> {
  const { seat, aims, style } = plan;
  const { game } = seat;
  if (outOfTurn(game, id, 'melee')) return;
  const enemies = enemiesOf(game, id);
  if (enemies.length === 0) return;
  const unit = forceOf(seat, aims, id);
  const worthOf = (foe: Force, blows: Arm): number => {
    const answers = unit.kit.traits.engages === 'cards' || !game.state.units.get(foe.id)!.thisTurn.fought;
    const risk = answers && style.hasTricks ? style.caution * unit.bounty * Math.min(1, blows.answer / unit.health) : 0;
    return foe.bounty * blows.shareOf(blows.bestHits, foe.health) + risk;
  };
  const [best] = enemies
    .flatMap((target) => {
      const foe = forceOf(seat, aims, target);
      const blows = unit.kit.armsAgainst(foe.kit).find(({ attack }) => attack === 'melee');
      return blows ? [{ target, worth: worthOf(foe, blows) }] : [];
    })
    .sort((a, b) => b.worth - a.worth);
  if (best && best.worth > 0) yield { do: 'melee', unit: id, target: best.target };
}
