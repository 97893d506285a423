import { containsPoint } from '../geometry/polygon';
import { NOISE, ROUNDING, TOUCH, add, distance, scale, type Point } from '../geometry/vector';
import { withId } from '../scenario/lists';
import { areEnemies, candidatesOf, countOf, isNeutral, type Amount, type ConditionOf } from '../scenario/mission';
import type { Scenario, Unit, Zone } from '../scenario/types';
import { buildOf } from '../table/figure';
import { figureDistance } from '../table/sight/line';
import { sameHeight } from '../table/world';
import type { LiveGame } from './live';
import type { MissionCondition, Who } from './mission';
import { profileOfUnit } from './state';
import type { GameState, UnitState } from './types';

interface Place {
  zone?: string;
  at?: Point;
  elevation?: number;
}

interface Candidates {
  units: string[];
  pieces: string[];
}

const EVERYONE: Who = {};
// Conditions are asked after every action, so the part of a filter that a game cannot change is looked up once.
const candidates = new WeakMap<Scenario, WeakMap<Who, Candidates>>();

function candidatesFor(scenario: Scenario, who: Who = EVERYONE): Candidates {
  const known = candidates.get(scenario) ?? candidates.set(scenario, new WeakMap()).get(scenario)!;
  let found = known.get(who);
  if (!found) {
    found = { units: [], pieces: [] };
    for (const item of candidatesOf(scenario, who)) found['profile' in item ? 'units' : 'pieces'].push(item.id);
    known.set(who, found);
  }
  return found;
}

/** The units that a filter names now, whether on the table, in reserve or destroyed. */
export function namedIn({ scenario, units }: GameState, who: Who = EVERYONE): UnitState[] {
  const { side, enemyOf } = who;
  return candidatesFor(scenario, who)
    .units.map((id) => units.get(id)!)
    .filter(
      ({ unit }) =>
        (side ?? unit.side) === unit.side && (enemyOf === undefined || areEnemies(scenario, enemyOf, unit.side)),
    );
}

/** The zone that an id stands for. A choice stands for none until it is made. */
export const zoneIn = ({ scenario, chosen }: GameState, id: string): Zone | undefined =>
  withId(scenario.zones, id) ?? withId(scenario.zones, chosen.get(id));

export const baseCovers = (scenario: Scenario, unit: Unit, at: Point): boolean =>
  distance(unit.at, at) <= profileOfUnit(scenario, unit).baseRadius + TOUCH;

export const isGrounded = ({ status, unit }: UnitState): boolean =>
  status === 'table' && (unit.flight ?? 'ground') === 'ground';

/** Whether a unit is on the ground at a place. */
function standsAt(state: GameState, { zone, at, elevation }: Place): (figure: UnitState) => boolean {
  const outline = zone === undefined ? undefined : zoneIn(state, zone)?.outline;
  const isThere = (unit: Unit): boolean =>
    at ? baseCovers(state.scenario, unit, at) : zone === undefined || (!!outline && containsPoint(outline, unit.at));
  return (figure) =>
    isGrounded(figure) &&
    (elevation === undefined || sameHeight(figure.unit.elevation ?? 0, elevation)) &&
    isThere(figure.unit);
}

function isWithin(count: number, named: number, least: Amount, most?: Amount): boolean {
  if (named === 0 && (typeof least === 'string' || typeof most === 'string')) return false;
  return count >= countOf(least, named, 'atLeast') && (most === undefined || count <= countOf(most, named, 'atMost'));
}

/** Whether two units on the table are so close, by the distance between figures. */
export function areWithin({ world }: LiveGame, one: string, other: string, cm = world.options.engageDistance): boolean {
  const [a, b] = [world.figure(one), world.figure(other)];
  const reach = buildOf(a.profile).reach + buildOf(b.profile).reach + cm + ROUNDING;
  return distance(a.at, b.at) <= reach && figureDistance(world, a, b) <= cm + ROUNDING;
}

type Presence = ConditionOf<'present'> & Place;

