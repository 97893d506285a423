import { describe, expect, test } from 'vitest';
import { translate } from '@shared/locale/translate';
import { createScenario } from '@shared/scenario/create';
import * as edits from '@shared/scenario/edits';
import { writeScenario } from '@shared/scenario/file';
import { asTargets, objectiveTask } from '@shared/scenario/objectives';
import { full, open, square } from './support';

const { findItem } = edits;
const withCarried = (state, ids) => edits.withCarried(state, ids).ids;
const scenario = full();
const idsOf = (list) => list.map(({ id }) => id);
const blocks = (...specs) =>
  createScenario({
    terrain: specs.map(([x, y, side, more], index) => ({
      id: 'abcd'[index],
      kind: 'block',
      outline: square(x, y, side),
      top: 5,
      ...more,
    })),
  });
const corners = (state) => state.terrain.map((piece) => piece.outline[0]);

test('an edit shares all that it did not touch, and one that changes nothing gives the same scenario', () => {
  const moved = edits.translateItems(scenario, ['ember'], [1, 2]);
  expect(moved.units[0].at).toEqual([61, 36]);
  expect(moved.units[1]).toBe(scenario.units[1]);
  expect(moved.terrain).toBe(scenario.terrain);
  expect(edits.removeItems(scenario, ['yard']).units).toBe(scenario.units);
  expect(edits.removeItems(scenario, ['nothing'])).toBe(scenario);
  expect(edits.updateItem(scenario, 'ember', { facing: 90 })).toBe(scenario);
  expect(edits.translateItems(scenario, ['keep'], [5, 5]), 'it is locked').toBe(scenario);
});

test.each([
  [() => edits.updateItem(scenario, 'ledge', { top: 2 }), /below the bottom/],
  [
    () =>
      edits.updateItem(scenario, 'tower', {
        outline: [
          [0, 0],
          [9, 9],
          [9, 0],
          [0, 9],
        ],
      }),
    /crosses itself/,
  ],
  [() => edits.updateItem(scenario, 'ember', { id: 'keep' }), /used twice/],
  [() => edits.translateItems(scenario, ['ember'], [NaN, 1e6]), /at\[1\]: .* the limit is 10000/],
  [() => edits.addItems(scenario, { units: [{ ...scenario.units[0], id: 'x', side: 'green' }] }), /“green” is unknown/],
  [() => edits.updateScenario(scenario, { table: { width: 0, depth: 5 } }), /table.width/],
  [() => edits.updateScenario(scenario, { firstSide: 'green' }), /“green” is unknown/],
  [() => edits.updateScenario(scenario, { profiles: [] }), /“dragon” is unknown/],
])('an edit that could not be opened again is refused %#', (edit, cause) => {
  expect(edit).toThrow(edits.EditRefused);
  expect(edit).toThrow(cause);
});

test('removing mends what referred to the removed', () => {
  const next = edits.removeItems(scenario, ['tower', 'rail', 'sentry', 'runner', 'camp']);
  expect([next.groups, next.squads, next.objectives[0].targets]).toEqual([[], [], []]);
  expect(next.objectives[1]).not.toHaveProperty('zone');
  const noRed = edits.removeEntry(scenario, 'sides', 'red');
  expect([idsOf(noRed.units), noRed.objectives, noRed.firstSide]).toEqual([
    ['frost', 'sentry', 'runner'],
    [],
    undefined,
  ]);
  expect(edits.updateEntry(scenario, 'profiles', 'dragon', { kind: 'gun' }).units[1]).not.toHaveProperty('flight');
});

test('turning and mirroring turn units too', () => {
  const ember = (state) => [findItem(state, 'ember').at, findItem(state, 'ember').facing];
  expect(ember(edits.rotateItems(scenario, ['ember'], 270, [50, 34]))).toEqual([[50, 24], undefined]);
  const slanted = edits.updateItem(scenario, 'ember', { facing: 30 });
  const mirrored = ['left-right', 'top-bottom', 'point'].map((way) =>
    edits.mirrorItems(slanted, ['ember'], way, [50, 40]),
  );
  expect(mirrored.map(ember)).toEqual([
    [[40, 34], 330],
    [[60, 46], 150],
    [[40, 46], 210],
  ]);
});

test('a fair map: copies go across the table to the other side, and what is its own twin stays single', () => {
  const fair = edits.mirrorAcrossTable(scenario, ['keep', 'sentry', 'runner', 'camp'], 'left-right');
  expect(fair.ids).toEqual(['sentry-1', 'runner-1']);
  expect(findItem(fair.scenario, 'runner-1')).toMatchObject({ at: [90, 70], side: 'red', squad: 'guard-1' });
  expect(fair.scenario.squads[1]).toMatchObject({ id: 'guard-1', side: 'red' });
  expect(edits.mirrorAcrossTable(fair.scenario, ['runner'], 'left-right').scenario).toBe(fair.scenario);
  expect(edits.mirrorAcrossTable(scenario, ['camp'], 'point').scenario.zones[1].side).toBe('red');
});

