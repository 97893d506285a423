import fc from 'fast-check';
import { createPinia, setActivePinia } from 'pinia';
import { beforeEach, expect, test } from 'vitest';
import * as commands from '@renderer/design/editing/commands';
import { floorSteps } from '@renderer/design/floorSteps';
import {
  angleOf,
  diameterOf,
  resized,
  sizeOf,
  withCornerAfter,
  withCorners,
  withDiameter,
} from '@renderer/design/inspector/outline';
import { parapetsOn, withParapets } from '@renderer/design/inspector/parapets';
import { listRows } from '@renderer/design/list/rows';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import { toasts } from '@renderer/ui/toasts';
import { circleOutline } from '@shared/geometry/polygon';
import { siegeSample } from '@shared/catalogue/samples/siege';
import { translate } from '@shared/locale/translate';
import { worldOf } from '@shared/rules/ruleSets';
import { createScenario } from '@shared/scenario/create';
import { allItems, findItem, updateItem } from '@shared/scenario/edits';
import { readScenario } from '@shared/scenario/file';
import { fort, inGroup } from '../scenario/fort';

const keep = createScenario({
  sides: [{ id: 'red', name: 'Красные' }],
  profiles: [{ id: 'man', name: 'Стрелок Пётр', kind: 'warrior', height: 5, baseRadius: 1 }],
  terrain: [
    {
      id: 'tower',
      kind: 'block',
      outline: [
        [10, 10],
        [20, 10],
        [20, 20],
        [10, 20],
      ],
      top: 12,
    },
    {
      id: 'wall',
      kind: 'wall',
      points: [
        [30, 10],
        [60, 10],
      ],
      thickness: 2,
      top: 8,
    },
  ],
  units: [{ id: 'guard', profile: 'man', side: 'red', at: [12, 15], elevation: 12 }],
});

function open(scenario, ...ids) {
  useDocument().load(scenario);
  useSelection().set(ids);
  return useDocument();
}

beforeEach(() => void setActivePinia(createPinia()));

test('a man who is nudged or typed somewhere takes the floor there, as in a drag', () => {
  const document = open(keep, 'guard');
  const elevation = () => findItem(document.scenario, 'guard').elevation;
  for (let step = 0; step < 4; step++) commands.nudge([-1, 0]);
  expect(elevation()).toBeUndefined();
  commands.move([37, -5]);
  expect(elevation()).toBe(8);
  commands.duplicate();
  expect(document.scenario.units[1]).toEqual({ id: 'guard-1', profile: 'man', side: 'red', at: [47, 12] });
});

test('a gate that is nudged past a wall takes nothing from it', () => {
  const document = open(fort, ...inGroup(fort, 'gate-shut-1'));
  for (let step = 0; step < 40; step++) commands.nudge([0, -1]);
  const moved = allItems(document.scenario).filter((item) => findItem(fort, item.id) !== item);
  expect(moved.map(({ id }) => id)).toEqual(inGroup(fort, 'gate-shut-1'));
});

test('a zone that is cut and pasted keeps its objective, and the next paste is a copy', () => {
  const document = open(fort, 'point-1');
  commands.cut();
  commands.paste();
  expect(document.scenario.objectives).toEqual(fort.objectives);
  commands.paste();
  expect(document.scenario.objectives.at(-1)).toMatchObject({ kind: 'hold', zone: 'point-2' });
  expect(translate(toasts.value.at(-1).text, 'en')).toMatch(/1 part of the mission came with the copy/);
});

const COMMANDS = [
  () => commands.move([1.5, -2]),
  () => commands.rotate(15),
  () => commands.flip('left-right'),
  () => commands.copyAcross('point'),
  () => commands.align('left'),
  () => commands.distribute('down'),
  () => commands.toggleFlag('locked'),
  () => commands.toggleFlag('hidden'),
  commands.group,
  commands.ungroup,
  commands.duplicate,
  commands.remove,
  commands.cut,
  commands.paste,
];

test('200 random edits undo to the start and redo to the end exactly', () => {
  const step = fc.tuple(fc.constantFrom(...COMMANDS), fc.array(fc.nat(), { minLength: 1, maxLength: 4 }));
  const run = (steps) => {
    const document = open(siegeSample('en'));
    const versions = [JSON.stringify(document.scenario)];
    for (const [command, picks] of steps) {
      const before = document.scenario;
      const things = allItems(before);
      useSelection().set(picks.map((pick) => things[pick % things.length].id));
      command();
      if (document.scenario !== before) versions.push(JSON.stringify(document.scenario));
      if (versions.length > 200) break;
    }
    expect(versions).toHaveLength(201);
    expect(readScenario(versions[200]).ok).toBe(true);
    for (const version of versions.toReversed()) {
      expect(JSON.stringify(document.scenario)).toBe(version);
      document.undo();
    }
    expect([document.dirty, document.canUndo]).toEqual([false, false]);
    for (const version of versions) {
      expect(JSON.stringify(document.scenario)).toBe(version);
      document.redo();
    }
    expect(document.world.figures).toEqual(worldOf(document.scenario).figures);
  };
  fc.assert(fc.property(fc.array(step, { minLength: 600, maxLength: 600 }), run), { numRuns: 1, endOnFailure: true });
});

