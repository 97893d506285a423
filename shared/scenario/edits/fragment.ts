import type { Point } from '../../geometry/vector';
import { createScenario } from '../create';
import { ITEM_LISTS, type Item } from '../lists';
import { STOCK_WEAPON_TYPES } from '../tidy';
import type { Profile, Scenario } from '../types';
import { checked } from './guard';
import { idMaker } from './ids';
import { addItems, allItems, itemsOf, type Ids } from './items';
import { movedFields, shift, type Motion } from './motion';
import { patched } from './patch';
import { groupsOver } from '../groups';

/** Some items with all that they refer to. It is itself a scenario, so `writeScenario` puts it on the clipboard. */
export type Fragment = Scenario;

export interface Pasted {
  readonly scenario: Scenario;
  /** Of the new items. */
  readonly ids: string[];
}

export function copyFragment(scenario: Scenario, ids: Ids): Fragment {
  const chosen = new Set(ids);
  const pick = <Entry extends { id: string }>(list: Entry[], wanted: ReadonlySet<unknown>): Entry[] =>
    list.filter(({ id }) => wanted.has(id));
  const [units, zones] = [pick(scenario.units, chosen), pick(scenario.zones, chosen)];
  const squads = pick(scenario.squads, new Set(units.map((unit) => unit.squad)));
  const weaponTypes = scenario.rules?.weaponTypes;
  return createScenario({
    table: scenario.table,
    ...(weaponTypes && { rules: { weaponTypes } }),
    terrain: pick(scenario.terrain, chosen),
    labels: pick(scenario.labels, chosen),
    units,
    zones,
    squads,
    sides: pick(scenario.sides, new Set([...units, ...zones, ...squads].map(({ side }) => side))),
    profiles: pick(scenario.profiles, new Set(units.map((unit) => unit.profile))),
    groups: pick(scenario.groups, groupsOver(itemsOf(scenario, chosen), scenario.groups)),
  });
}

/** Equal as JSON, whatever the order of fields. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const field = (value: object, name: string): unknown => (value as Record<string, unknown>)[name];
  return Object.keys({ ...a, ...b }).every((name) => isSame(field(a, name), field(b, name)));
}

/** Weapon types that the fragment's profiles need and the scenario lacks. */
function withWeaponTypes(scenario: Scenario, fragment: Fragment): Scenario {
  const own = scenario.rules?.weaponTypes ?? {};
  const used = new Set(fragment.profiles.flatMap((profile) => profile.weapons ?? []).map((weapon) => weapon.type));
  const missing = Object.entries(fragment.rules?.weaponTypes ?? {}).filter(
    ([type]) => used.has(type) && !Object.hasOwn(own, type) && !STOCK_WEAPON_TYPES.includes(type),
  );
  if (missing.length === 0) return scenario;
  const weaponTypes = { ...own, ...Object.fromEntries(missing) };
  return checked(scenario, { ...scenario, rules: { ...scenario.rules, weaponTypes } });
}

/** Adds a moved copy of a fragment under fresh ids. `sideOf` may hand units and zones to another side. */
export function placeFragment(
  scenario: Scenario,
  fragment: Fragment,
  motion: Motion,
  sideOf = (side: string): string => side,
): Pasted {
  const fresh = idMaker(scenario);
  const renaming = (entries: readonly { id: string }[]): Map<string | undefined, string> =>
    new Map(entries.map(({ id }) => [id, fresh(id)]));
  const [groupIds, squadIds] = [renaming(fragment.groups), renaming(fragment.squads)];

  // A profile of the same id but other numbers comes in beside the scenario's own, and changes no unit there.
  const profiles: Profile[] = [];
  const profileIds = new Map<string, string>();
  for (const profile of fragment.profiles) {
    const twin =
      scenario.profiles.find((own) => own === profile) ??
      scenario.profiles.find((own) => isSame(own, { ...profile, id: own.id }));
    const isTaken = [...scenario.profiles, ...profiles].some(({ id }) => id === profile.id);
    const id = twin?.id ?? (isTaken ? fresh(profile.id) : profile.id);
    if (!twin) profiles.push({ ...profile, id });
    profileIds.set(profile.id, id);
  }

  const copy = (item: Item): Item =>
    patched(item, {
      ...movedFields(item, motion),
      id: fresh(item.id),
      group: groupIds.get(item.group),
      locked: undefined,
      hidden: undefined,
      ...('side' in item && item.side !== undefined && { side: sideOf(item.side) }),
      ...('profile' in item && { profile: profileIds.get(item.profile), squad: squadIds.get(item.squad) }),
    });
  const items = createScenario(Object.fromEntries(ITEM_LISTS.map((list) => [list, fragment[list].map(copy)])));
  const next = addItems(withWeaponTypes(scenario, fragment), {
    ...items,
    profiles,
    sides: fragment.sides.filter((side) => !scenario.sides.some(({ id }) => id === side.id)),
    squads: fragment.squads.map((squad) => ({ ...squad, id: squadIds.get(squad.id)!, side: sideOf(squad.side) })),
    groups: fragment.groups.map((group) =>
      patched(group, { id: groupIds.get(group.id), parent: groupIds.get(group.parent) }),
    ),
  });
  return { scenario: next, ids: allItems(items).map(({ id }) => id) };
}

export const pasteFragment = (scenario: Scenario, fragment: Fragment, offset: Point = [0, 0]): Pasted =>
  placeFragment(scenario, fragment, shift(offset));

export const duplicateItems = (scenario: Scenario, ids: Ids, offset: Point = [2, 2]): Pasted =>
  pasteFragment(scenario, copyFragment(scenario, ids), offset);