test('groups nest, and come apart a layer at a time', () => {
  const grouped = edits.groupItems(scenario, ['tower', 'steps']);
  expect(edits.withGroupMates(grouped, ['steps']).sort()).toEqual(['rail', 'steps', 'tower']);
  expect(edits.ungroupItems(grouped, ['steps'])).toEqual(scenario);
  expect(edits.withGroupMates(scenario, ['runner'])).toEqual(['runner', 'sentry']);
});

test('a fragment brings its profiles, sides and weapon types, and changes no unit that is there', () => {
  const armed = edits.updateItem(scenario, 'runner', { profile: 'tank' });
  const fragment = open(writeScenario(edits.copyFragment(armed, ['runner', 'ember'])));
  const other = createScenario({ profiles: [{ ...scenario.profiles[0], height: 9 }] });
  const twice = edits.pasteFragment(edits.pasteFragment(other, fragment).scenario, fragment, [1, 0]).scenario;
  expect(idsOf(twice.profiles)).toEqual(['dragon', 'dragon-1', 'tank']);
  expect(twice.units.map((unit) => unit.profile)).toEqual(['dragon-1', 'tank', 'dragon-1', 'tank']);
  expect([idsOf(twice.sides), Object.keys(twice.rules.weaponTypes)]).toEqual([['red', 'blue'], ['mortar']]);
});

describe('a moved piece carries', () => {
  test('its parapet, its guard and its ladder', () => {
    expect(withCarried(scenario, ['tower']).sort()).toEqual(['rail', 'sentry', 'steps', 'tower']);
  });

  test('a balcony that hangs on it, with the dragon there, unless it is locked', () => {
    expect(withCarried(edits.setFlag(scenario, ['keep'], 'locked', false), ['keep'])).toEqual([
      'keep',
      'ledge',
      'ember',
    ]);
    expect(withCarried(scenario, ['keep'])).toEqual(['keep']);
  });

  test('a bridge only together with its other tower', () => {
    const outline = [
      [8, 2],
      [32, 2],
      [32, 8],
      [8, 8],
    ];
    const bridged = blocks([0, 0, 10], [30, 0, 10], [0, 0, 1, { kind: 'balcony', outline, bottom: 5, top: 6 }]);
    expect([withCarried(bridged, ['a']), withCarried(bridged, ['a', 'b'])]).toEqual([['a'], ['a', 'b', 'c']]);
  });

  test('what stands on it, when its top rises', () => {
    const raised = edits.setHeights(scenario, ['tower'], 'top', 15.5);
    expect(edits.itemsOf(raised, ['rail', 'steps', 'sentry'])).toMatchObject([
      { bottom: 15.5, top: 17.5 },
      { top: 15.5 },
      { elevation: 15.5 },
    ]);
    expect(edits.setHeights(raised, ['tower'], 'top', 12)).toEqual(scenario);
  });
});

test('aligning goes by outer faces, takes riders along, and comes to what is locked', () => {
  const state = blocks([0, 0, 10], [20, 30, 4], [21, 31, 1, { bottom: 5, top: 6 }]);
  expect(corners(edits.alignItems(state, ['a', 'b', 'c'], 'top'))).toEqual([
    [0, 0],
    [20, 0],
    [21, 1],
  ]);
  expect(corners(edits.alignItems(state, ['a', 'b'], 'right'))).toEqual([
    [14, 0],
    [20, 30],
    [21, 31],
  ]);
  expect(corners(edits.alignItems(edits.setFlag(state, ['b'], 'locked', true), ['a', 'b'], 'middle'))[0]).toEqual([
    0, 27,
  ]);
  expect(findItem(edits.alignItems(scenario, ['keep', 'frost'], 'top'), 'frost').at).toEqual([100, 31.5]);
});

test('distributing makes the gaps equal', () => {
  const state = blocks([50, 0, 10], [0, 5, 4], [6, 9, 2], [9, 0, 8]);
  expect(corners(edits.distributeItems(state, [...'abcd'], 'across'))).toEqual([
    [50, 0],
    [0, 5],
    [16, 9],
    [30, 0],
  ]);
});

test('a whole group is one target, and ungrouping it keeps its pieces as targets', () => {
  const pieces = edits.groupItems(blocks([0, 0, 5, { name: 'Jamb' }], [9, 0, 5, { name: 'Jamb' }], [20, 0, 5]), [
    'a',
    'b',
  ]);
  const gate = pieces.groups[0].id;
  expect(asTargets(pieces, new Set(['a', 'c']))).toEqual(['a', 'c']);
  const targets = asTargets(pieces, new Set(['a', 'b', 'c']));
  expect(targets).toEqual([gate, 'c']);
  const aimed = edits.addItems(pieces, {
    sides: [{ id: 'red' }],
    objectives: [{ id: 'aim', kind: 'destroy', side: 'red', targets }],
  });
  const loose = edits.ungroupItems(aimed, ['a']);
  expect(loose.objectives[0].targets).toEqual(['a', 'b', 'c']);
  expect(translate(objectiveTask(loose, loose.objectives[0]), 'en')).toContain('Jamb\u00a0×2 and c');
});
