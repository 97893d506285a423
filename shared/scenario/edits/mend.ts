import { flightsOf } from '../accessors';
import { allItems, findIn, groupsOver, idsOf, withId } from '../lists';
import { asTargets, membersOf } from '../objectives';
import { patched, revised } from '../patch';
import { mapReferences, type Reference } from '../references';
import { onCarrier } from '../tidy';
import type { Scenario } from '../types';

/** A squad or a group goes with its last member. */
function withoutEmptied(before: Scenario, after: Scenario): Scenario {
  const filled = (state: Scenario, list: 'squads' | 'groups'): Set<string | undefined> =>
    list === 'groups' ? groupsOver(allItems(state), state.groups) : new Set(state.units.map(({ squad }) => squad));
  return (['squads', 'groups'] as const).reduce((next, list) => {
    const [was, is] = [filled(before, list), filled(after, list)];
    return patched(next, {
      [list]: revised<{ id: string }>(next[list], (entry) =>
        was.has(entry.id) && !is.has(entry.id) ? undefined : entry,
      ),
    });
  }, after);
}

/** A squad is of one side: it takes its men along, goes with all of them, and loses those who change sides alone. */
function withSquadsOnOneSide(before: Scenario, after: Scenario): Scenario {
  const hasTurned = (list: 'units' | 'squads', { id, side }: { id: string; side: string }): boolean =>
    (withId<{ id: string; side: string }>(before[list], id)?.side ?? side) !== side;
  const shaken = new Set(after.units.filter((unit) => hasTurned('units', unit)).map(({ squad }) => squad));
  const squads = revised(after.squads, (squad) => {
    const sides = new Set(
      shaken.has(squad.id) ? after.units.flatMap((unit) => (unit.squad === squad.id ? unit.side : [])) : [],
    );
    return sides.size === 1 ? patched(squad, { side: [...sides][0] }) : squad;
  });
  const units = revised(after.units, (unit) => {
    const squad = withId(squads, unit.squad);
    if (!squad || squad.side === unit.side) return unit;
    if (hasTurned('squads', squad)) return patched(unit, { side: squad.side });
    return hasTurned('units', unit) ? patched(unit, { squad: undefined }) : unit;
  });
  return patched(after, { squads, units });
}

/** A unit that has become of a kind that cannot fly so comes down. */
function withPossibleFlights(scenario: Scenario): Scenario {
  const units = revised(scenario.units, (unit) => {
    const profile = withId(scenario.profiles, unit.profile);
    return unit.flight && profile && !flightsOf(profile.kind).includes(unit.flight)
      ? patched(unit, { flight: undefined })
      : unit;
  });
  return patched(scenario, { units });
}

/** A marker goes wherever its carrier does. One that is moved by itself is put down. */
export function withMarkersCarried(before: Scenario, after: Scenario): Scenario {
  const markers = revised(after.markers, (marker) => {
    const [old, carried] = [withId(before.markers, marker.id), onCarrier(after, marker)];
    const isLeft =
      old?.carrier === marker.carrier && withId(before.units, marker.carrier) === withId(after.units, marker.carrier);
    return carried !== marker && isLeft ? patched(marker, { carrier: undefined }) : carried;
  });
  return patched(after, { markers });
}

/** Makes whatever named a thing that a change took away follow it, as the table of references says. */
export function mended(before: Scenario, after: Scenario): Scenario {
  const now = withoutEmptied(before, withPossibleFlights(withSquadsOnOneSide(before, after)));
  // What was aimed at a squad or a group stays aimed at those who were in it.
  const heirsOf = (id: string, { to }: Reference): string[] =>
    to.includes('squads') && to.includes('groups') && findIn(before, ['squads', 'groups'], id)
      ? asTargets(now, new Set(idsOf(membersOf(before, id)))).filter((heir) => findIn(now, to, heir))
      : [];
  const next = mapReferences(now, (id, reference) =>
    findIn(now, reference.to, id) || !findIn(before, reference.to, id)
      ? id
      : reference.whenLost === 'goes'
        ? []
        : heirsOf(id, reference),
  );
  return next === after ? withMarkersCarried(before, after) : mended(before, next);
}
