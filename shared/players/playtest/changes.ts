import { sideName } from '../../game/describe';
import { sideOrder } from '../../game/state';
import { add, heading, roundPoint, scale } from '../../geometry/vector';
import { changeText as text } from '../../locale/balance';
import { say, type Phrase } from '../../locale/phrase';
import { traitsOf, worldOf } from '../../rules/ruleSets';
import { nameOf } from '../../scenario/accessors';
import { addItems, freshId, removeItems, updateEntry, updateItems, updateScenario } from '../../scenario/edits';
import { idsOf, withId } from '../../scenario/lists';
import { isNeutral, isReserve, unitsNamed } from '../../scenario/mission';
import type { Objective, Profile, Scenario, Trigger, Unit } from '../../scenario/types';
import { fittingFacing } from '../../table/fitting';
import { aimName, forcesOf, type Force } from './names';

/** One edit whose effect on the balance can be tried. */
export interface Change {
  label: Phrase;
  /** Throws `EditRefused` as any edit may. */
  make(): Scenario;
}

const profileOf = (scenario: Scenario, unit: Unit): Profile => withId(scenario.profiles, unit.profile)!;

const about = (scenario: Scenario, { name, side }: Force): { name: string; side: string } => ({
  name,
  side: sideName(scenario, side),
});

export function otherSideFirst(scenario: Scenario): Change[] {
  const later = sideOrder(scenario)
    .filter((side) => !isNeutral(scenario, side))
    .slice(1);
  return (scenario.turnOrder === 'simultaneous' ? [] : later).map((firstSide) => ({
    label: say(text.first, { side: sideName(scenario, firstSide) }),
    make: () => updateScenario(scenario, { firstSide }),
  }));
}

export function otherLength(scenario: Scenario, by: number): Change[] {
  if (!scenario.turnLimit || scenario.turnLimit + by < 1) return [];
  const turnLimit = scenario.turnLimit + by;
  const label = say(by > 0 ? text.longer : text.shorter, { n: Math.abs(by), turnLimit });
  return [{ label, make: () => updateScenario(scenario, { turnLimit }) }];
}

export const without = (scenario: Scenario, force: Force): Change => ({
  label: say(text.without, about(scenario, force)),
  make: () => removeItems(scenario, idsOf(force.units)),
});

/** A dragon with no flight steps still walks and fights. Others of its profile keep their wings. */
export function grounded(scenario: Scenario, force: Force): Change[] {
  const fliers = force.units.filter((unit) => {
    const profile = profileOf(scenario, unit);
    return traitsOf(profile).flies === 'levels' && profile.flight?.steps !== 0;
  });
  function clip(before: Scenario, unit: Unit): Scenario {
    const profile = profileOf(before, unit);
    const flight = { ...profile.flight, steps: 0 };
    const landed = updateItems(before, [unit.id], { flight: undefined });
    if (before.units.every((other) => other.id === unit.id || other.profile !== profile.id))
      return updateEntry(landed, 'profiles', profile.id, { flight });
    const id = freshId(landed, profile.id);
    const copy = { ...profile, id, name: `${nameOf(profile)} (${force.name})`, flight };
    return updateItems(addItems(landed, { profiles: [copy] }), [unit.id], { profile: id });
  }
  if (fliers.length === 0) return [];
  return [{ label: say(text.grounded, about(scenario, force)), make: () => fliers.reduce(clip, scenario) }];
}

/** The last of those whose profile is the commonest in a force: a ranker, not the gunner. */
function rankerOf({ units }: Force): Unit {
  const alike = ({ profile }: Unit): number => units.filter((unit) => unit.profile === profile).length;
  return units.reduce((best, unit) => (alike(unit) >= alike(best) ? unit : best));
}

export function oneFewer(scenario: Scenario, force: Force): Change[] {
  if (force.units.length < 2) return [];
  return [{ label: say(text.fewer, about(scenario, force)), make: () => removeItems(scenario, [rankerOf(force).id]) }];
}

const WAYS_ROUND = 8;
/** Between the bases of a recruit and his neighbour, in cm. */
const ELBOW_ROOM = 0.5;

/** A recruit stands beside one of the squad, if there is room. */
export function oneMore(scenario: Scenario, force: Force): Change[] {
  if (force.units.length < 2) return [];
  const recruit = { ...rankerOf(force), id: freshId(scenario, rankerOf(force).id) };
  const world = worldOf(scenario);
  const figure = { ...world.figure(rankerOf(force).id), id: recruit.id };
  const spot = force.units
    .flatMap(({ id }) => {
      const { at, elevation, profile } = world.figure(id);
      const gap = profile.baseRadius + figure.profile.baseRadius + ELBOW_ROOM;
      const round = Array.from({ length: WAYS_ROUND }, (_, n) => scale(heading(90 + (360 * n) / WAYS_ROUND), gap));
      return round.map((offset) => ({ at: roundPoint(add(at, offset), 1), elevation }));
    })
    .find(({ at, elevation }) => fittingFacing(world, figure, at, elevation) === figure.facing);
  if (!spot || recruit.name) return [];
  const units = [{ ...recruit, ...spot }];
  return [{ label: say(text.more, about(scenario, force)), make: () => addItems(scenario, { units }) }];
}

export function late(scenario: Scenario, force: Force): Change[] {
  if (force.units.some((unit) => isReserve(unit) || !traitsOf(profileOf(scenario, unit)).moves)) return [];
  const make = (): Scenario => updateItems(scenario, idsOf(force.units), { arrives: 2 });
  return [{ label: say(text.late, about(scenario, force)), make }];
}

export function otherWorth(scenario: Scenario, objective: Objective, by: number): Change[] {
  const points = (objective.points ?? 1) + by;
  if (points < 1 || objective.kind === 'text') return [];
  const names = { side: sideName(scenario, objective.side), aim: aimName(scenario, objective) };
  const label = say(text.worth, { ...names, points, was: points - by });
  return [{ label, make: () => updateEntry(scenario, 'objectives', objective.id, { points }) }];
}

/** Makes a trigger that counts units harder or easier by a fifth. One in the designer's own words would then lie. */
export function otherCount(scenario: Scenario, trigger: Trigger, sign: 1 | -1): Change[] {
  return trigger.if.flatMap((condition) => {
    if (trigger.text || !['present', 'destroyed', 'hurt'].includes(condition.kind)) return [];
    if (!('atLeast' in condition) || typeof condition.atLeast !== 'number' || condition.atLeast === 0) return [];
    const was = condition.atLeast;
    const atLeast = was + sign * Math.max(1, Math.round(was / 5));
    if (atLeast < 1 || atLeast > unitsNamed(scenario, 'units' in condition ? condition.units : {}).length) return [];
    const conditions = trigger.if.map((other) => (other === condition ? { ...condition, atLeast } : other));
    const label = say(text.count, { aim: aimName(scenario, trigger), n: atLeast, was });
    return [{ label, make: () => updateEntry(scenario, 'triggers', trigger.id, { if: conditions }) }];
  });
}

/** The questions that a designer may ask of a scenario. */
export function whatIfs(scenario: Scenario): Change[] {
  const forces = forcesOf(scenario);
  return [
    ...otherSideFirst(scenario),
    ...otherLength(scenario, 1),
    ...otherLength(scenario, -1),
    ...forces.flatMap((force) => grounded(scenario, force)),
    ...forces.map((force) => without(scenario, force)),
  ];
}
