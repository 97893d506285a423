import { combatErrorText } from '../../locale/combat';
import { say } from '../../locale/phrase';
import { statText } from '../../locale/terms';
import { questionText } from '../../locale/rules/questions';
import type { Profile, RuleOptions, Weapon } from '../../scenario/types';
import type { Figure } from '../../table/figure';
import { QuestionError } from '../../table/ruling';
import type { World } from '../../table/world';
import { ARCS, fighterName, type Arc, type Fighter } from '../common/combat';
import { ownTraits } from './kinds';

export const USUAL_STRENGTH = 3;

/** The field of a question that names a fighter. */
type Role = 'unit' | 'target';

/** A Robogear unit's Move. */
export function moveOf(world: World, { id, profile }: Figure): number {
  if (profile.move !== undefined) return profile.move;
  throw new QuestionError('unit', say(questionText.noStat, { name: world.nameOf(id), stat: 'move' }));
}

export const weaponName = (weapon: Weapon): string => weapon.name || weapon.id;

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

export function weaponOf(shooter: Fighter, id: string | undefined): Weapon {
  if (id === undefined)
    throw new QuestionError('weapon', say(combatErrorText.whichWeapon, { name: fighterName(shooter) }));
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

/** The rows of the wound table that a profile's shots and blows use. */
export const strengthsOf = (profile: Profile): number[] => [
  ...(profile.weapons ?? []).map(({ strength }) => strength),
  ...(ownTraits(profile)?.engages ? [profile.strength ?? USUAL_STRENGTH] : []),
];

/** The columns of the wound table that hits on a profile or a piece use. */
export const defencesOf = ({ defence }: Pick<Profile, 'defence'>): number[] =>
  typeof defence === 'object' ? ARCS.map((arc) => defence[arc]) : defence === undefined ? [] : [defence];
