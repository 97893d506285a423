import { containsPoint } from '../geometry/polygon';
import { TOUCH, distance, type Point } from '../geometry/vector';
import { membersOf } from '../scenario/objectives';
import type { Objective, Scenario, Unit } from '../scenario/types';
import { applyEvent } from './reducer';
import { profileOfUnit } from './state';
import type { GameEvent, GameState, Progress } from './types';

const pointsOf = (objective: Objective): number => objective.points ?? 1;

export const progressOf = (state: GameState, objective: Objective): Progress =>
  state.progress.get(objective.id) ?? { objective: objective.id, met: false, points: 0 };

/** Only units on the ground hold, reach or carry anything. */
function groundUnits(state: GameState, floor: number | undefined): Unit[] {
  const onFloor = (unit: Unit): boolean => floor === undefined || Math.abs((unit.elevation ?? 0) - floor) <= TOUCH;
  return state.table.units.filter((unit) => (unit.flight ?? 'ground') === 'ground' && onFloor(unit));
}

function inZone(scenario: Scenario, zoneId: string | undefined, unit: Unit): boolean {
  const zone = scenario.zones.find(({ id }) => id === zoneId);
  return !!zone && containsPoint(zone.outline, unit.at);
}

const covers = (scenario: Scenario, unit: Unit, at: Point | undefined): boolean =>
  !!at && distance(unit.at, at) <= profileOfUnit(scenario, unit).baseRadius + TOUCH;

/** The units that stand in an objective's zone, or on its place. */
function occupants(state: GameState, { zone, at, elevation }: Objective): Unit[] {
  const { scenario } = state;
  return groundUnits(state, elevation).filter((unit) =>
    zone === undefined ? covers(scenario, unit, at) : inZone(scenario, zone, unit),
  );
}

function isDestroyed(state: GameState, target: string): boolean {
  const members = membersOf(state.scenario, target);
  return (
    members.length > 0 &&
    members.every(({ id }) => state.units.get(id)?.status === 'destroyed' || state.destroyedPieces.has(id))
  );
}

/** With none named, the targets are all the units of the other sides. */
const targetsOf = ({ units }: Scenario, { targets, side }: Objective): readonly string[] =>
  targets?.length ? targets : units.filter((unit) => unit.side !== side).map(({ id }) => id);

/** The other sides' objectives to hold the same place. */
export const rivalsOf = ({ objectives }: Scenario, { kind, side, zone, at, elevation }: Objective): Objective[] =>
  objectives.filter(
    (other) =>
      [kind, other.kind].every((each) => each === 'hold') &&
      other.side !== side &&
      (zone === undefined ? String(other.at) === String(at) : other.zone === zone) &&
      (other.elevation ?? elevation) === (elevation ?? other.elevation),
  );

/** Whether its side has a unit there, and no enemy has; the umpire's word outranks the map. */
export function isHeld(state: GameState, objective: Objective): boolean {
  const word = state.decreed.get(objective.id);
  if (word !== undefined) return word;
  if (rivalsOf(state.scenario, objective).some(({ id }) => state.decreed.get(id))) return false;
  const units = occupants(state, objective);
  return units.length > 0 && units.every(({ side }) => side === objective.side);
}

/** Who has the load: a unit picks it up by standing on it, and drops it where it falls. */
function carriage(state: GameState, objective: Objective, was: Progress): Pick<Progress, 'carrier' | 'load'> {
  const carrier = was.carrier === undefined ? undefined : state.units.get(was.carrier);
  if (carrier?.status === 'table') return { carrier: was.carrier };
  const load = carrier?.unit.at ?? was.load;
  const finder = groundUnits(state, load ? undefined : objective.elevation).find(
    (unit) => unit.side === objective.side && covers(state.scenario, unit, load ?? objective.at),
  );
  return finder ? { carrier: finder.id } : { ...(load && { load }) };
}

function metOnMap(state: GameState, objective: Objective, carrier: string | undefined): boolean {
  const { kind, side, zone } = objective;
  if (kind === 'destroy') {
    const targets = targetsOf(state.scenario, objective);
    return targets.length > 0 && targets.every((target) => isDestroyed(state, target));
  }
  if (kind === 'reach') return occupants(state, objective).some((unit) => unit.side === side);
  return groundUnits(state, undefined).some((unit) => unit.id === carrier && inZone(state.scenario, zone, unit));
}

function advance(state: GameState, objective: Objective, event: GameEvent, endsTurn: boolean): Progress {
  const was = progressOf(state, objective);
  if (objective.kind === 'hold') {
    const met = endsTurn && isHeld(state, objective);
    return endsTurn ? { ...was, met, points: was.points + (met ? pointsOf(objective) : 0) } : was;
  }
  const load = objective.kind === 'carry' ? carriage(state, objective, was) : {};
  // A place once reached stays reached, until the umpire hands the question back to the map.
  const reopened = event.type === 'objective' && event.objective === objective.id;
  const lasting = was.met && objective.kind !== 'destroy' && !reopened;
  const met = state.decreed.get(objective.id) ?? (lasting || metOnMap(state, objective, load.carrier));
  return { objective: objective.id, met, points: met ? pointsOf(objective) : 0, ...load };
}

const sameProgress = (a: Progress, b: Progress): boolean =>
  a.met === b.met && a.points === b.points && a.carrier === b.carrier && String(a.load) === String(b.load);

/** An event with what it does to the objectives written into it, so that a replay need not judge them. */
export function withProgress<Event extends GameEvent>(state: GameState, event: Event, endsTurn = false): Event {
  const after = applyEvent(state, event);
  const progress = state.scenario.objectives
    .map((objective) => ({ was: progressOf(after, objective), now: advance(after, objective, event, endsTurn) }))
    .filter(({ was, now }) => !sameProgress(was, now))
    .map(({ now }) => now);
  return progress.length > 0 ? { ...event, progress: [...(event.progress ?? []), ...progress] } : event;
}

/** A side's points. With `secrets: false`, those of its secret objectives are left out. */
export function scoreOf(state: GameState, side: string, { secrets = true } = {}): number {
  return state.scenario.objectives
    .filter((objective) => objective.side === side && (secrets || !objective.secret))
    .reduce((sum, objective) => sum + progressOf(state, objective).points, state.bonus.get(side) ?? 0);
}

/** The side with the most points, or `null` for a draw. */
export function leader(state: GameState): string | null {
  const scores = state.scenario.sides.map(({ id }) => ({ id, score: scoreOf(state, id) }));
  const best = Math.max(...scores.map(({ score }) => score));
  const leaders = scores.filter(({ score }) => score === best);
  return leaders.length === 1 ? leaders[0]!.id : null;
}
