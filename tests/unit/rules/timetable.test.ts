import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scenarioChecks } from '@shared/checks';
import { translate } from '@shared/locale/translate';
import { finish } from '@shared/paths/overlays/raster';
import { route } from '@shared/paths/route/route';
import { arrivalOf, firstArrival, withoutCrowd } from '@shared/paths/timetable';
import { worldOf } from '@shared/rules/ruleSets';
import { readScenario } from '@shared/scenario/file';
import { block, forSeeds, randomWorld, rectangle, sceneOf, standingPlace, unit, wall } from './scenes';

const pen = (id, ...sides) => wall(id, [...rectangle(...sides), rectangle(...sides)[0]], 30);
function first(terrain, units, errand) {
  const world = worldOf(sceneOf(terrain, units));
  return finish(firstArrival(withoutCrowd(world), [...world.figures.values()], { die: 6, ...errand }));
}
const wordsOf = (scenario) =>
  scenarioChecks(worldOf(scenario))
    .filter(({ rule }) => rule.startsWith('scenario.'))
    .map(({ rule, says }) => `${rule}: ${translate(says, 'en')}`);
const scene = (name) => readScenario(readFileSync(`tests/fixtures/scenes/${name}.parapet.json`, 'utf8')).value;

test('the first to arrive is the quickest, not the nearest, and a reserve waits', () => {
  const units = [unit('man', 'trooper', [50, 60]), unit('tank', 'tank', [40, 70])];
  const targets = [{ at: [99, 60] }];
  expect(first([], units, { targets })).toEqual({ outcome: 'arrives', unit: 'tank', turn: 3 });
  expect(first([], [units[0], { ...units[1], arrives: 4 }], { targets })).toMatchObject({ unit: 'man', turn: 4 });
  expect(first([], units, { targets, turnLimit: 2 })).toEqual({ outcome: 'tooFar', unit: 'tank', turn: 3 });
});

test('a unit may be there already, need only come near, or have to go on to a second place', () => {
  const turnOf = (...targets) => first([], [unit('man', 'trooper', [50, 60])], { targets }).turn;
  expect(turnOf({ outline: rectangle(40, 50, 60, 70) })).toBe(0);
  expect(turnOf({ at: [99, 60], within: 30 })).toBe(2);
  expect(turnOf({ at: [70, 60] }, { outline: rectangle(0, 0, 40, 120) })).toBe(5);
});

test('"no way" is said only when it holds for every unit', () => {
  const targets = [{ at: [100, 60] }];
  const crowd = Array.from({ length: 20 }, (_, n) => unit(`man${n}`, 'warrior', [60, 10 + 5 * n]));
  expect(first([pen('keep', 90, 50, 110, 70)], crowd, { targets })).toEqual({ outcome: 'noWay' });

  const cells = (count) => Array.from({ length: count }, (_, n) => pen(`cell${n}`, 57, 7.5 + 5 * n, 63, 12.5 + 5 * n));
  const free = unit('free', 'warrior', [10, 110]);
  expect(first(cells(4), [...crowd.slice(0, 4), free], { targets })).toMatchObject({ unit: 'free' });
  expect(first(cells(20), [...crowd, free], { targets })).toEqual({ outcome: 'gaveUp' });
});

test.each(['warrior', 'trooper', 'tank', 'dragon', 'jet'])('a %s is in time whenever its route is', (profile) => {
  let asked = 0;
  forSeeds(12, (dice) => {
    const world = randomWorld(dice, profile, { others: ['gun'] });
    const { at, elevation } = standingPlace(dice, world, 'u');
    const { legal, turns } = route(world, { unit: 'u', to: at, elevation, die: 3 });
    if (!legal) return;
    asked++;
    const errand = { targets: [{ at, elevation }], die: 3, turnLimit: turns, anyTurn: true };
    expect(finish(arrivalOf(world, world.figure('u'), errand)).outcome).toBe('arrives');
  });
  expect(asked).toBeGreaterThan(3);
});

test('the checks find the way through a maze and up a tower', () => {
  expect(wordsOf(scene('maze'))).toEqual([]);
  expect(wordsOf(scene('tower'))).toEqual([expect.stringMatching(/^scenario.trapped/)]);
});

test('a check whose search gives up says so', () => {
  const terrain = [rectangle(10, 50, 20, 60), rectangle(20, 55, 60, 55.3), rectangle(60, 50, 70, 60)].map(
    (outline, n) => block(`b${n}`, outline, 20),
  );
  const objectives = [{ id: 'goal', kind: 'reach', side: 'red', at: [65, 55] }];
  expect(wordsOf(sceneOf(terrain, [unit('u', 'warrior', [15, 55], { elevation: 20 })], { objectives }))).toEqual([
    expect.stringMatching(/^scenario.reach: .* the search gave up/),
  ]);
});
