import { checkText } from '../locale/checks';
import type { Figure } from '../table/figure';
import { route } from '../paths/route/route';
import { sameHeight, type World } from '../table/world';
import { flightNumbersOf, isImmobile, movesByDie } from '../scenario/accessors';
import type { Objective, Scenario, Unit } from '../scenario/types';
import { gapTo, goalsIn, type Goal, type Place } from './goals';
import type { ProvingGround } from './proving';
import { missingFrom } from './quick';
import { objectiveFinding, type Checking } from './report';

const BEST_ROLL = 6;
/** Without a bound, one walled-off place would send a search after every man of a large army. */
const TRIES_PER_PROFILE = 3;

/** The places that a unit must come to, in order. */
function errandOf({ zones }: Scenario, objective: Objective): Place[] {
  const { kind, at, elevation } = objective;
  if (kind === 'destroy' || kind === 'text' || missingFrom(objective)) return [];
  const outline = zones.find(({ id }) => id === objective.zone)?.outline;
  if (kind === 'carry') return [{ at: at!, elevation }, { outline: outline! }];
  return [outline ? { outline, elevation } : { at: at!, elevation }];
}

/** No route is quicker than this, so it says which units are worth a search. */
function earliestTurn(world: World, { unit, profile, at }: Figure, [place]: Place[]): number {
  const flight = profile.kind === 'dragon' ? flightNumbersOf(profile).steps : 0;
  const steps = Math.max(flight, BEST_ROLL + (profile.manoeuvre ?? 0));
  const pace = movesByDie(profile) ? steps * world.options.stepLength : (profile.move ?? 0);
  return (unit.arrives ?? 1) - 1 + Math.max(0, gapTo(place!, at) - profile.baseRadius) / pace;
}

/** The units to try, the likeliest first: of each profile the nearest few, no two of one squad. */
function hopefuls(world: World, figures: Figure[], errand: Place[]): { figure: Figure; earliest: number }[] {
  const tried = new Map<string, Set<string>>();
  return figures
    .map((figure) => ({ figure, earliest: earliestTurn(world, figure, errand) }))
    .sort((a, b) => a.earliest - b.earliest)
    .filter(({ figure: { unit } }) => {
      const parties = tried.get(unit.profile) ?? new Set();
      const party = unit.squad ?? unit.id;
      if (parties.size >= TRIES_PER_PROFILE || parties.has(party)) return false;
      tried.set(unit.profile, parties.add(party));
      return true;
    });
}

const isThere = ({ at, elevation, flight, profile }: Figure, place: Place): boolean =>
  flight === 'ground' &&
  sameHeight(elevation, place.elevation ?? elevation) &&
  gapTo(place, at) <= ('at' in place ? profile.baseRadius : 0);

/** The turns that a unit takes over an errand, or Infinity. It stops looking once it is within `enough`. */
function* turnsFor(ground: ProvingGround, unit: Unit, [place, ...rest]: Place[], enough: number): Checking<number> {
  if (!place) return 0;
  const start = ground.with(unit);
  if (isThere(start.figure(unit.id), place)) return yield* turnsFor(ground, unit, rest, enough);
  let best: { turns: number; goal?: Goal } = { turns: Infinity };
  for (const goal of goalsIn(start, unit.id, place)) {
    const turns =
      route(start, { unit: unit.id, to: goal.to, elevation: goal.elevation, die: BEST_ROLL }).turns ?? Infinity;
    yield;
    if (turns < best.turns) best = { turns, goal };
    if (best.goal && best.turns <= enough) break;
  }
  if (!best.goal) return Infinity;
  const { to: at, elevation, facing } = best.goal;
  const there: Unit = { ...unit, at, elevation, facing, flight: 'ground' };
  return best.turns + (yield* turnsFor(ground, there, rest, enough - best.turns));
}

function* checkInTime(
  world: World,
  ground: ProvingGround,
  objective: Objective,
  errand: Place[],
  figures: Figure[],
): Checking {
  const { scenario } = world;
  const limit = scenario.turnLimit ?? Number.MAX_SAFE_INTEGER;
  let best: { turns: number; id?: string } = { turns: Infinity };
  for (const { figure, earliest } of hopefuls(world, figures, errand)) {
    if (best.id && earliest > limit) break;
    const delay = (figure.unit.arrives ?? 1) - 1;
    const turns = delay + (yield* turnsFor(ground, figure.unit, errand, limit - delay));
    if (turns <= limit) return;
    if (turns < best.turns) best = { turns, id: figure.id };
  }
  const { id, turns } = best;
  yield id
    ? objectiveFinding(
        scenario,
        objective,
        'scenario.reach',
        checkText.tooFar,
        { limit, turns, name: world.nameOf(id) },
        id,
      )
    : objectiveFinding(scenario, objective, 'scenario.reach', checkText.noWay);
}

/** A load cannot be fetched and delivered in one move. */
function* checkNotTooEasy(world: World, objective: Objective, [place, next]: Place[], figures: Figure[]): Checking {
  if (next) return;
  for (const figure of figures) {
    if (figure.profile.kind !== 'dragon' || figure.unit.arrives || earliestTurn(world, figure, [place!]) > 1) continue;
    for (const { to, elevation } of goalsIn(world, figure.id, place!)) {
      const { turns } = route(world, { unit: figure.id, to, elevation, die: BEST_ROLL });
      yield;
      if (turns !== 1) continue;
      const params = { name: world.nameOf(figure.id) };
      yield objectiveFinding(world.scenario, objective, 'scenario.rush', checkText.tooEasy, params, figure.id);
      return;
    }
  }
}

/** Objectives that their side cannot reach in time, and those that a dragon takes at once. */
export function* checkObjectives(world: World, ground: ProvingGround): Checking {
  for (const objective of world.scenario.objectives) {
    const errand = errandOf(world.scenario, objective);
    if (errand.length === 0) continue;
    const side = [...world.figures.values()].filter(({ unit }) => unit.side === objective.side);
    // A side that starts on its objective is defending it.
    if (errand.length === 1 && side.some((figure) => !figure.unit.arrives && isThere(figure, errand[0]!))) continue;
    const figures = side.filter(({ profile }) => !isImmobile(profile) && (movesByDie(profile) || profile.move));
    yield* checkInTime(world, ground, objective, errand, figures);
    yield* checkNotTooEasy(world, objective, errand, figures);
  }
}
