import { ROUNDING } from '../../geometry/vector';
import { combatCaveatText, combatErrorText, shotText } from '../../locale/combat';
import { say, type Wording } from '../../locale/phrase';
import type { Profile, RuleOptions, Weapon, WeaponType } from '../../scenario/types';
import { QuestionError, ruling, type Ruling } from '../../table/ruling';
import type { World } from '../../table/world';
import { banTarget, fighterName, healthOf, isInRange } from '../common/combat';
import type { Arc, AttackTerms, Fighter, MapAttack, Movement } from '../common/combat';
import { banUnseen, banWhileFighting, viewFor } from '../common/onMap';
import { arcFrom } from './arc';
import { ownTraits } from './kinds';
import { defenceOf, statOf, weaponName, weaponOf, woundNumber } from './stats';
import { describeStrike, noStrike, strike, tableCaveats, type Strike, type ToRoll } from './strike';

function share(rule: WeaponType['still'], shots: number): number {
  if (rule === 'all') return shots;
  return rule === 'half' ? Math.ceil(shots / 2) : Math.min(rule, shots);
}

/** A man who went further than his Move has run, whatever he says. */
const hasRun = (profile: Profile, { ran, moved = 0 }: Movement): boolean =>
  ran === true || (ownTraits(profile)?.runs === true && moved > (profile.move ?? Infinity) + ROUNDING);

/** A weapon's shots in this turn; with none, the `margin` is the cm by which its bearer moved too far, negated. */
export function shotCount(
  options: RuleOptions,
  shooter: Fighter,
  weapon: Weapon,
  movement: Movement,
): { shots: number; margin?: number } {
  const type = Object.hasOwn(options.weaponTypes, weapon.type) ? options.weaponTypes[weapon.type] : undefined;
  if (!type) {
    throw new QuestionError('weapon', say(combatErrorText.noType, { weapon: weaponName(weapon), type: weapon.type }));
  }
  const { moved = 0, single } = movement;
  const all = weapon.shots ?? 1;
  const most = hasRun(shooter.profile, movement) ? 0 : single ? 1 : all;
  const [still, half, far] = [share(type.still, all), share(type.half, all), share(type.far, all)];
  const isSteady = moved <= ROUNDING || (type.steadyOnVehicles && ownTraits(shooter.profile)?.hasHull);
  if (isSteady) return { shots: Math.min(still, most) };
  // Move is asked for only when it matters, so a gun with no Move still gets an answer.
  const halfMove = half === far ? Infinity : statOf(shooter, 'move', 'unit') / 2;
  const shots = Math.min(moved <= halfMove + ROUNDING ? half : far, most);
  return shots > 0 || still + half === 0 ? { shots } : { shots, margin: (half > 0 ? halfMove : 0) - moved };
}

export interface ShotFacts extends Omit<AttackTerms, 'attack'> {
  shooter: Fighter;
  target: Fighter;
  distance: number;
}

export interface ShotRuling extends Ruling, Strike {
  /** How many shots the weapon has this turn. */
  shots: number;
  distance: number;
  inRange: boolean;
  /** `null` for a target that has no arcs. */
  arc: Arc | null;
  cover: boolean;
  /** The share of the target that shows; absent with a distance from the tape. */
  visible?: number;
  /** The cm from the shooter's axis to the nearest line across which another Defence would count. */
  arcMargin?: number;
}

export const hasArcs = (profile: Profile): boolean =>
  typeof profile.defence === 'object' || ownTraits(profile)?.hasHull === true;

const banAfterRun = (question: ShotFacts): Ruling | undefined =>
  hasRun(question.shooter.profile, question)
    ? ruling(false, 'infantry.run', say(shotText.ran, { name: fighterName(question.shooter) }))
    : undefined;

/** A man who is down rerolls a miss, if it is his only shot. */
export const canAim = ({ profile, stance = 'standing' }: Fighter): boolean =>
  stance !== 'standing' && ownTraits(profile)?.getsDown === true;

function attackOf(options: RuleOptions, question: ShotFacts, weapon: Weapon, shots: number): ToRoll {
  const { shooter, target, arc = 'front', cover } = question;
  return {
    toHit: statOf(shooter, 'accuracy', 'unit') + (cover ? options.coverPenalty : 0),
    reroll: canAim(shooter) && shots === 1,
    toPenetrate: woundNumber(options.woundTable, weapon.strength, defenceOf(target, arc)),
    piercing: weapon.piercing ?? 0,
    damage: weapon.damage ?? 1,
  };
}

/** A shot that is not rolled still gives the numbers that it would have needed, and lacking a stat is then no error. */
function numbersIfKnown(attack: () => ToRoll): Partial<Strike> {
  try {
    const { toHit, toPenetrate } = attack();
    return { toHit, toPenetrate };
  } catch (error) {
    if (error instanceof QuestionError) return {};
    throw error;
  }
}

