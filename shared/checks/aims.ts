import type { Target } from '../paths/targets';
import { optionsOf } from '../scenario/accessors';
import { among, withId } from '../scenario/lists';
import { isNeutral, type ConditionOf } from '../scenario/mission';
import { isUnfinished } from '../scenario/references';
import type { Objective, Scenario, Trigger, Unit, Zone } from '../scenario/types';
import { traitsOf } from '../rules/ruleSets';
import { buildOf } from '../table/figure';
import { Prospects, turnsOf } from './prospects';
import { missingFrom } from './quick';

/** Somewhere that a mission wants one of some units to get to. */
export interface Aim {
  source: Objective | Trigger;
  /** Absent if it is open to the units of several sides. */
  side?: string;
  units: Unit[];
  /** The places to come to, in order. */
  targets: Target[];
  /** The zone that it ends in. A secret choice gives an aim for each of its zones. */
  zone?: Zone;
  lastTurn?: number;
}

type Errand = Pick<Aim, 'targets' | 'zone'>;

function objectiveErrands({ zones }: Scenario, objective: Objective): Errand[] {
  const { kind, at, elevation } = objective;
  if (kind === 'destroy' || kind === 'text' || missingFrom(objective)) return [];
  const zone = withId(zones, objective.zone);
  if (kind === 'carry') return [{ zone, targets: [{ at: at!, elevation }, { outline: zone!.outline }] }];
  return [{ zone, targets: [zone ? { outline: zone.outline, elevation } : { at: at!, elevation }] }];
}

/** Where to come to be within some distance of a unit, unless it can come half way itself. */
function beside(scenario: Scenario, { at, side, profile: id }: Unit, within: number, elevation?: number): Target[] {
  const profile = withId(scenario.profiles, id)!;
  const stays = isNeutral(scenario, side) || !traitsOf(profile).moves;
  return stays ? [{ at, within: within + buildOf(profile).reach, elevation }] : [];
}

/** Where a marker must be fetched from. One that is carried may be brought anywhere. */
function sourceOf(scenario: Scenario, condition: ConditionOf<'carries'>, units: readonly Unit[]): Target[] {
  const { at, elevation = 0, carrier } = withId(scenario.markers, condition.marker)!;
  const holder = withId(scenario.units, carrier);
  if (!holder) return [{ at, elevation }];
  const within = optionsOf(scenario).engageDistance;
  return units.includes(holder) ? [{ at: holder.at, within }] : beside(scenario, holder, within);
}

function conditionErrands(
  scenario: Scenario,
  condition: ConditionOf<'present' | 'controls' | 'carries'>,
  units: readonly Unit[],
): Errand[] {
  const { zone: place } = condition;
  const zones = among(scenario.zones, new Set(withId(scenario.choices, place)?.zones ?? [place ?? '']));
  if (condition.kind === 'carries') {
    const fetch = sourceOf(scenario, condition, units);
    return place
      ? zones.map((zone) => ({ zone, targets: [...fetch, { outline: zone.outline }] }))
      : [{ targets: fetch }];
  }
  const { elevation } = condition;
  if (condition.kind === 'present') {
    const {
      atMost,
      atLeast = atMost === undefined ? 1 : 0,
      near,
      within = optionsOf(scenario).engageDistance,
    } = condition;
    if (atLeast === 0) return [];
    if (near && !place) return [{ targets: beside(scenario, withId(scenario.units, near)!, within, elevation) }];
  }
  return zones.map((zone) => ({ zone, targets: [{ outline: zone.outline, elevation }] }));
}

function triggerAims(scenario: Scenario, prospects: Prospects, source: Trigger): Aim[] {
  const { last } = turnsOf(scenario, source);
  return source.if.flatMap((condition) => {
    if (condition.kind !== 'present' && condition.kind !== 'controls' && condition.kind !== 'carries') return [];
    const units = prospects
      .actorsOf(condition)
      .filter(({ id }) => condition.kind !== 'present' || id !== condition.near);
    const sides = new Set(units.map((unit) => unit.side));
    const side =
      (condition.kind === 'controls' ? condition.side : condition.units?.side) ??
      (sides.size === 1 ? units[0]!.side : undefined);
    return conditionErrands(scenario, condition, units)
      .filter(({ targets }) => targets.length > 0)
      .map((errand) => ({ ...errand, source, side, units, lastTurn: last < Infinity ? last : undefined }));
  });
}

/** The places that the objectives and the triggers send units to. */
export function aimsOf(scenario: Scenario): Aim[] {
  const prospects = new Prospects(scenario);
  const objectives = scenario.objectives.flatMap((source) => {
    const { side } = source;
    const units = prospects.unitsOf({ side });
    return objectiveErrands(scenario, source).map((errand) => ({
      ...errand,
      source,
      side,
      units,
      lastTurn: scenario.turnLimit,
    }));
  });
  const triggers = scenario.triggers.filter(
    (one) => prospects.possible.has(one) && one.when !== 'umpire' && !isUnfinished(one),
  );
  return [...objectives, ...triggers.flatMap((trigger) => triggerAims(scenario, prospects, trigger))];
}
