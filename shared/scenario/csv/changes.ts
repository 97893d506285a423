import { columnText, csvChangeText as text } from '../../locale/csv';
import { say, type Language, type Phrase } from '../../locale/phrase';
import { translate } from '../../locale/translate';
import { excerpt } from '../../formats/reading';
import { nameOf } from '../accessors';
import type { Profile, Scenario, Weapon } from '../types';
import { COLUMNS, isWeaponColumn, type Column } from './columns';
import { cellsOf } from './write';

/** What importing one profile will do to a scenario. */
export interface ProfileChange {
  readonly effect: 'added' | 'changed' | 'same';
  readonly profile: Profile;
  /** How many units on the table have the profile that it replaces. */
  readonly units: number;
  /** What a new profile holds, or what differs in a changed one. */
  readonly details: string;
}

const UNSHOWN: readonly Column[] = ['id', 'weapon.id', 'more', 'weapon.name'];
const SHOWN = COLUMNS.filter((column) => !UNSHOWN.includes(column));

function detailsOf(old: Profile | undefined, profile: Profile, language: Language): Phrase[] {
  const differences = (columns: Column[], before?: Weapon, after?: Weapon): Phrase[] => {
    const [was, now] = [old && cellsOf(old, before, language), cellsOf(profile, after, language)];
    return columns
      .filter((column) => (was?.[column] ?? '') !== now[column])
      .map((column) => {
        const values = {
          name: columnText[column],
          was: excerpt(was?.[column] || '—'),
          now: excerpt(now[column] || '—'),
        };
        return say(old ? text.differs : text.holds, values);
      });
  };
  const [before, after] = [old?.weapons ?? [], profile.weapons ?? []];
  const weapons = after.flatMap((weapon) => {
    const [was, name] = [before.find(({ id }) => id === weapon.id), nameOf(weapon)];
    if (!was) return say(old ? text.gains : text.carries, { name });
    const renamed: Column[] = was.name === weapon.name ? [] : ['weapon.name'];
    const changes = differences([...renamed, ...SHOWN.filter(isWeaponColumn)], was, weapon);
    return changes.length > 0 ? say(text.weapon, { name, changes }) : [];
  });
  const lost = before.filter(({ id }) => !after.some((weapon) => weapon.id === id));
  const figure = old && cellsOf(old, undefined, language).more !== cellsOf(profile, undefined, language).more;
  return [
    ...differences(SHOWN.filter((column) => !isWeaponColumn(column) && (old || column !== 'name'))),
    ...weapons,
    ...lost.map((weapon) => say(text.loses, { name: nameOf(weapon) })),
    ...(figure ? [say(text.figure)] : []),
  ];
}

export function changesOf(scenario: Scenario, profiles: readonly Profile[], language: Language): ProfileChange[] {
  const known = new Map(scenario.profiles.map((profile) => [profile.id, profile]));
  return profiles.map((profile) => {
    const old = known.get(profile.id);
    const details = detailsOf(old, profile, language).map((detail) => translate(detail, language));
    return {
      effect: !old ? 'added' : details.length > 0 ? 'changed' : 'same',
      profile,
      units: old ? scenario.units.filter((unit) => unit.profile === old.id).length : 0,
      details: details.join('; '),
    };
  });
}
