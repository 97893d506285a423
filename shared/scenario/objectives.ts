import { objectiveText } from '../locale/objectives';
import { say, type Phrase } from '../locale/phrase';
import { nameOf } from './accessors';
import { groupsOver, squadOf, withId } from './lists';
import type { Objective, Scenario, Terrain, Unit } from './types';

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
  const counts = new Map<string, number>();
  for (const name of targets.map((id) => targetName(scenario, id))) counts.set(name, (counts.get(name) ?? 0) + 1);
  return say(objectiveText.destroy, { targets: [...counts].map(([name, n]) => (n > 1 ? `${name}\u00a0×${n}` : name)) });
}

export function objectiveWorth({ kind, points = 1 }: Objective): Phrase {
  const worth = say(objectiveText.worth, { n: points });
  return kind === 'hold' ? say(objectiveText.worthEachTurn, { worth }) : worth;
}

/** The scenario as `side` may know it, or as everyone may. A zone that only secrets use is a secret too. */
export function withoutSecrets(scenario: Scenario, side?: string): Scenario {
  const objectives = scenario.objectives.filter((objective) => !objective.secret || objective.side === side);
  if (objectives.length === scenario.objectives.length) return scenario;
  const used = new Set(scenario.objectives.map(({ zone }) => zone));
  const known = new Set(objectives.map(({ zone }) => zone));
  const zones = scenario.zones.filter(({ id, kind }) => kind === 'deployment' || known.has(id) || !used.has(id));
  return { ...scenario, objectives, zones };
}
