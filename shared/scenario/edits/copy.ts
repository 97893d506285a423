import { isObject } from '../../formats/reading';
import { distance, roundPoint, TOUCH, type Point } from '../../geometry/vector';
import { createScenario } from '../create';
import { allItems, among, findIn, findItem, idsOf, ITEM_LISTS, itemsOf, LISTS, MISSION_LISTS, withId } from '../lists';
import type { Ids, Item, ListName, Named } from '../lists';
import { membersOf } from '../objectives';
import { patched } from '../patch';
import { BLANK, mapReferences, referencesOf, type Mention } from '../references';
import { STOCK_WEAPON_TYPES } from '../tidy';
import type { Scenario } from '../types';
import { topGroupFinder } from './groups';
import { addItems, idMaker, updateScenario } from './items';
import { withMarkersCarried } from './mend';
import { DECIMALS, movedFields, pointsOf, reflection, shift, type Mirror, type Motion } from './motion';
import { withCarried } from './support';

/** Some items, with all that they refer to and the parts of the mission that are about them alone. */
export type Fragment = Scenario;

/** A scenario before and after some items were cut from it. */
export interface Cut {
  before: Scenario;
  after: Scenario;
}

export interface Pasted {
  readonly scenario: Scenario;
  /** Of the new items. */
  readonly ids: string[];
}

/** What already answers to things in the place where they are being copied to: for a list, ids and their images. */
type Images = Partial<Record<ListName, Map<string, string>>>;

const BROUGHT_ALONG: readonly ListName[] = ['sides', 'profiles', 'squads', 'groups'];
/** Those that the mission's sentences tell apart by name. */
const NAMED_APART: readonly ListName[] = ['squads', 'zones', 'markers', 'choices', 'triggers'];

const byList = <Value>(make: (list: ListName) => Value): Record<ListName, Value> =>
  Object.fromEntries(LISTS.map((list) => [list, make(list)])) as Record<ListName, Value>;

/** `points` are objectives to take for where their points lie. */
export function copyFragment(
  scenario: Scenario,
  ids: Ids,
  images: Images = {},
  points: readonly string[] = [],
): Fragment {
  const chosen = new Set(ids);
  const taken = byList(() => new Set<string>());
  function take(list: ListName, entry: Named): void {
    if (taken[list].has(entry.id)) return;
    taken[list].add(entry.id);
    for (const {
      id,
      reference: {
        to: [target],
      },
    } of referencesOf(list, entry))
      if (id !== BLANK && BROUGHT_ALONG.includes(target!)) take(target!, withId<Named>(scenario[target!], id)!);
  }
  for (const list of ITEM_LISTS) for (const item of among<Item>(scenario[list], chosen)) take(list, item);

  const isTaken = ({ id, reference }: Mention): boolean =>
    reference.to.some(
      (list) =>
        taken[list].has(id) &&
        (!BROUGHT_ALONG.includes(list) || membersOf(scenario, id).every((member) => chosen.has(member.id))),
    );
  const hasImage = ({ id, reference }: Mention): boolean => reference.to.some((list) => images[list]?.has(id));
  // One trigger may wait for another.
  for (let count = -1; count < taken.triggers.size;) {
    count = taken.triggers.size;
    for (const list of MISSION_LISTS) {
      for (const entry of scenario[list]) {
        const named = referencesOf(list, entry).filter(
          ({ id, reference }) => id !== BLANK && reference.to[0] !== 'sides',
        );
        const isAbout = named.some(isTaken) || (list === 'objectives' && points.includes(entry.id));
        if (isAbout && named.every((mention) => isTaken(mention) || hasImage(mention))) take(list, entry);
      }
    }
  }
  const weaponTypes = scenario.rules?.weaponTypes;
  const fragment = createScenario({
    table: scenario.table,
    ...(weaponTypes && { rules: { weaponTypes } }),
    ...(byList((list) => among<Named>(scenario[list], taken[list])) as Partial<Scenario>),
  });
  // A marker's carrier may have been left behind.
  return mapReferences(fragment, (id, reference, path) =>
    id === BLANK || findIn(fragment, reference.to, id) || hasImage({ id, reference, path }) ? id : [],
  );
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
  return updateScenario(scenario, {
    rules: { ...scenario.rules, weaponTypes: { ...own, ...Object.fromEntries(missing) } },
  });
}

/** Gives "Guard 2" for "Guard", and "Squad 5" for "Squad 1", if they are among the names in use. */
export function unusedName(name: string, used: ReadonlySet<string | undefined>): string {
  let free = name;
  for (let n = 2; used.has(free); n++) free = `${name.replace(/ \d+$/, '')} ${n}`;
  return free;
}

/** `now`, with what was changed between `before` and `after` changed back wherever it has been left alone since. */
function restored(before: unknown, after: unknown, now: unknown): unknown {
  if (now === after) return before;
  if (isObject(before) && isObject(after) && isObject(now) && after.kind === now.kind)
    return patched(
      now,
      Object.fromEntries(Object.keys(before).map((key) => [key, restored(before[key], after[key], now[key])])),
    );
  if (!Array.isArray(before) || !Array.isArray(after) || !Array.isArray(now)) return now;
  const isAligned = before.length === after.length && after.length <= now.length;
  return isAligned ? now.map((entry, index) => restored(before[index], after[index], entry)) : now;
}

