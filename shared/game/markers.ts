import { TOUCH, type Point } from '../geometry/vector';
import { missionOrderText } from '../locale/missionLog';
import { say, type Wording } from '../locale/phrase';
import { withId } from '../scenario/lists';
import { isNeutral } from '../scenario/mission';
import { feetOf } from '../table/altitude';
import { ruling, type Ruling } from '../table/ruling';
import { sameHeight, type World } from '../table/world';
import { areWithin, baseCovers, isGrounded } from './conditions';
import { unitName } from './describe';
import { markerName } from './describeMission';
import type { LiveGame } from './live';
import { markersOf, type MissionMarker } from './mission';
import { withOnTable } from './placing';
import { profileOfUnit } from './state';
import { gameOver, outOfTurn } from './turns';
import type { ActionOf, GameEvent, GameState, MarkerChange, UnitState } from './types';

export function canCarry({ scenario, units }: GameState, marker: string, id: string): boolean {
  const { carriedBy, loadOf, side: only } = withId(markersOf(scenario), marker)!;
  const { unit } = units.get(id)!;
  return (
    !isNeutral(scenario, unit.side) &&
    (only ?? unit.side) === unit.side &&
    (!loadOf || loadOf.some(({ side }) => side === unit.side)) &&
    (!carriedBy?.length || carriedBy.includes(profileOfUnit(scenario, unit).kind))
  );
}

export const markersCarriedBy = (state: GameState, id: string): MissionMarker[] =>
  markersOf(state.scenario).filter((marker) => state.markers.get(marker.id)!.carrier === id);

/** The points or steps that a unit loses in this turn. What he has moved with counts, though he has put it down. */
export const slowedBy = (state: GameState, id: string): number =>
  Math.max(
    markersCarriedBy(state, id).reduce((sum, { slows = 0 }) => sum + slows, 0),
    state.units.get(id)!.thisTurn.move?.slowed ?? 0,
  );

/** The highest surface at a point that is not above some height. */
export const surfaceBelow = (world: World, at: Point, height: number): number =>
  world.floorsAt(at).findLast((floor) => floor <= height + TOUCH) ?? height;

/** A marker as it lands under its carrier's axis. */
function dropped({ world, state }: LiveGame, marker: string, carrier: string): MarkerChange {
  const { at, elevation } = state.markers.get(marker)!;
  const figure = world.figures.get(carrier);
  return { marker, carrier: null, at, elevation: surfaceBelow(world, at, figure ? feetOf(world, figure) : elevation) };
}

function isHitBy(event: GameEvent, id: string): boolean {
  if (event.type === 'shot') return event.target === id && event.outcome !== 'miss';
  if (event.type === 'melee') return event.strikes.some((one) => one.target === id && (one.damage > 0 || one.hit));
  return event.type === 'fire' && event.strikes.some((one) => one.target === id && (one.damage > 0 || one.wounded));
}

/** Those whose own move or placing an event is. */
function moversIn(event: GameEvent): string[] {
  if (event.type === 'place') return event.units.map(({ unit }) => unit);
  return event.type === 'move' || (event.type === 'status' && event.flight === 'ground') ? [event.unit] : [];
}

function finderOf(state: GameState, { id, loadOf, ...marker }: MissionMarker, movers: string[]): string | undefined {
  const { at, elevation, touched } = state.markers.get(id)!;
  const isOnAnyFloor = !!loadOf && marker.elevation === undefined;
  const isOver = (figure: UnitState): boolean =>
    isGrounded(figure) &&
    baseCovers(state.scenario, figure.unit, at) &&
    (isOnAnyFloor || sameHeight(figure.unit.elevation ?? 0, elevation));
  // A load cannot name who starts with it, so it goes to one who is set up on it.
  const finders = loadOf && !touched ? [...state.units.keys()] : movers;
  return finders.find((unit) => isOver(state.units.get(unit)!) && canCarry(state, id, unit));
}

/** The markers that an event has picked up or dropped. `after` is the state that it leads to. */
export function markerChanges(before: LiveGame, event: GameEvent, after: GameState): MarkerChange[] {
  const changes: MarkerChange[] = [];
  for (const marker of markersOf(after.scenario)) {
    const { at, elevation, carrier } = after.markers.get(marker.id)!;
    if (carrier === null) {
      const finder = finderOf(after, marker, moversIn(event));
      if (finder !== undefined) changes.push({ marker: marker.id, carrier: finder, at, elevation });
    } else if (after.units.get(carrier)!.status === 'destroyed' || (marker.dropOnHit && isHitBy(event, carrier))) {
      changes.push(dropped(before, marker.id, carrier));
    }
  }
  return changes;
}

/** Why a marker's carrier may not drop it or give it away now. */
function handlingBan(game: LiveGame, { marker, ...action }: ActionOf<'drop' | 'give'>): Ruling | null {
  const { state } = game;
  const { carrier, given } = state.markers.get(marker)!;
  const refuse = (wording: Wording, name = ''): Ruling =>
    ruling(false, 'mission.marker', say(wording, { marker: markerName(state.scenario, marker), name }));
  if (carrier === null) return gameOver(game) ?? refuse(missionOrderText.notCarried);
  const ban = outOfTurn(game, carrier, 'handle');
  if (ban || action.do === 'drop') return ban;
  const { unit, status } = state.units.get(action.to)!;
  const name = unitName(state, action.to);
  if (given) return refuse(missionOrderText.given);
  if (status !== 'table' || unit.id === carrier || unit.side !== state.units.get(carrier)!.unit.side)
    return refuse(missionOrderText.noFriend, name);
  if (!canCarry(state, marker, unit.id)) return refuse(missionOrderText.cannotCarry, name);
  return areWithin(game, carrier, unit.id) ? null : refuse(missionOrderText.tooFar, name);
}

export function handleMarker(before: LiveGame, action: ActionOf<'drop' | 'give'>): LiveGame | Ruling {
  const ban = before.onScreen && handlingBan(before, action);
  if (ban) return ban;
  const { marker } = action;
  const { at, elevation, carrier } = before.state.markers.get(marker)!;
  if (action.do === 'give')
    return withOnTable(before, action.to).after({
      type: 'marker',
      markers: [{ marker, carrier: action.to, at, elevation }],
    });
  return carrier === null ? before : before.after({ type: 'marker', markers: [dropped(before, marker, carrier)] });
}

/** What a unit may do with the markers that it carries. On a real table the map does not say who is near enough. */
export const markerActionsOf = (game: LiveGame, id: string): ActionOf<'drop' | 'give'>[] =>
  markersCarriedBy(game.state, id).flatMap(({ id: marker }) => {
    const { side } = game.state.units.get(id)!.unit;
    const gifts = game.state.table.units
      .filter((friend) => friend.side === side && friend.id !== id && canCarry(game.state, marker, friend.id))
      .map((friend) => ({ do: 'give' as const, marker, to: friend.id }));
    return [{ do: 'drop' as const, marker }, ...gifts].filter((action) => !game.onScreen || !handlingBan(game, action));
  });
