import { ROUNDING, add, scale, subtract, type Point } from '../../geometry/vector';
import { combatCaveatText, combatErrorText, meleeText, shotText } from '../../locale/combat';
import { say } from '../../locale/phrase';
import type { Profile, RuleOptions } from '../../scenario/types';
import { engagedEnemies, engageRule } from '../../table/engagement';
import { areEnemies, figureOf, type Figure } from '../../table/figure';
import { QuestionError, ruling, type Ruling } from '../../table/ruling';
import { figureDistance } from '../../table/sight/line';
import { glanceBetween, sightBetween, type SightRuling } from '../../table/sight/sight';
import { INERT } from '../../table/traits';
import type { Solid, World } from '../../table/world';
import type { Fighter, MapAttack } from './combat';

// What only a map can say of an attack, in either game.

export const canBeShot = (piece?: Solid['terrain']): boolean => (piece?.defence ?? piece?.health) !== undefined;

const pieceTargets = new WeakMap<Solid, Fighter & Figure>();

/** A piece that can be shot at, as a figure whose parts are its prisms. Its body is a thread inside one of them. */
export const pieceAsTarget = (world: World, solid: Solid): Fighter & Figure =>
  pieceTargets.get(solid) ?? pieceTargets.set(solid, figureOfPiece(world, solid)).get(solid)!;

function figureOfPiece(world: World, { terrain, prisms }: Solid): Fighter & Figure {
  const { id, bottom = 0, top, defence, health } = terrain;
  const name = world.nameOf(id);
  if (!canBeShot(terrain)) throw new QuestionError('target', say(combatErrorText.solidPiece, { name }));
  const middle = prisms[prisms.length >> 1]!.outline;
  const at: Point = scale(middle.reduce(add), 1 / middle.length);
  const height = top - bottom;
  const parts = prisms.map(({ outline }) => ({ outline: outline.map((corner) => subtract(corner, at)), top: height }));
  const profile: Profile = { id, name, kind: 'machine', height, baseRadius: ROUNDING, parts, defence, health };
  const unit = { id, profile: id, side: '', at, elevation: bottom };
  return { ...figureOf(unit, profile, { ...INERT, game: 'fantasy' }, true), isPiece: true };
}

/** The ruling that keeps a man in melee from shooting. */
export function banWhileFighting(world: World, shooter: Figure): Ruling | undefined {
  const [enemy] = engagedEnemies(world, shooter);
  if (!enemy) return undefined;
  const distance = figureDistance(world, shooter, enemy);
  const says = say(shotText.fighting, { name: world.nameOf(shooter.id), enemy: world.nameOf(enemy.id), distance });
  const margin = distance - world.options.engageDistance;
  return ruling(false, engageRule(shooter), says, {
    caveats: shooter.traits.engages === 'blows' ? [combatCaveatText.fighting] : [],
    dependsOn: [shooter.id, enemy.id],
    marks: [{ kind: 'blocker', id: enemy.id }],
    // Men at the two ends of a ladder are engaged at any distance.
    margin: margin <= 0 ? margin : undefined,
  });
}

/** The attacker's sight of his target. */
export const viewFor = (world: World, { unit, target, unread, cover }: MapAttack, coverCounts: boolean): SightRuling =>
  (unread && !(coverCounts && cover === undefined) ? glanceBetween : sightBetween)(world, unit, target);

export function banUnseen(world: World, view: SightRuling): Ruling | undefined {
  if (view.legal || !world.options.requireSight) return undefined;
  return ruling(false, view.rule, view.says);
}

/** The ruling on two men who stand `distance` apart, if that is too far to fight. */
export function banByDistance(options: RuleOptions, distance: number): Ruling | undefined {
  const reach = options.engageDistance;
  if (distance <= reach + ROUNDING) return undefined;
  const says = say(meleeText.tooFar, { distance, reach, over: distance - reach });
  return ruling(false, 'melee.reach', says, { margin: reach - distance });
}

/** Why two men are not engaged, if they are not. */
function banApart(world: World, striker: Figure, target: Figure, view: SightRuling): Ruling | undefined {
  if (engagedEnemies(world, striker).some(({ id }) => id === target.id)) return undefined;
  const names = { name: world.nameOf(striker.id), target: world.nameOf(target.id) };
  if (striker.unit.side === target.unit.side) return ruling(false, 'melee.reach', say(meleeText.friends, names));
  if (!areEnemies(striker, target)) return ruling(false, 'melee.reach', say(meleeText.neutral, names));
  const tooFar = banByDistance(world.options, view.distance);
  if (tooFar) return tooFar;
  if (view.legal) return ruling(false, 'melee.reach', say(meleeText.reserve, names));
  return ruling(false, 'melee.reach', view.says, { ...view, caveats: [combatCaveatText.engagedBySight] });
}

export interface MeleeMeasures extends Pick<Ruling, 'dependsOn' | 'marks'> {
  distance: number | undefined;
  /** Why the two are not engaged, if they are not. */
  ban: Ruling | undefined;
}

export function measureMelee(world: World, question: MapAttack): MeleeMeasures {
  const { unit, target, distance } = question;
  const view = viewFor(world, question, false);
  // Given the tape's distance, the map says only whether anything is between them.
  const rules = { ...world.scenario.rules, engageDistance: view.distance };
  const ban = banApart(distance === undefined ? world : world.with({ rules }), unit, target, view);
  // Men at the two ends of a ladder are engaged at any distance, so then no length decides it.
  const onMap = view.distance <= world.options.engageDistance + ROUNDING ? view.distance : undefined;
  return { distance: distance ?? onMap, ban, dependsOn: [unit.id, target.id], marks: view.marks };
}
