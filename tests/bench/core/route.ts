import assert from 'node:assert/strict';
import { boxAround, boxCorners, joinBoxes } from '@shared/geometry/box';
import { legBetween } from '@shared/geometry/passage';
import { pathLength } from '@shared/geometry/polygon';
import { distance, TOUCH } from '@shared/geometry/vector';
import { SOLIDS } from '@shared/table/figure';
import { fittingFacing } from '@shared/table/fitting';
import { route } from '@shared/paths/route/route';
import { worldOf } from '@shared/rules/ruleSets';
import { updateItem } from '@shared/scenario/edits';
import { median, report } from '../report';
import { Navigation } from './support/navigation';
import { awayFrom, diceFrom, draw, firstOf, nudge, scenarioOf, SCENES, standingSpots } from './support/scenes';
import { race, timed } from './support/timing';

const WARM_UP_ROUTES = 40;
const ROUTES = 101;
const YARD_WIDTHS = [16, 80];
const WALL_ROOM = 6;
const NO_WAY_MS = 100;

/** One warrior on one level: whatever is lower than his head is made too tall to climb, and the rest is left out. */
function oneLevel(scenario) {
  const { unit, profile } = firstOf(worldOf(scenario), 'warrior');
  const terrain = scenario.terrain
    .filter(({ kind, bottom = 0 }) => kind !== 'ladder' && bottom < profile.height)
    .map((piece) => ({ ...piece, bottom: 0, top: 30 }));
  return worldOf({ ...scenario, terrain, units: [unit] });
}

const isWalkable = (world, points, radius: number) =>
  points.slice(1).every((to, index) => world.grid.passages(legBetween(points[index], to), radius, SOLIDS).length === 0);

/** Puts the warrior anywhere, and picks a place 30 to 100 cm off as the crow flies; null if he cannot stand there. */
function setOut(dice, world) {
  const walker = firstOf(world, 'warrior');
  const [from] = standingSpots(dice, world, walker, 1);
  world.update(updateItem(world.scenario, walker.id, { at: from }));
  const to = awayFrom(dice, from, 30, 100);
  return fittingFacing(world, walker, to, 0) === null ? null : { walker, from, to };
}

/** Moves a piece, then asks both for a route. Null unless both find one. */
function editAndAsk(dice, world, navigation) {
  const trip = setOut(dice, world);
  if (!trip) return null;
  const { walker, from, to } = trip;
  const { id, scenario } = nudge(dice, world);
  const before = world.solid(id).prisms;
  const [ruling, ours] = timed(() => route(world.update(scenario), { unit: walker.id, to, elevation: 0 }));
  const [, rebuild] = timed(() => navigation.rebuildTiles([...before, ...world.solid(id).prisms].reduce(joinBoxes)));
  const [path, query] = timed(() => navigation.path(from, to));

  const { baseRadius } = walker.profile;
  if (path.length === 0 || distance(path[0], from) > TOUCH || distance(path.at(-1), to) > TOUCH) return null;
  assert(isWalkable(world, path, baseRadius - navigation.error), `Detour's path from ${from} to ${to} is not walkable`);
  if (!ruling.legal) {
    assert(!isWalkable(world, path, baseRadius), `Only Detour finds a way from ${from} to ${to}`);
    return null;
  }
  const points = [from, ...ruling.moves.flat().flatMap((order) => (order.to ? [order.to] : []))];
  assert(isWalkable(world, points, baseRadius - 2 * TOUCH), `The route from ${from} to ${to} is not walkable`);
  assert(distance(points.at(-1), to) <= TOUCH);
  return { ours, rebuild, query, length: pathLength(points), peerLength: pathLength(path) };
}

/** The time of a question whose destination is walled in; null if there was no way without the wall either. */
function askIntoYard(dice, world, width: number) {
  const trip = setOut(dice, world);
  if (!trip) return null;
  const question = { unit: trip.walker.id, to: trip.to, elevation: 0 };
  const isOutside = trip.from.some((value, axis) => Math.abs(value - trip.to[axis]) > width / 2 + WALL_ROOM);
  if (!isOutside || !route(world, question).legal) return null;
  const corners = boxCorners(boxAround(trip.to, width / 2));
  const wall = { id: 'yard', kind: 'wall', points: [...corners, corners[0]], thickness: 1, top: 30 };
  const walled = world.with({ terrain: [...world.scenario.terrain, wall] });
  const [refusal, ms] = timed(() => route(walled, question));
  assert(refusal.rule === 'move.obstacle' && !refusal.gaveUp);
  return ms;
}

for (const scene of SCENES) {
  const world = oneLevel(scenarioOf(scene));
  const navigation = new Navigation(world, firstOf(world, 'warrior').profile);
  const dice = diceFrom(4);
  const routes = draw(WARM_UP_ROUTES + ROUTES, () => editAndAsk(dice, world, navigation)).slice(WARM_UP_ROUTES);
  const [whole] = race(1, () => navigation.buildWhole().destroy());

  const byExcess = routes.toSorted((a, b) => a.length / a.peerLength - b.length / b.peerLength);
  const lengthRow = (work: string, { length, peerLength }) =>
    ({ work, on: scene, ours: length, beside: 'recast-navigation', theirs: peerLength, unit: 'cm' }) as const;
  report({ ...lengthRow('Route length, median of 101', byExcess[ROUTES >> 1]), atMost: 1.01 });
  report({ ...lengthRow('Route length, worst of 101', byExcess.at(-1)), atMost: 1.01 });

  const ours = median(routes.map((one) => one.ours));
  const timeRow = (beside: string, theirs: number) =>
    ({ work: 'From an edit to a route', on: scene, ours, beside, theirs, unit: 'ms' }) as const;
  const query = median(routes.map((one) => one.query));
  report({
    ...timeRow('Recast, touched tiles + query', median(routes.map((one) => one.rebuild + one.query))),
    atMost: 1,
  });
  report(timeRow('Recast, whole mesh + query', whole + query));
  report(timeRow('Recast, query alone', query));

  for (const width of scene === 'usual' ? YARD_WIDTHS : []) {
    const ms = median(draw(21, () => askIntoYard(dice, world, width)));
    const work = `“No way” into a yard ${width} cm wide`;
    report({ work, on: scene, ours: ms, beside: 'the limit', theirs: NO_WAY_MS, unit: 'ms', atMost: 1 });
  }
}
