import { expect, test } from 'vitest';
import { pointsOf, rosterOf } from '@shared/box/roster';
import { availableProfiles, withKind, withWeapons } from '@shared/box/profiles';
import { formation, formSquad, placeSquad } from '@shared/box/squads';
import { rectangle } from '@shared/catalogue/outlines';
import { STOCK_PROFILE_IDS, stockProfile } from '@shared/catalogue/profiles';
import { quickChecks } from '@shared/checks/quick';
import { stand } from '@shared/table/standing';
import { worldOf } from '@shared/rules/ruleSets';
import { createScenario } from '@shared/scenario/create';
import { addCorner, moveCorner, removeCorner, twinOf } from '@renderer/design/army/editor/outlineEdits';

const table = createScenario({ sides: [{ id: 'red' }] });
function withSquad(scenario, id, at, facing = 0) {
  const profile = stockProfile(id, 'en');
  const units = formation(
    { profile, side: 'red', count: 5, ranks: 2 },
    at,
    facing,
    (point) => worldOf(scenario).floorsAt(point)[0],
  );
  return placeSquad(scenario, 'First', profile, units).scenario;
}

test.each(STOCK_PROFILE_IDS)('every %s of a squad has room to stand', (id) => {
  const world = worldOf(withSquad(table, id, [60, 40], 30));
  expect([...world.figures.values()].map(({ id: unit, at }) => stand(world, { unit, at }).legal)).toEqual(
    Array(5).fill(true),
  );
});

test('each man takes the floor under him', () => {
  const terrace = { id: 'terrace', kind: 'block', outline: rectangle(0, 0, 120, 40), top: 4 };
  const { units } = withSquad({ ...table, terrain: [terrace] }, 'trooper', [60, 40]);
  expect(units.map(({ elevation }) => elevation)).toEqual([4, 4, 4, undefined, undefined]);
});

test('squads are formed, listed and priced', () => {
  const two = withSquad(withSquad(table, 'trooper', [20, 20]), 'raider', [60, 20]);
  const regrouped = formSquad(two, 'Picked', two.units.slice(0, 7));
  expect(regrouped.squads).toHaveLength(2);
  expect(rosterOf(regrouped, 'red').map(({ name, units }) => [name, units.length])).toEqual([
    ['Picked', 7],
    ['First', 3],
  ]);
  expect(pointsOf(regrouped, 'red')).toBe(125);
});

test('a profile of a new kind can move, and its weapons keep their own ids', () => {
  const warrior = stockProfile('warrior', 'en');
  expect(withKind(warrior, 'walker')).toMatchObject({ kind: 'walker', height: 5.4, move: 16, gearHeight: 6 });
  expect(withWeapons(warrior, warrior.weapons).weapons.map(({ id }) => id)).toEqual(['crossbow', 'crossbow-2']);
});

test('an outline stays symmetric while its corners are edited', () => {
  const kite = [
    [0, -2],
    [3, 0],
    [0, 2],
    [-3, 0],
  ];
  expect(moveCorner(kite, 1, [4.04, 1], twinOf(kite, 1))).toEqual([
    [0, -2],
    [4, 1],
    [0, 2],
    [-4, 1],
  ]);
  expect(moveCorner(kite, 0, [1, -5], twinOf(kite, 0))[0]).toEqual([0, -5]);
  const finer = addCorner(kite, 0);
  expect(finer).toEqual([
    [0, -2],
    [1.5, -1],
    [3, 0],
    [0, 2],
    [-3, 0],
    [-1.5, -1],
  ]);
  expect(removeCorner(finer, 1, twinOf(finer, 1))).toEqual(kite);
  expect(removeCorner(kite, 1, twinOf(kite, 1))).toEqual(kite);
});

test('a stock profile stays on offer beside one made from it, and not beside itself', () => {
  const veteran = { ...stockProfile('trooper', 'en'), name: 'Veteran' };
  const offered = availableProfiles([veteran, stockProfile('tank', 'ru')], [], 'en');
  expect(offered.filter(({ id }) => /^(trooper|tank)/.test(id)).map(({ id, name }) => [id, name])).toEqual([
    ['trooper', 'Veteran'],
    ['tank', 'Танк'],
    ['trooper-2', 'Trooper'],
  ]);
});

test('a dragon with no parts is a finding', () => {
  const dragon = stockProfile('dragon', 'en');
  const units = [{ id: 'ember', profile: 'dragon', side: 'red', at: [60, 40] }];
  const found = (profile) => quickChecks({ ...table, profiles: [profile], units });
  expect(found(dragon)).toEqual([]);
  expect(found({ ...dragon, parts: [] })).toMatchObject([
    { severity: 'warning', rule: 'scenario.wings', subjects: ['ember'] },
  ]);
});