function caveatsOf(
  options: RuleOptions,
  { target, moved, cover }: ShotFacts,
  weapon: Weapon,
  attack: ToRoll,
): Wording[] {
  return [
    ...tableCaveats(options),
    ...(weapon.indirect ? [combatCaveatText.indirect] : []),
    ...(moved ? [combatCaveatText.shotCount] : []),
    ...(attack.reroll ? [combatCaveatText.single] : []),
    ...(typeof target.profile.defence === 'object' ? [combatCaveatText.arcs] : []),
    ...(cover && options.coverPenalty > 0 ? [combatCaveatText.cover] : []),
  ];
}

/**
 * Rules on one shot from profiles and a distance. `banOnMap` is what only a map can object to:
 * the shooter is fighting, or has no line of sight.
 */
export function ruleOnShot(options: RuleOptions, question: ShotFacts, banOnMap?: Ruling): ShotRuling {
  const verdict = ruleAsRobogear(options, question, banOnMap);
  if (ownTraits(question.shooter.profile)) return verdict;
  return { ...verdict, basis: 'house', caveats: [combatCaveatText.borrowedShot, ...verdict.caveats] };
}

function ruleAsRobogear(options: RuleOptions, question: ShotFacts, banOnMap?: Ruling): ShotRuling {
  const { shooter, target, distance, moved = 0, dice } = question;
  const weapon = weaponOf(shooter, question.weapon);
  if (question.ran && !ownTraits(shooter.profile)?.runs) {
    throw new QuestionError('ran', say(combatErrorText.cannotRun, { name: fighterName(shooter) }));
  }
  const { shots, ...count } = shotCount(options, shooter, weapon, question);
  const arc = hasArcs(target.profile) ? (question.arc ?? 'front') : null;
  const facts = { shots, distance, inRange: isInRange(weapon, distance), arc, cover: question.cover ?? false };
  const words = { weapon: weaponName(weapon), target: fighterName(target), distance, range: weapon.range };
  const margin = weapon.range - distance;
  const unrolled = (verdict: Ruling): ShotRuling => ({
    ...verdict,
    ...facts,
    ...noStrike(dice),
    ...numbersIfKnown(() => attackOf(options, question, weapon, shots)),
  });

  const banned = banTarget(options, target) ?? banAfterRun(question) ?? banOnMap;
  if (banned) return unrolled(banned);
  if (shots === 0) {
    const says = say(moved > 0 ? shotText.movedTooFar : shotText.noShots, { ...words, moved });
    return unrolled(ruling(false, 'shot.count', says, { margin: count.margin }));
  }
  if (!facts.inRange) {
    return unrolled(ruling(true, 'shot.range', say(shotText.outOfRange, { ...words, over: -margin }), { margin }));
  }
  const attack = attackOf(options, question, weapon, shots);
  const numbers = strike(attack, shots, healthOf(target), dice);
  const says = say(shotText.inRange, { ...words, arc: arc ?? 'none', result: describeStrike(attack, numbers) });
  const rule = (numbers.hit ?? attack.toPenetrate === null) ? 'shot.penetrate' : 'shot.hit';
  return {
    ...ruling(true, rule, says, { margin, caveats: caveatsOf(options, question, weapon, attack) }),
    ...facts,
    ...numbers,
  };
}

/** The tape settles how far the target is, but not whether it is in sight or the shooter is in melee. */
export function shotOnMap(world: World, question: MapAttack): ShotRuling {
  const { unit: shooter, target, distance } = question;
  const view = viewFor(world, question, world.options.coverPenalty > 0);
  const aim = hasArcs(target.profile) && !question.arc ? arcFrom(shooter.at, target) : undefined;
  const measured = { distance: view.distance, arc: question.arc ?? aim?.arc, cover: question.cover ?? view.cover };
  const isLobbed = !view.legal && weaponOf(shooter, question.weapon).indirect;
  const ban = banWhileFighting(world, shooter) ?? (isLobbed ? undefined : banUnseen(world, view));
  const verdict = ruleOnShot(world.options, { ...question, shooter, ...measured }, ban);
  const isRolled = verdict.attack !== null;
  const seen = isLobbed
    ? view.marks.flatMap((mark) => (mark.kind === 'line' ? { ...mark, legal: true } : []))
    : view.marks;
  const marks = [...seen, ...verdict.marks, ...(isRolled && aim ? [aim.mark] : [])];
  if (distance !== undefined && verdict.rule !== ban?.rule)
    return { ...ruleOnShot(world.options, { ...question, shooter, distance }), marks };
  const usesPlaces = verdict.legal || verdict.rule === 'sight.line';
  return {
    ...verdict,
    visible: view.visible,
    ...(isRolled && aim?.arcMargin !== undefined && { arcMargin: aim.arcMargin }),
    caveats: [...verdict.caveats, ...(usesPlaces ? view.caveats : [])],
    dependsOn: usesPlaces ? view.dependsOn : verdict.dependsOn,
    marks,
  };
}
