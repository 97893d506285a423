import { combatErrorText } from '../../locale/combat';
import { say, type Param } from '../../locale/phrase';
import { statText } from '../../locale/terms';
import type { Flight, Profile, RuleOptions, Stance, Weapon } from '../../scenario/types';
import { QuestionError } from '../../table/ruling';

export const ARCS = ['front', 'side', 'rear'] as const;
export type Arc = (typeof ARCS)[number];

/** All that combat needs to know of a unit, apart from where it is. */
export interface Fighter {
  profile: Profile;
  /** By default, its profile's. */
  name?: Param;
  stance?: Stance;
  flight?: Flight;
  /** What it has left; by default, its profile's. */
  health?: number;
}

/** The field of a question that names a fighter. */
type Role = 'unit' | 'target';

export const fighterName = ({ name, profile }: Fighter): Param => name ?? (profile.name || profile.id);
export const weaponName = (weapon: Weapon): string => weapon.name || weapon.id;
export const healthOf = ({ health, profile }: Pick<Fighter, 'profile' | 'health'>): number =>
  health ?? profile.health ?? 1;

export function statOf<Stat extends 'move' | 'combat' | 'accuracy' | 'attacks' | 'defence'>(
  fighter: Fighter,
  stat: Stat,
  role: Role,
): NonNullable<Profile[Stat]> {
  const value = fighter.profile[stat];
  if (value !== undefined) return value;
  throw new QuestionError(role, say(combatErrorText.noStat, { name: fighterName(fighter), stat: statText[stat] }));
}

export function defenceOf(target: Fighter, arc: Arc): number {
  const defence = statOf(target, 'defence', 'target');
  return typeof defence === 'number' ? defence : defence[arc];
}

export function weaponOf(shooter: Fighter, id: string): Weapon {
  const weapon = shooter.profile.weapons?.find((each) => each.id === id);
  if (weapon) return weapon;
  throw new QuestionError('weapon', say(combatErrorText.noWeapon, { name: fighterName(shooter), id }));
}

/** The wound table's number, or `null` for a dash. A pair that is off the table has no answer. */
export function woundNumber(table: RuleOptions['woundTable'], strength: number, defence: number): number | null {
  const entry = table[strength - 1]?.[defence - 1];
  if (entry !== undefined) return entry;
  throw new QuestionError('rules.woundTable', say(combatErrorText.offTable, { strength, defence }));
}
