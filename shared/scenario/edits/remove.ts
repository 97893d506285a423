import { groupsOver } from '../groups';
import { flightsOf } from '../accessors';
import { ITEM_LISTS, type EntryList, type Item } from '../lists';
import type { Objective, Scenario } from '../types';
import { allItems, type Ids } from './items';
import { patched, revised } from './patch';

const idsOf = (entries: readonly { id: string }[]): Set<string> => new Set(entries.map(({ id }) => id));
const among = (ids: ReadonlySet<string>, id: string | undefined): string | undefined =>
  id !== undefined && ids.has(id) ? id : undefined;

function withoutLostTargets(objective: Objective, targets: ReadonlySet<string>, zones: ReadonlySet<string>): Objective {
  const kept = objective.targets && revised(objective.targets, (id) => among(targets, id));
  return patched(objective, { targets: kept, zone: among(zones, objective.zone) });
}

/**
 * Mends what a change left pointing at nothing. Units go with their side or profile, a group or squad goes with its
 * last member, and an objective outlives its targets, for the designer to aim again.
 */
export function withoutLooseEnds(before: Scenario, after: Scenario): Scenario {
  const sides = idsOf(after.sides);
  const kinds = new Map(after.profiles.map((profile) => [profile.id, profile.kind]));
  const wasSide = idsOf(before.sides);
  const isOrphan = (side: string | undefined): boolean => side !== undefined && wasSide.has(side) && !sides.has(side);

  const standing = revised(after.units, (unit) => (isOrphan(unit.side) || !kinds.has(unit.profile) ? undefined : unit));
  const [hadMembers, hasMembers] = [before.units, standing].map((units) => new Set(units.map((unit) => unit.squad)));
  const squads = revised(after.squads, (squad) =>
    isOrphan(squad.side) || (hadMembers!.has(squad.id) && !hasMembers!.has(squad.id)) ? undefined : squad,
  );
  const squadIds = idsOf(squads);
  const units = revised(standing, (unit) => {
    const flight = flightsOf(kinds.get(unit.profile)!).find((allowed) => allowed === unit.flight);
    return patched(unit, { squad: among(squadIds, unit.squad), flight });
  });
  const zones = revised(after.zones, (zone) => patched(zone, { side: among(sides, zone.side) }));
  let next = patched(after, { units, squads, zones, firstSide: among(sides, after.firstSide) });

  const [wasFilled, isFilled] = [before, next].map((state) => groupsOver(allItems(state), state.groups));
  const filled = revised(next.groups, (group) =>
    wasFilled!.has(group.id) && !isFilled!.has(group.id) ? undefined : group,
  );
  const [groupIds, wasGroup] = [idsOf(filled), idsOf(before.groups)];
  const isLost = (id: string | undefined): boolean => id !== undefined && wasGroup.has(id) && !groupIds.has(id);
  const groups = revised(filled, (group) => (isLost(group.parent) ? patched(group, { parent: undefined }) : group));
  for (const list of ITEM_LISTS) {
    const items = revised<Item>(next[list], (item) =>
      isLost(item.group) ? patched(item, { group: undefined }) : item,
    );
    next = patched(next, { [list]: items });
  }

  const [targets, zoneIds] = [idsOf([...units, ...squads, ...next.terrain, ...groups]), idsOf(zones)];
  const objectives = revised(next.objectives, (objective) =>
    isOrphan(objective.side) ? undefined : withoutLostTargets(objective, targets, zoneIds),
  );
  return patched(next, { groups, objectives });
}

/** Takes pieces, units, zones and labels off the table. */
export function removeItems(scenario: Scenario, ids: Ids): Scenario {
  const doomed = new Set(ids);
  const lists = ITEM_LISTS.map((list) => [
    list,
    revised<Item>(scenario[list], (item) => (doomed.has(item.id) ? undefined : item)),
  ]);
  return withoutLooseEnds(scenario, patched(scenario, Object.fromEntries(lists)));
}

/** Removes a side or a profile with its units, or a squad, group or objective and nothing else. */
export function removeEntry(scenario: Scenario, list: EntryList, id: string): Scenario {
  const entries = revised<{ id: string }>(scenario[list], (entry) => (entry.id === id ? undefined : entry));
  return withoutLooseEnds(scenario, patched(scenario, { [list]: entries }));
}
