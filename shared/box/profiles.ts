import { STOCK_PROFILE_IDS, stockProfile, stockProfiles } from '../catalogue/profiles';
import { stockProfileText } from '../locale/library';
import type { Language } from '../locale/phrase';
import { nameOf } from '../scenario/accessors';
import { addItems, putEntry } from '../scenario/edits';
import { patched } from '../scenario/patch';
import type { Profile, Scenario, UnitKind, Weapon } from '../scenario/types';
import { unusedId } from './contents';

/** A profile of another kind, given the numbers without which that kind cannot move. */
export function withKind(profile: Profile, kind: UnitKind): Profile {
  const model = stockProfiles('en').find((stock) => stock.kind === kind)!;
  return patched(profile, {
    kind,
    move: profile.move ?? model.move,
    gearHeight: profile.gearHeight ?? model.gearHeight,
  });
}

export function withWeapons(profile: Profile, added: readonly Weapon[]): Profile {
  const weapons = [...(profile.weapons ?? [])];
  for (const weapon of added) weapons.push({ ...weapon, id: unusedId(weapon.id, weapons) });
  return { ...profile, weapons };
}

/** A scenario with these profiles added, or in place of those with their ids. */
export function withProfiles(scenario: Scenario, profiles: readonly Profile[]): Scenario {
  const known = new Set(scenario.profiles.map(({ id }) => id));
  const changed = profiles
    .filter(({ id }) => known.has(id))
    .reduce((next, profile) => putEntry(next, 'profiles', profile), scenario);
  return addItems(changed, { profiles: profiles.filter(({ id }) => !known.has(id)) });
}

/**
 * Every army list that can be placed: the scenario's, then the box's, then the stock ones. One hides a later one of
 * its name, and no two share an id.
 */
export function availableProfiles(own: readonly Profile[], boxed: readonly Profile[], language: Language): Profile[] {
  const all = [...own];
  const offer = (profile: Profile, names: string[]): void => {
    if (!all.some((other) => names.includes(nameOf(other)))) all.push({ ...profile, id: unusedId(profile.id, all) });
  };
  for (const profile of boxed) offer(profile, [nameOf(profile)]);
  for (const id of STOCK_PROFILE_IDS) offer(stockProfile(id, language), Object.values(stockProfileText[id]));
  return all;
}