/** Whom a `present` condition names, and which of them are there. With no place, it is enough to be on the table. */
export function presence(
  game: LiveGame,
  condition: Presence,
): { named: UnitState[]; there: UnitState[]; isAnywhere: boolean } {
  const { state } = game;
  const { zone, at, elevation, near, within } = condition;
  const named = namedIn(state, condition.units).filter(({ unit }) => unit.id !== near);
  const isAnywhere = [zone, at, elevation, near].every((part) => part === undefined);
  const there = named
    .filter(isAnywhere ? ({ status }) => status === 'table' : standsAt(state, condition))
    .filter(({ unit }) => near === undefined || (isOnTable(state, near) && areWithin(game, unit.id, near, within)));
  return { named, there, isAnywhere };
}

const isOnTable = ({ units }: GameState, id: string): boolean => units.get(id)?.status === 'table';

function arePresent(game: LiveGame, condition: Presence): boolean {
  const { near, atMost, atLeast = atMost === undefined ? 1 : 0 } = condition;
  if (near !== undefined && !isOnTable(game.state, near)) return false;
  const { named, there } = presence(game, condition);
  return isWithin(there.length, named.length, atLeast, atMost);
}

function areDestroyed(state: GameState, { units, by, atLeast = 'all' }: ConditionOf<'destroyed'>): boolean {
  const named = namedIn(state, units);
  const { pieces } = candidatesFor(state.scenario, units);
  const gone = [
    ...named.filter(({ status }) => status === 'destroyed').map(({ unit }) => unit.id),
    ...pieces.filter((id) => state.destroyedPieces.has(id)),
  ].filter((id) => by === undefined || state.destroyedBy.get(id) === by);
  return isWithin(gone.length, named.length + pieces.length, atLeast);
}

function controls(state: GameState, condition: ConditionOf<'controls'> & Place): boolean {
  const { side, by } = condition;
  const { scenario } = state;
  // It names units by their kinds alone, whatever their sides.
  const counted = candidatesFor(scenario, condition.kinds?.length ? condition : EVERYONE).units;
  const there = counted.map((id) => state.units.get(id)!).filter(standsAt(state, condition));
  const menOf = (id: string): UnitState[] => there.filter(({ unit }) => unit.side === id);
  const own = menOf(side);
  if (own.length === 0 || isNeutral(scenario, side)) return false;
  const enemies = scenario.sides.filter(({ id }) => areEnemies(scenario, side, id)).map(({ id }) => menOf(id));
  if (by !== 'majority') return enemies.every((men) => men.length === 0);
  const { outline } = zoneIn(state, condition.zone)!;
  const middle = scale(outline.reduce(add), 1 / outline.length);
  const gap = (men: UnitState[]): number => Math.min(...men.map(({ unit }) => distance(unit.at, middle)));
  return enemies.every((men) => own.length > men.length || (own.length === men.length && gap(own) < gap(men) - NOISE));
}

function carries(state: GameState, { marker, units, zone }: ConditionOf<'carries'>): boolean {
  const id = state.markers.get(marker)?.carrier;
  const carrier = id ? state.units.get(id) : undefined;
  if (!carrier || (zone !== undefined && !standsAt(state, { zone })(carrier))) return false;
  return namedIn(state, units).includes(carrier);
}

/** Whether a condition holds now. A `roll` does not: its die is thrown when its trigger is tried. */
export function holds(game: LiveGame, condition: MissionCondition): boolean {
  const { state } = game;
  switch (condition.kind) {
    case 'present':
      return arePresent(game, condition);
    case 'destroyed':
      return areDestroyed(state, condition);
    case 'hurt': {
      const named = namedIn(state, condition.units);
      const hurt = named.filter(({ wounds, status }) => wounds > 0 || status === 'destroyed');
      return isWithin(hurt.length, named.length, condition.atLeast ?? 'all');
    }
    case 'shot':
      return namedIn(state, condition.units).some(({ hasShot }) => hasShot);
    case 'controls':
      return controls(state, condition);
    case 'carries':
      return carries(state, condition);
    case 'turn':
      return state.turn >= (condition.atLeast ?? 1) && state.turn <= (condition.atMost ?? Infinity);
    case 'fired':
      return state.fired.includes(condition.trigger);
    case 'roll':
      return false;
  }
}
