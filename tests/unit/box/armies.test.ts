import { expect, test } from 'vitest';
import { pointsOf, rosterOf } from '@shared/box/roster';
import { availableProfiles, inOwnGame, withKind, withWeapons } from '@shared/box/profiles';
import { formation, formSquad, membersIn, placeSquad, withSquad as keepSquad } from '@shared/box/squads';
import { EMPTY_BOX, mergeBoxes } from '@shared/box/contents';
import { facingEnemy } from '@shared/box/facing';
import { readBox, writeBox } from '@shared/box/file';
import { stockSquads } from '@shared/catalogue/squads';
import { statsOf } from '@renderer/design/army/editor/stats';
import { rectangle } from '@shared/catalogue/outlines';
import { STOCK_PROFILE_IDS, stockProfile } from '@shared/catalogue/profiles';
import { quickChecks } from '@shared/checks/quick';
import { stand } from '@shared/table/standing';
import { worldOf } from '@shared/rules/ruleSets';
import { createScenario } from '@shared/scenario/create';
import { addCorner, moveCorner, removeCorner, twinOf } from '@renderer/design/army/editor/outlineEdits';

const table = createScenario({ sides: [{ id: 'red' }] });
function withSquad(scenario, id, at, facing = 0) {
  const members = Array(5).fill(stockProfile(id, 'en'));
  const units = formation(
    { members, side: 'red', ranks: 2 },
    at,
    facing,
    (point) => worldOf(scenario).floorsAt(point)[0],
  );
  return placeSquad(scenario, 'First', members, units).scenario;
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
  const trooper = stockProfile('trooper', 'en');
  expect(withWeapons(trooper, trooper.weapons).weapons.map(({ id }) => id)).toEqual(['rifle', 'rifle-2']);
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

test('a figure has only the fields of its own game, and leaves the others when it changes game', () => {
  const keys = (profile) =>
    statsOf(profile)
      .map(({ key }) => key)
      .join(' ');
  const [warrior, trooper] = [stockProfile('warrior', 'en'), stockProfile('trooper', 'en')];
  expect(keys(warrior)).toBe('manoeuvre melee shooting armour lives');
  expect(keys(stockProfile('cannon', 'en'))).toBe('range toHit crew armour lives');
  expect(keys(trooper)).toBe('move combat accuracy attacks strength defence health');
  expect(keys(withKind(warrior, 'walker'))).toBe('move accuracy front side rear health');
  expect(keys({ ...warrior, card: undefined })).toBe('manoeuvre accuracy defence health');
  const converted = inOwnGame(withKind(trooper, 'warrior'), trooper);
  expect([converted.card, converted.weapons, converted.move]).toEqual([warrior.card, undefined, undefined]);
});

test('a mixed squad is kept in a box, and placed twice beside a list that has one of its ids', () => {
  const [wolves] = stockSquads('en');
  const box = mergeBoxes(EMPTY_BOX, readBox(writeBox(keepSquad(keepSquad(EMPTY_BOX, wolves), wolves))).value);
  expect(box.squads).toEqual([{ ...wolves, id: 'squad' }]);
  const place = (scenario, y) => {
    const members = membersIn(scenario, box.squads[0].members);
    return placeSquad(
      scenario,
      'Pack',
      members,
      formation({ members, side: 'red', ranks: 1 }, [60, y], 0, () => 0),
    ).scenario;
  };
  const stranger = { ...stockProfile('tank', 'en'), id: 'wolf-chief' };
  const { units, profiles } = place(place({ ...table, profiles: [stranger] }, 20), 40);
  const names = wolves.members.map(({ name }) => name);
  expect(units.map((unit) => profiles.find(({ id }) => id === unit.profile).name)).toEqual([...names, ...names]);
  expect(profiles).toHaveLength(6);
});

test("a side faces the enemy's edge: by zones, else by units, else across the table", () => {
  const sides = [{ id: 'red' }, { id: 'blue' }, { id: 'beasts', neutral: true }];
  const zone = (side, ...corners) => ({ id: side, kind: 'deployment', side, outline: rectangle(...corners) });
  const facing = (at, fields) => facingEnemy(createScenario({ sides, ...fields }), 'red', at);
  expect([facing([5, 45]), facing([115, 35]), facing([10, 70], { table: { width: 80, depth: 120 } })]).toEqual([
    0, 180, 90,
  ]);
  expect(facing([60, 70], { zones: [zone('red', 0, 0, 10, 80), zone('blue', 110, 0, 120, 80)] })).toBe(90);
  expect(facing([60, 70], { zones: [zone('red', 110, 0, 120, 80), zone('beasts', 0, 70, 120, 80)] })).toBe(270);
  expect(facing([100, 60], { units: [{ id: 'u', side: 'blue', at: [20, 75] }] })).toBe(180);
});
