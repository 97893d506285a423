import { ROUNDING } from '../../geometry/vector';
import { combatCaveatText, combatErrorText, shotText } from '../../locale/combat';
import { say, type Wording } from '../../locale/phrase';
import { isVehicle } from '../../scenario/accessors';
import type { Profile, RuleOptions, Weapon } from '../../scenario/types';
import { QuestionError, ruling, type Ruling } from '../../table/ruling';
import type { Attack } from './odds';
import { shotCount } from './shotCount';
import { defenceOf, fighterName, healthOf, statOf, weaponName, weaponOf, woundNumber } from './stats';
import type { Arc, Fighter } from './stats';
import { describeStrike, noStrike, strike, tableCaveats, type Strike } from './strike';

export interface TapeShot {
  shooter: Fighter;
  /** The id of one of the shooter's weapons. */
  weapon: string;
  target: Fighter;
  distance: number;
  /** Default `front`. */
  arc?: Arc;
  /** Under half of the target shows. */
  cover?: boolean;
  moved?: number;
  ran?: boolean;
  single?: boolean;
  dice?: readonly number[];
}

export interface ShotRuling extends Ruling, Strike {
  /** How many shots the weapon has this turn. */
  shots: number;
  distance: number;
  inRange: boolean;
  /** `null` for a target that has no arcs. */
  arc: Arc | null;
  cover: boolean;
}

export const hasArcs = (profile: Profile): boolean => isVehicle(profile) || typeof profile.defence === 'object';

export const isImmune = (options: RuleOptions, target: Pick<Fighter, 'flight'>): boolean =>
  options.highFlightImmune && target.flight === 'high';

export const isInRange = (weapon: Weapon, distance: number): boolean => distance <= weapon.range + ROUNDING;

/** The first of the bans that need no map, in the order of the rules. */
function ban(options: RuleOptions, { shooter, target, ran }: TapeShot): Ruling | undefined {
  if (isImmune(options, target)) {
    return ruling(false, 'flight.invulnerable', say(shotText.immune, { target: fighterName(target) }));
  }
  return ran ? ruling(false, 'infantry.run', say(shotText.ran, { name: fighterName(shooter) })) : undefined;
}

function attackOf(options: RuleOptions, question: TapeShot, weapon: Weapon, shots: number): Attack {
  const { shooter, target, arc = 'front', cover } = question;
  const isDown = shooter.profile.kind === 'infantry' && (shooter.stance ?? 'standing') !== 'standing';
  return {
    toHit: statOf(shooter, 'accuracy', 'unit') + (cover ? options.coverPenalty : 0),
    reroll: isDown && shots === 1,
    toPenetrate: woundNumber(options.woundTable, weapon.strength, defenceOf(target, arc)),
    piercing: weapon.piercing ?? 0,
    damage: weapon.damage ?? 1,
  };
}

/** A shot that is not rolled still gives the numbers that it would have needed, and lacking a stat is then no error. */
function numbersIfKnown(attack: () => Attack): Partial<Strike> {
  try {
    const { toHit, toPenetrate } = attack();
    return { toHit, toPenetrate };
  } catch (error) {
    if (error instanceof QuestionError) return {};
    throw error;
  }
}

function caveatsOf(options: RuleOptions, { target, moved, cover }: TapeShot, attack: Attack): Wording[] {
  return [
    ...tableCaveats(options),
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
export function shotFromTape(options: RuleOptions, question: TapeShot, banOnMap?: Ruling): ShotRuling {
  const { shooter, target, distance, moved = 0, dice } = question;
  const weapon = weaponOf(shooter, question.weapon);
  if (question.ran && shooter.profile.kind !== 'infantry') {
    throw new QuestionError('ran', say(combatErrorText.cannotRun, { name: fighterName(shooter) }));
  }
  const count = shotCount(options, shooter, weapon, moved);
  const shots = question.ran ? 0 : Math.min(count.shots, question.single ? 1 : Infinity);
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

  const banned = ban(options, question) ?? banOnMap;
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
    ...ruling(true, rule, says, { margin, caveats: caveatsOf(options, question, attack) }),
    ...facts,
    ...numbers,
  };
}
