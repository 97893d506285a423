import { objectiveText } from '../locale/objectives';
import { say, type Phrase } from '../locale/phrase';
import { nameOf } from './accessors';
import { LISTS, findIn, groupsOver, squadOf, withId, type Named } from './lists';
import { patched } from './patch';
import { referencesOf } from './references';
import type { Objective, Scenario, Terrain, Trigger, Unit } from './types';

function placeOf(scenario: Scenario, { kind, zone: zoneId, elevation }: Objective): Phrase {
  const zone = scenario.zones.find(({ id }) => id === zoneId);
  const unnamed = zone ? objectiveText.markedZone : objectiveText.markedPlace;
  const place = zone?.name ? say(objectiveText.zone, { name: zone.name }) : say(unnamed);
  return elevation && kind !== 'carry' ? say(objectiveText.onFloor, { place, height: elevation }) : place;
}

export function targetName(scenario: Scenario, id: string): string {
  const unit = scenario.units.find((one) => one.id === id);
  if (unit) return unit.name || nameOf(scenario.profiles.find((one) => one.id === unit.profile) ?? unit);
  const item = [...scenario.terrain, ...scenario.squads, ...scenario.groups].find((one) => one.id === id);
  return nameOf(item ?? { id });
}

/** Namesakes are counted. */
export function countedNames(scenario: Scenario, ids: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of ids.map((id) => targetName(scenario, id))) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, n]) => (n > 1 ? `${name}\u00a0×${n}` : name));
}

/** The units and pieces that a target stands for: itself, or all of a squad or a group. */
export function membersOf({ units, terrain, groups }: Scenario, target: string): (Unit | Terrain)[] {
  const isGroup = groups.some(({ id }) => id === target);
  return [...units, ...terrain].filter((item) =>
    isGroup ? groupsOver([item], groups).has(target) : item.id === target || squadOf(item) === target,
  );
}

/** Units and pieces as targets: a squad or a group that is among them whole is one target. */
export function asTargets({ units, terrain, squads, groups }: Scenario, ids: ReadonlySet<string>): string[] {
  const items = [...units, ...terrain];
  const others = items.filter(({ id }) => !ids.has(id));
  const split = new Set([...others.map(squadOf), ...groupsOver(others, groups)]);
  const targets = items
    .filter(({ id }) => ids.has(id))
    .map(
      (item) =>
        [withId(squads, squadOf(item)), withId(groups, item.group)].find((whole) => whole && !split.has(whole.id))
          ?.id ?? item.id,
    );
  return [...new Set(targets)];
}

/** What an objective asks for, worded from its kind and its place. The designer's own `text` is not in it. */
export function objectiveTask(scenario: Scenario, objective: Objective): Phrase {
  const { kind, targets = [] } = objective;
  if (kind === 'text') return say(objectiveText.umpires);
  if (kind !== 'destroy') return say(objectiveText[kind], { place: placeOf(scenario, objective) });
  if (!targets.length) return say(objectiveText.destroyEnemy);
  return say(objectiveText.destroy, { targets: countedNames(scenario, targets) });
}

export function objectiveWorth({ kind, points = 1 }: Objective): Phrase {
  const worth = say(objectiveText.worth, { n: points });
  return kind === 'hold' ? say(objectiveText.worthEachTurn, { worth }) : worth;
}

const namedBy = (list: 'objectives' | 'triggers' | 'choices', entries: readonly unknown[]): string[] =>
  entries.flatMap((entry) => referencesOf(list, entry).map(({ id }) => id));

/**
 * The scenario as `side` may know it, or as everyone may: without the others' secret objectives, triggers and
 * briefings, or the zones and markers that only those name. Armies, and all the zones of a choice, are public.
 */
export function withoutSecrets(scenario: Scenario, side?: string): Scenario {
  const objectives = scenario.objectives.filter((objective) => !objective.secret || objective.side === side);
  const triggers = scenario.triggers.filter(({ secret }) => secret === undefined || secret === side);
  const sides = scenario.sides.map((one) =>
    one.briefing && one.id !== side ? patched(one, { briefing: undefined }) : one,
  );
  const isAllKnown = objectives.length === scenario.objectives.length && triggers.length === scenario.triggers.length;
  if (isAllKnown) return sides.every((one, index) => one === scenario.sides[index]) ? scenario : { ...scenario, sides };

  const named = (from: Pick<Scenario, 'objectives' | 'triggers'>): Set<string> =>
    new Set([
      ...namedBy('objectives', from.objectives),
      ...namedBy('triggers', from.triggers),
      ...namedBy('choices', scenario.choices),
    ]);
  const [used, known] = [named(scenario), named({ objectives, triggers })];
  const isPublic = ({ id }: Named): boolean => known.has(id) || !used.has(id);
  // What waits for a secret trigger must still have one to name, so an empty one stands in for it.
  const awaited = new Set(triggers.flatMap((one) => one.if.map((part) => part.kind === 'fired' && part.trigger)));
  const shown: Scenario = {
    ...scenario,
    sides,
    objectives,
    triggers: scenario.triggers.flatMap((trigger): Trigger[] => {
      if (triggers.includes(trigger)) return [trigger];
      return awaited.has(trigger.id) ? [{ id: trigger.id, when: 'umpire', if: [], then: [] }] : [];
    }),
    zones: scenario.zones.filter((zone) => zone.kind === 'deployment' || isPublic(zone)),
    markers: scenario.markers.filter(isPublic),
  };
  const intended = scenario.intended?.filter(({ subject }) => subject === undefined || findIn(shown, LISTS, subject));
  return intended ? { ...shown, intended } : shown;
}