test('a nudged or turned tower carries its guard, and held arrows make one step', () => {
  const document = open(keep, 'tower');
  commands.nudge([1, 0]);
  commands.nudge([1, 0]);
  commands.rotate(90);
  expect(findItem(document.scenario, 'guard')).toMatchObject({ at: [17, 12], facing: 90 });
  document.undo();
  document.undo();
  expect(document.scenario).toBe(keep);
});

test('what is locked is neither moved nor deleted', () => {
  const document = open(keep, 'tower');
  commands.toggleFlag('locked');
  const locked = document.scenario;
  commands.nudge([1, 0]);
  commands.cut();
  commands.remove();
  expect(document.scenario).toBe(locked);
});

test('a unit pasted into another scenario brings its profile and side, and keeps its place', () => {
  open(keep, 'guard');
  commands.copy();
  const document = open(createScenario());
  commands.paste();
  commands.paste();
  expect(document.scenario.units.map(({ at }) => at)).toEqual([
    [12, 15],
    [14, 17],
  ]);
  expect(document.scenario).toMatchObject({ profiles: [{ kind: 'warrior' }], sides: [{ name: 'Красные' }] });
});

test('a refused edit changes nothing and says why', () => {
  const document = open(keep);
  toasts.value = [];
  expect(document.edit((scenario) => updateItem(scenario, 'wall', { bottom: 9 }))).toBe(false);
  expect([document.scenario, toasts.value.length]).toEqual([keep, 1]);
  expect(translate(toasts.value[0].text, 'ru')).toMatch(/^Так нельзя: верх \(\d+\) ниже низа \(9\)\.$/);
});

test('an edit made during a save leaves the scenario unsaved, and undo comes back to saved', () => {
  const document = open(keep, 'wall');
  commands.nudge([1, 0]);
  document.markSaved(document.scenario);
  commands.nudge([1, 0]);
  expect(document.dirty).toBe(true);
  document.undo();
  expect(document.dirty).toBe(false);
});

test('an outline at any angle is resized along its own sides', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 359 }), (degrees) => {
      open(keep, 'tower');
      commands.rotate(degrees);
      const tower = useSelection().terrain[0];
      const wider = { ...tower, ...resized(tower, 1, 7.5) };
      expect(sizeOf(wider)).toEqual([expect.closeTo(10, 2), expect.closeTo(7.5, 2)]);
      expect(angleOf(wider)).toBeCloseTo(degrees, 1);
    }),
    { numRuns: 20 },
  );
});

test('a closed wall stays closed when its first corner moves, and an open one grows past its end', () => {
  const ring = {
    ...keep.terrain[1],
    points: [
      [0, 0],
      [9, 0],
      [9, 9],
      [0, 0],
    ],
  };
  expect(
    withCorners(ring, [
      [1, 1],
      [9, 0],
      [9, 9],
    ]).points.at(-1),
  ).toEqual([1, 1]);
  expect(withCornerAfter(keep.terrain[1], 1).points.at(-1)).toEqual([75, 10]);
});

test('the list is searched by name and side, in any case, with е for ё', () => {
  const found = (query) => listRows(worldOf(keep), query).map(({ name }) => name);
  expect(found('петр КРАС')).toEqual(['Units', 'Стрелок Пётр']);
  expect(found('dragon')).toEqual([]);
});

test('the floor filter offers only the heights that hide something', () => {
  expect(floorSteps(keep)).toEqual([0, null]);
  expect(floorSteps(createScenario())).toEqual([null]);
});

test('a parapet that is switched on is recognised, is not built twice, and a wall across the roof is none', () => {
  const [tower] = keep.terrain;
  const across = {
    id: 'across',
    kind: 'wall',
    points: [
      [12, 15],
      [18, 15],
    ],
    thickness: 1,
    bottom: 12,
    top: 14,
  };
  const bare = { ...keep, terrain: [tower, across] };
  expect(parapetsOn(bare, tower)).toEqual([]);
  const crowned = withParapets(worldOf(bare), [tower], 'Parapet');
  expect(parapetsOn(crowned, tower)).toMatchObject([{ name: 'Parapet', bottom: 12, top: 14 }]);
  expect(withParapets(worldOf(crowned), [tower], 'Parapet')).toBe(crowned);
});

test('a round tower has a diameter, and is resized about its centre', () => {
  const tower = { id: 'tower', kind: 'block' as const, outline: circleOutline([30, 20], 6, 24), top: 20 };
  expect(diameterOf(tower)).toBeCloseTo(12);
  expect(withDiameter(tower, 20)).toMatchObject({
    outline: expect.arrayContaining([
      [20, 20],
      [40, 20],
      [30, 10],
    ]),
  });
  expect(diameterOf({ ...tower, outline: circleOutline([30, 20], 6, 4) })).toBeUndefined();
});
