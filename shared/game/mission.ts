import type { Draft } from '../formats/reading';
import type { Point } from '../geometry/vector';
import { BLANK, isUnfinished } from '../scenario/references';
import type { Condition, Effect, Marker, Objective, Scenario, Trigger, UnitFilter } from '../scenario/types';

// A scenario's objectives and triggers, in the one vocabulary that the referee and the computer's players read.

/** A shorthand can also name all of a side's enemies. */
export type Who = UnitFilter & { enemyOf?: string };
/** A shorthand can also name a point, which a base must cover, in place of a zone. */
export type MissionCondition = Condition & { units?: Who; at?: Point };

export interface MissionRule extends Pick<Trigger, 'id' | 'name' | 'text' | 'repeat' | 'secret'> {
  when: NonNullable<Trigger['when']>;
  if: MissionCondition[];
  then: Effect[];
  /** The objective that it spells out, whose id it has. */
  objective?: Objective;
}

export interface MissionMarker extends Marker {
  /** It is the load of these `carry` objectives, and only their sides pick it up. */
  loadOf?: Objective[];
}

interface Mission {
  markers: MissionMarker[];
  /** The id of each `carry` objective's load. */
  loads: ReadonlyMap<string, string>;
  objectives: (MissionRule & { objective: Objective })[];
  triggers: MissionRule[];
}

/** The id of each `carry` objective's load; those with the same place and floor share one. The reader asks too. */
export function loadIdsOf({ objectives = [], markers = [] }: Draft<Scenario>): Map<string, string> {
  const byPlace = new Map<string, string>();
  const loads = new Map<string, string>();
  const taken = new Set(markers.map((marker) => marker?.id));
  for (const objective of objectives) {
    if (objective?.kind !== 'carry' || !objective.at || !objective.id) continue;
    const place = `${objective.at} ${objective.elevation}`;
    let id = byPlace.get(place) ?? `load:${objective.id}`;
    while (!byPlace.has(place) && taken.has(id)) id += '+';
    taken.add(id);
    byPlace.set(place, id);
    loads.set(objective.id, id);
  }
  return loads;
}

function conditionsFor({ kind, side, targets, zone, at, elevation }: Objective, load = BLANK): MissionCondition[] {
  const place = { zone: zone ?? BLANK, elevation, ...(zone === undefined && at && { at }) };
  switch (kind) {
    case 'destroy':
      return targets?.length
        ? targets.map((id) => ({ kind: 'destroyed', units: { ids: [id] } }))
        : [{ kind: 'destroyed', units: { enemyOf: side } }];
    case 'hold':
      return [{ kind: 'controls', side, ...place }];
    case 'reach':
      return [{ kind: 'present', units: { side }, ...place, zone: place.at ? undefined : place.zone }];
    case 'carry':
      return [{ kind: 'carries', marker: load, units: { side }, zone: place.zone }];
    case 'text':
      return [];
  }
}

function spellOut(objective: Objective, load?: string): Mission['objectives'][number] {
  const { id, kind, side, secret, points = 1 } = objective;
  return {
    id,
    objective,
    when: kind === 'hold' ? 'turnEnd' : kind === 'text' ? 'umpire' : 'now',
    repeat: kind === 'hold',
    secret: secret ? side : undefined,
    if: conditionsFor(objective, load),
    then: [{ kind: 'score', side, points }],
  };
}

const missions = new WeakMap<Scenario, Mission>();

export function missionOf(scenario: Scenario): Mission {
  let mission = missions.get(scenario);
  if (!mission) {
    const loads = loadIdsOf(scenario);
    const shared = [...new Set(loads.values())].map((id) => {
      const loadOf = scenario.objectives.filter((objective) => loads.get(objective.id) === id);
      return { id, at: loadOf[0]!.at!, elevation: loadOf[0]!.elevation, loadOf };
    });
    mission = {
      markers: [...scenario.markers, ...shared],
      loads,
      objectives: scenario.objectives.map((objective) => spellOut(objective, loads.get(objective.id))),
      triggers: scenario.triggers
        .filter((trigger) => !isUnfinished(trigger))
        .map((trigger) => ({ ...trigger, when: trigger.when ?? 'now' })),
    };
    missions.set(scenario, mission);
  }
  return mission;
}

/** The objectives and then the triggers, as one list of conditions and effects. Unfinished triggers are left out. */
export const rulesOf = (scenario: Scenario): MissionRule[] => [
  ...missionOf(scenario).objectives,
  ...missionOf(scenario).triggers,
];

/** The scenario's markers, and the loads of its `carry` objectives. */
export const markersOf = (scenario: Scenario): MissionMarker[] => missionOf(scenario).markers;