/** Adds a moved copy of a fragment. What has an image is not copied, and whatever names it names that. */
function place(scenario: Scenario, fragment: Fragment, motion: Motion, known: Images, cut?: Cut): Pasted {
  const fresh = idMaker(scenario, fragment);
  const images = byList((list) => new Map(known[list]));
  const copies = byList((list) => {
    const names = new Set(scenario[list].map((entry: Named) => entry.name));
    return fragment[list].flatMap((entry: Named) => {
      // A profile of the same id but other numbers comes in beside the scenario's own, and changes no unit there.
      const twin =
        list === 'profiles'
          ? [entry, ...scenario.profiles].find(
              (own) => withId(scenario.profiles, own.id) === own && isSame(own, { ...entry, id: own.id }),
            )
          : (list === 'sides' || (cut && findIn(cut.after, [list], entry.id))) && findIn(scenario, [list], entry.id);
      const isTaken = findIn(scenario, BROUGHT_ALONG.slice(0, 2).includes(list) ? [list] : LISTS, entry.id);
      const id = twin ? twin.id : isTaken ? fresh(entry.id) : entry.id;
      if (!images[list].has(entry.id)) images[list].set(entry.id, id);
      if (twin) return [];
      const name = entry.name && NAMED_APART.includes(list) ? unusedName(entry.name, names) : entry.name;
      names.add(name);
      const moved = ITEM_LISTS.some((other) => other === list)
        ? { ...movedFields(entry as Item, motion), locked: undefined, hidden: undefined }
        : 'at' in entry && { at: roundPoint(motion.point(entry.at as Point), DECIMALS) };
      return patched(entry, { ...moved, id, name });
    });
  });
  const renamed = (part: Scenario): Scenario =>
    mapReferences(part, (id, { to }) => to.map((list) => images[list].get(id)).find(Boolean) ?? id);
  const added = renamed(createScenario(copies as Partial<Scenario>));
  let next = addItems(withWeaponTypes(scenario, fragment), added);
  if (cut) {
    const before = renamed(cut.before);
    const relinked = (['markers', ...MISSION_LISTS] as const).map((list) => [
      list,
      next[list].map((now) => {
        const after = findIn(withId<Named>(added[list], now.id) ? fragment : cut.after, [list], now.id);
        return after && after !== findIn(cut.before, [list], now.id)
          ? restored(findIn(before, [list], now.id), after, now)
          : now;
      }),
    ]);
    // Something else that they named may have been deleted since the cut.
    const lists = mapReferences(Object.fromEntries(relinked) as Partial<Scenario>, (id, { to }) =>
      id === BLANK || findIn(next, to, id) ? id : [],
    );
    next = updateScenario(next, lists);
  }
  return { scenario: withMarkersCarried(scenario, next), ids: idsOf(allItems(added)) };
}

/** With the `cut` that it came from, the fragment gets back its squads, its groups and all that named it. */
export function pasteFragment(scenario: Scenario, fragment: Fragment, offset: Point = [0, 0], cut?: Cut): Pasted {
  const isUndone = allItems(fragment).some(({ id }) => cut && findItem(scenario, id) === findItem(cut.before, id));
  return place(scenario, fragment, shift(offset), {}, isUndone ? undefined : cut);
}

export const duplicateItems = (scenario: Scenario, ids: Ids, offset: Point = [2, 2]): Pasted =>
  pasteFragment(scenario, copyFragment(scenario, ids), offset);

/** All that says what an item is, but for where it is and whose. */
function natureOf(item: Item): string {
  const { kind, bottom = 0, top, thickness, profile, elevation = 0, text } = item as Record<string, unknown>;
  return JSON.stringify([kind, bottom, top, thickness, profile, elevation, text, pointsOf(item).length]);
}

/**
 * Makes a map fair: copies items to the other half of the table, handing what is a side's to the next side.
 * What has its twin there already, such as a tower in the very middle, is not copied again.
 */
export function mirrorAcrossTable(scenario: Scenario, ids: Ids, mirror: Mirror): Pasted {
  const motion = reflection(mirror, [scenario.table.width / 2, scenario.table.depth / 2]);
  const alike = new Map<string, Item[]>();
  for (const item of allItems(scenario)) if (!alike.get(natureOf(item))?.push(item)) alike.set(natureOf(item), [item]);
  function twinOf(item: Item): Item | undefined {
    const image = pointsOf(item).map(motion.point);
    return alike
      .get(natureOf(item))!
      .find((other) => image.every((at) => pointsOf(other).some((own) => distance(at, own) <= TOUCH)));
  }
  // A group is copied whole or not at all, since it may be one piece from the box.
  const items = itemsOf(scenario, ids);
  const topOf = topGroupFinder(scenario);
  const keyOf = (item: Item): string | Item => topOf(item) ?? item;
  const lacking = new Set(items.filter((item) => !twinOf(item)).map(keyOf));
  const copied = new Set(idsOf(items.filter((item) => lacking.has(keyOf(item)))));

  const named = new Set(
    MISSION_LISTS.flatMap((list) => scenario[list].flatMap((entry) => idsOf(referencesOf(list, entry)))),
  );
  const images: Images = byList(() => new Map());
  for (const list of ITEM_LISTS) {
    for (const item of among<Item>(scenario[list], named)) {
      const twin = !copied.has(item.id) && twinOf(item);
      if (twin) images[list]!.set(item.id, twin.id);
    }
  }
  // The players pair off in order; neutrals and an odd one out keep their own.
  const players = idsOf(scenario.sides.filter(({ neutral }) => !neutral));
  players.forEach((id, index) => images.sides!.set(id, players[index ^ 1] ?? id));
  return place(scenario, copyFragment(scenario, copied, images, withCarried(scenario, copied).points), motion, images);
}
