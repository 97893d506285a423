import type { Pose } from '../table/movementTypes';
import { nameOf } from '../scenario/accessors';
import { playingSides } from '../scenario/mission';
import { withId } from '../scenario/lists';
import type { Profile, Scenario, Unit } from '../scenario/types';
import type { Game, GameSettings, GameState, MarkerState, UnitState } from './types';
import { markersOf } from './mission';
import { GAME_FORMAT, GAME_VERSION } from './constants';

export function createGame(scenario: Scenario, settings: GameSettings, started: string, seed: number): Game {
  return { format: GAME_FORMAT, version: GAME_VERSION, started, seed, settings, scenario, events: [] };
}

/** The sides in the order in which they take their turns. */
export function sideOrder(scenario: Scenario): string[] {
  const ids = playingSides(scenario).map((side) => side.id);
  const first = Math.max(0, ids.indexOf(scenario.firstSide ?? ''));
  return [...ids.slice(first), ...ids.slice(0, first)];
}

/** The place in that order of the side whose turn it is. Dice follow from it, so that no name changes them. */
export const seatInPlay = ({ scenario, side }: GameState): number => sideOrder(scenario).indexOf(side ?? '');

export const openingSide = (scenario: Scenario): string | null =>
  scenario.turnOrder === 'simultaneous' ? null : (sideOrder(scenario)[0] ?? null);

export const poseOfUnit = (unit: Unit): Pose => ({
  at: unit.at,
  elevation: unit.elevation ?? 0,
  facing: unit.facing ?? 0,
  flight: unit.flight ?? 'ground',
  stance: unit.stance ?? 'standing',
});

export const profileOfUnit = (scenario: Scenario, unit: Unit): Profile => withId(scenario.profiles, unit.profile)!;

/** Hiding and locking are the designer's aids; in a game everything is really there. */
function uncovered<Item extends { hidden?: boolean; locked?: boolean }>(item: Item): Item {
  if (!item.hidden && !item.locked) return item;
  const { hidden, locked, ...rest } = item;
  return rest as Item;
}

/** Twelve warriors cannot be told apart in a verdict or in the log, so namesakes are numbered. */
function numbered(scenario: Scenario): Unit[] {
  const names = scenario.units.map((unit) => unit.name || nameOf(profileOfUnit(scenario, unit)));
  const counts = new Map<string, number>();
  const numbers = names.map((name) => counts.set(name, (counts.get(name) ?? 0) + 1).get(name)!);
  return scenario.units.map((unit, index) => {
    const name = names[index]!;
    return { ...unit, name: counts.get(name)! > 1 ? `${name} ${numbers[index]}` : name };
  });
}

function enlist({ arrives, reserve, ...unit }: Unit): UnitState {
  return {
    unit: uncovered(unit),
    status: arrives === undefined && !reserve ? 'table' : 'reserve',
    wounds: 0,
    wounded: false,
    confirmed: 0,
    ran: false,
    ranLastTurn: false,
    hasShot: false,
    fighting: false,
    engaged: [],
    thisTurn: {},
  };
}

export const unitsOnTable = (units: GameState['units']): Unit[] =>
  [...units.values()].filter(({ status }) => status === 'table').map(({ unit }) => unit);

export const piecesOnTable = (scenario: Scenario, destroyed: ReadonlySet<string>): Scenario['terrain'] =>
  scenario.terrain.filter((piece) => !destroyed.has(piece.id)).map(uncovered);

/** A marker whose carrier is in reserve is off the table with him. */
export const markersOnTable = ({
  scenario,
  markers,
  units,
}: Pick<GameState, 'scenario' | 'markers' | 'units'>): Scenario['markers'] =>
  scenario.markers.flatMap((marker) => {
    const { at, elevation, carrier } = markers.get(marker.id)!;
    const isAway = carrier !== null && units.get(carrier)!.status === 'reserve';
    return isAway ? [] : [{ ...uncovered(marker), at, elevation, carrier: carrier ?? undefined }];
  });

function setUpMarkers(scenario: Scenario): Map<string, MarkerState> {
  return new Map(
    markersOf(scenario).map((marker) => {
      const carrier = withId(scenario.units, marker.carrier);
      const { at, elevation = 0 } = carrier ?? marker;
      return [marker.id, { at, elevation, carrier: carrier?.id ?? null }];
    }),
  );
}

export function initialState(scenario: Scenario): GameState {
  const units = new Map(numbered(scenario).map((unit) => [unit.id, enlist(unit)]));
  const destroyedPieces = new Set<string>();
  const markers = setUpMarkers(scenario);
  return {
    scenario,
    table: {
      ...scenario,
      units: unitsOnTable(units),
      terrain: piecesOnTable(scenario, destroyedPieces),
      markers: markersOnTable({ scenario, markers, units }),
    },
    turn: 1,
    side: openingSide(scenario),
    phase: 'move',
    initiative: null,
    contests: 0,
    units,
    destroyedPieces,
    pieceDamage: new Map(),
    destroyedBy: new Map(),
    markers,
    chosen: new Map(),
    fired: [],
    firedEarlier: 0,
    calls: [],
    progress: new Map(),
    decreed: new Map(),
    awards: [],
    result: null,
    endedByPoints: false,
    endedBy: null,
  };
}

/** A profile with no Health is a figure that one hit removes. */
export const fullHealth = (scenario: Scenario, unit: Unit): number =>
  Math.max(1, profileOfUnit(scenario, unit).health ?? 1);

export const healthLeft = (state: GameState, { unit, wounds }: UnitState): number =>
  Math.max(0, fullHealth(state.scenario, unit) - wounds);

/** What is left of a piece that can be shot at. */
export function pieceHealth({ scenario, pieceDamage }: GameState, id: string): number {
  const piece = scenario.terrain.find((one) => one.id === id)!;
  const full = Math.max(1, ('health' in piece && piece.health) || 1);
  return Math.max(0, full - (pieceDamage.get(id) ?? 0));
}

/** Whether the map can be trusted about this figure: it was placed, moved or confirmed in this turn. */
export const isConfirmed = (state: GameState, figure: UnitState): boolean => figure.confirmed === state.turn;

/** Whether a unit in reserve may enter: its turn has come, or a trigger has called it. */
export const isDue = ({ scenario, units, turn, calls }: GameState, id: string): boolean =>
  units.get(id)!.status === 'reserve' &&
  ((withId(scenario.units, id)!.arrives ?? Infinity) <= turn || calls.some((call) => call.units.includes(id)));

/** The reserves that are still off the table, soonest first. One that waits for a trigger has no turn. */
export function reserves(state: GameState): { unit: Unit; arrives?: number; due: boolean }[] {
  return state.scenario.units
    .filter(({ id }) => state.units.get(id)!.status === 'reserve')
    .map(({ id, arrives }) => ({ unit: state.units.get(id)!.unit, arrives, due: isDue(state, id) }))
    .sort((a, b) => (a.arrives ?? Number.MAX_VALUE) - (b.arrives ?? Number.MAX_VALUE));
}
