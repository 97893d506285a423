import { stockProfiles } from '../catalogue/profiles';
import { stockProfileText } from '../locale/library';
import type { Language } from '../locale/phrase';
import { traitsOf } from '../rules/ruleSets';
import { nameOf } from '../scenario/accessors';
import { withoutRobogearStats } from '../scenario/cardNotation';
import { addItems, putEntry } from '../scenario/edits';
import { patched } from '../scenario/patch';
import type { Profile, Scenario, UnitKind, Weapon } from '../scenario/types';
import { unusedId } from './contents';

/** A profile of another kind, given the numbers without which that kind cannot move. A card is for Fantasy alone. */
export function withKind(profile: Profile, kind: UnitKind): Profile {
  const [before, model] = [profile.kind, kind].map((one) => stockProfiles('en').find((stock) => stock.kind === one)!);
  const { move = model!.move, gearHeight = model!.gearHeight } = profile;
  if (!model!.card) return patched(profile, { kind, move, gearHeight, card: undefined });
  const isAlike = traitsOf(before!).walks === traitsOf(model!).walks;
  const keepsCard = before!.card && (isAlike || !profile.card);
  return patched(profile, { kind, card: keepsCard ? profile.card : model!.card });
}

/** An edited profile without the fields of the game that it has left. */
export function inOwnGame(edited: Profile, original: Profile): Profile {
  if (edited.card) return original.card && original.kind === edited.kind ? edited : withoutRobogearStats(edited);
  return traitsOf(edited).game === traitsOf(original).game
    ? edited
    : patched(edited, { manoeuvre: undefined, flight: undefined });
}

/** The names by which a profile is known: a stock one has its name in each language. */
export function namesOf(profile: Profile): string[] {
  const stock = Object.values(stockProfileText).map((wording) => Object.values(wording));
  return stock.find((names) => names.includes(nameOf(profile))) ?? [nameOf(profile)];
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
  for (const profile of [...boxed, ...stockProfiles(language)]) {
    const names = namesOf(profile);
    if (!all.some((other) => names.includes(nameOf(other)))) all.push({ ...profile, id: unusedId(profile.id, all) });
  }
  return all;
}
