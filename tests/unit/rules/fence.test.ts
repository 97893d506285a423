import { expect, test } from 'vitest';
import { FenceCheck } from '@shared/paths/route/fence';
import { walkingGait } from '@shared/search/gait';
import { goalAmong } from '@shared/search/goals';
import { Search } from '@shared/search/search';
import { sameHeight } from '@shared/table/world';
import { worldOf } from '@shared/rules/ruleSets';
import {
  block,
  forSeeds,
  randomTerrain,
  randomYard,
  rectangle,
  sceneOf,
  standingPlace,
  TABLE,
  unit,
  wall,
} from './scenes';

function isFencedOff(world, destination) {
  const figure = world.figure('u');
  const check = new FenceCheck(world, walkingGait(world, figure), destination, {
    at: figure.at,
    level: figure.elevation,
  });
  return Array.from({ length: 1000 }).some(() => check.provesClosed());
}

const ring = rectangle(60, 20, 140, 100);
const yard = wall('yard', [...ring, ring[0]], 10);
const withGate = (width) => wall('yard', [[60.5 + width, 20], ...ring.slice(1), [60, 19.5]], 10);
const across = (end) =>
  wall(
    'across',
    [
      [50, 0],
      [50, end],
    ],
    10,
  );
const ladder = { id: 'ladder', kind: 'ladder', foot: [58, 60], head: [60, 60], top: 10 };

test.each([
  ['a closed yard', [yard], 0, true],
  ['a gate narrower than the base', [withGate(2)], 0, true],
  ['a gate as wide as the base', [withGate(2.5)], 0, false],
  ['a step beside the wall', [yard, block('step', rectangle(55, 80, 59.5, 85), 5)], 0, false],
  ['a step too low to help', [yard, block('step', rectangle(55, 80, 59.5, 85), 2)], 0, true],
  ['a ladder', [yard, ladder], 0, false],
  ['room under the wall', [{ ...yard, bottom: 6 }], 0, false],
  ['a wall from edge to edge', [across(120)], 0, true],
  ['a wall that stops short of the edge', [across(117)], 0, false],
  ['a yard that holds them both', [wall('yard', [...rectangle(10, 10, 190, 110), [10, 10]], 10)], 0, false],
  ['a plateau with no way up', [block('plateau', ring, 10)], 10, true],
  ['a plateau low enough to climb', [block('plateau', ring, 5)], 5, false],
])('the fence check, given %s', (_, terrain, level, fenced) => {
  const world = worldOf(sceneOf(terrain, [unit('u', 'warrior', [30, 60])]));
  expect(isFencedOff(world, { at: [100, 60], level })).toBe(fenced);
});

test('where the fence check says no way, a search of the whole table finds none', () => {
  let proofs = 0;
  forSeeds(120, (dice) => {
    const yard = randomYard(dice);
    const terrain = [...randomTerrain(dice, 5), wall('yard', yard, dice.pick([7, 10, 14, 20]))];
    const mover = unit('u', dice.pick(['warrior', 'trooper', 'strider', 'dragon']), [0, 0]);
    const world = worldOf(sceneOf(terrain, [mover], { table: TABLE }));
    world.update({ ...world.scenario, units: [{ ...mover, ...standingPlace(dice, world, 'u') }] });
    const { at, elevation } = standingPlace(dice, world, 'u');
    if (!isFencedOff(world, { at, level: elevation })) return;
    proofs++;
    const figure = world.figure('u');
    const goal = goalAmong([[at, at]], (_, level) => sameHeight(level, elevation));
    const search = new Search(world, walkingGait(world, figure), { at: figure.at, level: figure.elevation }, { goal });
    expect(search.next()).toBeNull();
  });
  expect(proofs).toBeGreaterThan(10);
});
