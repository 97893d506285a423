import { stockProfiles } from '../catalogue/profiles';
import type { Profile, UnitKind, Weapon } from '../scenario/types';
import { unusedId } from './contents';

/** A profile of another kind, given the numbers without which that kind cannot move. */
export function withKind(profile: Profile, kind: UnitKind): Profile {
  const model = stockProfiles('en').find((stock) => stock.kind === kind)!;
  const move = profile.move ?? model.move;
  const gearHeight = profile.gearHeight ?? model.gearHeight;
  return { ...profile, kind, ...(move !== undefined && { move }), ...(gearHeight !== undefined && { gearHeight }) };
}

export function withWeapons(profile: Profile, added: readonly Weapon[]): Profile {
  const weapons = [...(profile.weapons ?? [])];
  for (const weapon of added) weapons.push({ ...weapon, id: unusedId(weapon.id, weapons) });
  return { ...profile, weapons };
}
