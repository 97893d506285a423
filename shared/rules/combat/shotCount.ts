import { ROUNDING } from '../../geometry/vector';
import { combatErrorText } from '../../locale/combat';
import { say } from '../../locale/phrase';
import { isVehicle } from '../../scenario/accessors';
import type { RuleOptions, Weapon, WeaponType } from '../../scenario/types';
import { QuestionError } from '../../table/ruling';
import { statOf, weaponName, type Fighter } from './stats';

function share(rule: WeaponType['still'], shots: number): number {
  if (rule === 'all') return shots;
  return rule === 'half' ? Math.ceil(shots / 2) : Math.min(rule, shots);
}

export interface ShotCount {
  shots: number;
  /** With no shots: the cm by which it moved too far to have any, as a negative number. */
  margin?: number;
}

/** How many shots a weapon has in a turn in which its bearer moved `moved` cm. */
export function shotCount(options: RuleOptions, shooter: Fighter, weapon: Weapon, moved = 0): ShotCount {
  const type = Object.hasOwn(options.weaponTypes, weapon.type) ? options.weaponTypes[weapon.type] : undefined;
  if (!type) {
    throw new QuestionError('weapon', say(combatErrorText.noType, { weapon: weaponName(weapon), type: weapon.type }));
  }
  const all = weapon.shots ?? 1;
  const [still, half, far] = [share(type.still, all), share(type.half, all), share(type.far, all)];
  if (moved <= ROUNDING || (type.steadyOnVehicles && isVehicle(shooter.profile))) return { shots: still };
  // Move is asked for only when it matters, so a gun with no Move still gets an answer.
  const halfMove = half === far ? Infinity : statOf(shooter, 'move', 'unit') / 2;
  const shots = moved <= halfMove + ROUNDING ? half : far;
  if (shots > 0 || still + half === 0) return { shots };
  return { shots, margin: (half > 0 ? halfMove : 0) - moved };
}
