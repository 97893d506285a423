import { missionOf } from './mission';
import { markersOnTable } from './state';
import type { EventOf, GameEvent, GameState, MarkerChange, MarkerState } from './types';

// What any event, beside its own outcome, does to the markers, the objectives and the calls for reserves.

/** A game of version 1 has its loads in `progress` alone. */
const loadsIn = (state: GameState, { progress = [] }: GameEvent): MarkerChange[] =>
  progress.flatMap(({ objective, carrier, load }) => {
    const marker = missionOf(state.scenario).loads.get(objective);
    const was = state.progress.get(objective);
    if (!marker || (carrier === was?.carrier && String(load) === String(was?.load))) return [];
    const { at, elevation } = state.markers.get(marker)!;
    return [{ marker, carrier: carrier ?? null, at: load ?? at, elevation }];
  });

/** The markers after some changes, each that is carried with its carrier. */
function withMarkers(state: GameState, changes: readonly MarkerChange[], event: GameEvent): GameState {
  const changed = new Map<string, MarkerState>();
  for (const { marker, ...now } of changes) {
    const given = state.markers.get(marker)!.given || (event.type === 'marker' && now.carrier !== null);
    changed.set(marker, { ...now, given, touched: true });
  }
  for (const [id, was] of state.markers) {
    const marker = changed.get(id) ?? was;
    const { at, elevation = 0 } = marker.carrier === null ? marker : state.units.get(marker.carrier)!.unit;
    const given = marker.given && event.type !== 'turn';
    // A placing may bring a carrier on from reserve just where he was.
    const enters = event.type === 'place' && marker.carrier !== null;
    if (at !== marker.at || elevation !== marker.elevation || given !== marker.given || enters)
      changed.set(id, { ...marker, at, elevation, given });
  }
  if (changed.size === 0) return state;
  const next = { ...state, markers: new Map([...state.markers, ...changed]) };
  return { ...next, table: { ...state.table, markers: markersOnTable(next) } };
}

export function applyToMission(state: GameState, event: GameEvent): GameState {
  const next = state.markers.size > 0 ? withMarkers(state, event.markers ?? loadsIn(state, event), event) : state;
  if (!event.progress) return next;
  return { ...next, progress: new Map([...next.progress, ...event.progress.map((p) => [p.objective, p] as const)]) };
}

/** A reserve that enters uses up one place in one call: the one that has the fewest others to offer it to. */
export function callsAfter({ calls, units }: GameState, event: EventOf<'place'>): GameState['calls'] {
  return event.units.reduce((open, { unit }) => {
    if (units.get(unit)!.status !== 'reserve') return open;
    const [used] = open
      .filter((call) => call.units.includes(unit))
      .sort((a, b) => a.units.length - a.count - (b.units.length - b.count));
    return open
      .map((call) => ({ units: call.units.filter((id) => id !== unit), count: call.count - (call === used ? 1 : 0) }))
      .filter(({ count }) => count > 0);
  }, calls);
}
