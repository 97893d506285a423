import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBalconyTool } from '@renderer/design/tools/build/balconyTool';
import { parapetOf } from '@renderer/design/tools/build/parapet';
import { createBlockTool, createLadderTool, createWallTool } from '@renderer/design/tools/build/simpleTools';
import { createUnitTool } from '@renderer/design/army/unitTool';
import { distanceToSegment } from '@shared/geometry/polygon';
import { add, distance, rotate } from '@shared/geometry/vector';
import { stockProfiles } from '@shared/catalogue/profiles';
import { worldOf } from '@shared/rules/ruleSets';
import { createScenario } from '@shared/scenario/create';
import { UNIT_KINDS } from '@shared/scenario/schema';
import { BALCONY, desk, TOWER, WALL } from './desk';

// prettier-ignore
describe('the wall tool', () => {
  const walls = (fields) => desk((context) => createWallTool(context, { bottom: 0, top: 12, thickness: 2 }), fields);

  test('draws through clicks with a live length, and adds the wall in one step', () => {
    const hand = walls();
    hand.click([10.2, 9.9]);
    hand.click([40.1, 10.3]);
    hand.move([40, 22]);
    expect(hand.texts()).toEqual(['12 cm, 42 in all']);
    expect(hand.view().draft.terrain).toHaveLength(1);
    expect(hand.context.scenario).toBe(hand.start);
    hand.doubleClick([40, 22]);
    expect(hand.context.scenario.terrain).toEqual([
      { id: 'wall-1', name: 'Wall 1', kind: 'wall', points: [[10, 10], [40, 10], [40, 22]], thickness: 2, top: 12 },
    ]);
    expect(hand.undoSteps()).toBe(1);
  });

  test('one drag makes a straight wall', () => {
    const hand = walls();
    hand.drag([10, 10], [30, 17]);
    expect(hand.item('wall-1').points).toEqual([[10, 10], [30, 17]]);
  });

  test('a click on the first point closes it', () => {
    const hand = walls();
    for (const at of [[10, 10], [30, 10], [30, 30], [10.4, 10.6]]) hand.click(at);
    expect(hand.item('wall-1').points).toEqual([[10, 10], [30, 10], [30, 30], [10, 10]]);
  });

  test('Backspace takes a corner back, Enter ends, and Escape leaves nothing', () => {
    const hand = walls();
    for (const at of [[10, 10], [30, 10], [30, 30]]) hand.click(at);
    hand.tool.key('Backspace');
    hand.tool.key('Enter');
    expect(hand.item('wall-1').points).toEqual([[10, 10], [30, 10]]);
    for (const at of [[50, 10], [60, 10]]) hand.click(at);
    expect([hand.tool.cancel(), hand.tool.cancel()]).toEqual([true, false]);
    expect(hand.view().draft).toBeUndefined();
    expect(hand.undoSteps()).toBe(1);
  });

  test('snaps to an end off the grid, to 15° with Shift, and to nothing with Alt', () => {
    const hand = walls({ terrain: [{ ...WALL, points: [[20.4, 30.3], [60, 30]] }] });
    hand.click([20.9, 30.9]);
    hand.click([38, 40], { shift: true });
    hand.click([50.37, 60.41], { alt: true });
    hand.tool.putAway();
    expect(hand.item('wall-1').points).toEqual([[20.4, 30.3], [37.721, 40.3], [50.37, 60.41]]);
  });
});

// prettier-ignore
describe('the block tool', () => {
  const blocks = (form, ledge = false) => desk((context) => createBlockTool(context, { bottom: 0, top: 20, form, ledge }));

  test('a rectangle comes of a drag or of two clicks, and a flat one does not', () => {
    const hand = blocks('rectangle');
    hand.drag([10, 10], [20, 16]);
    hand.click([30, 10]);
    hand.click([40, 10]);
    expect(hand.context.scenario.terrain).toHaveLength(1);
    hand.click([40, 16]);
    expect(hand.item('block-1').outline).toEqual([[10, 10], [20, 10], [20, 16], [10, 16]]);
    expect(hand.item('block-2').outline).toEqual([[30, 10], [40, 10], [40, 16], [30, 16]]);
  });

  test('a round tower is a ledge', () => {
    const hand = blocks('round', true);
    hand.drag([30, 30], [33, 34]);
    const { outline, ledge, name } = hand.item('tower-1');
    expect([ledge, name]).toEqual([true, 'Tower 1']);
    for (const corner of outline) expect(distance(corner, [30, 30])).toBeCloseTo(5);
  });

  test('a crossed polygon is not added, and its corners are kept to be mended', () => {
    const hand = blocks('polygon');
    for (const at of [[10, 10], [30, 10], [10, 30], [30, 30]]) hand.click(at);
    hand.tool.key('Enter');
    expect(hand.context.scenario).toBe(hand.start);
    hand.tool.key('Backspace');
    hand.tool.key('Enter');
    expect(hand.item('block-1').outline).toEqual([[10, 10], [30, 10], [10, 30]]);
  });
});

// prettier-ignore
describe('the balcony tool', () => {
  const balconies = (terrain, parapet = false) =>
    desk((context) => createBalconyTool(context, { bottom: 9.5, top: 10, depth: 6, parapet, parapetHeight: 2 }), { terrain });

  test('snaps onto the nearer face, at the depth of its option or as far as it is pulled', () => {
    const hand = balconies([WALL]);
    hand.drag([40.2, 31.6], [80.1, 31.5]);
    hand.drag([30, 28.5], [40, 25]);
    expect(hand.item('balcony-1')).toMatchObject({ outline: BALCONY.outline, bottom: 9.5, top: 10 });
    expect(hand.item('balcony-2').outline).toEqual([[30, 29], [40, 29], [40, 25], [30, 25]]);
  });

  test('lies flush on a wall at any angle', () => {
    fc.assert(fc.property(fc.double({ min: 0, max: 360, noNaN: true }), (angle) => {
      const place = (point) => add([60, 40], rotate(point, angle));
      const points = [place([-25, 0]), place([25, 0])];
      const hand = balconies([{ ...WALL, points }]);
      hand.drag(place([-10, 1.4]), place([10, 1.4]));
      const gaps = hand.item('balcony-1').outline.map((corner) => distanceToSegment(...points, corner));
      gaps.forEach((gap, index) => expect(gap).toBeCloseTo([1, 1, 7, 7][index], 2));
    }), { numRuns: 30 });
  });

  test('its parapet stands on the three open edges, and comes in the same step', () => {
    const hand = balconies([WALL], true);
    hand.drag([40, 31], [80, 31]);
    expect(hand.item('parapet-1')).toMatchObject({
      points: [[79.75, 31], [79.75, 36.75], [40.25, 36.75], [40.25, 31]], bottom: 10, top: 12,
    });
    expect(hand.undoSteps()).toBe(1);
  });

  test('a free-standing floor gets a closed parapet', () => {
    const [wall, ...others] = parapetOf(TOWER, worldOf(createScenario({ terrain: [TOWER] })), 2);
    expect(others).toEqual([]);
    expect(wall.points).toEqual([[10.25, 50.25], [29.75, 50.25], [29.75, 69.75], [10.25, 69.75], [10.25, 50.25]]);
  });
});

describe('the ladder tool', () => {
  test.each([
    ['upward', [50, 42], [50, 35], [50, 42]],
    ['downward', [50, 35], [50, 42], [50, 42]],
    ['from under the balcony', [54, 35], [50, 35], [54, 35]],
  ])('drawn %s, its ends take their floors', (_, from, to, foot) => {
    const options = { bottom: 0, top: 3, fromFloors: true };
    const hand = desk((context) => createLadderTool(context, options), { terrain: [WALL, BALCONY] });
    hand.drag(from, to);
    expect(hand.item('ladder-1')).toEqual({
      id: 'ladder-1',
      name: 'Ladder 1',
      kind: 'ladder',
      foot,
      head: [50, 35],
      top: 10,
    });
  });
});

describe('the unit tool', () => {
  const units = (profile, fields) =>
    desk((context) => createUnitTool(context, { profile }, () => stockProfiles('en')), fields);

  test.each(UNIT_KINDS)('places a stock %s on an empty table, with its profile and two sides', (kind) => {
    const { id } = stockProfiles('en').find((profile) => profile.kind === kind);
    const hand = units(id, { profiles: [], sides: [] });
    hand.click([10, 10]);
    const { profiles, sides, units: placed } = hand.context.scenario;
    expect([profiles.map((profile) => profile.kind), sides.length]).toEqual([[kind], 2]);
    expect(placed).toEqual([{ id: `${id}-1`, profile: id, side: 'red', at: [10, 10], facing: 180 }]);
    expect(hand.undoSteps()).toBe(1);
  });

  test('takes the highest floor, the one picked with F, or the one that the filter leaves', () => {
    const hand = units('warrior', { terrain: [WALL, BALCONY] });
    hand.click([45, 34]);
    hand.context.floor = 5;
    hand.click([55, 34]);
    hand.context.floor = null;
    hand.move([65, 34]);
    hand.tool.key('F');
    hand.click([65, 34]);
    expect(hand.context.scenario.units.map(({ elevation }) => elevation)).toEqual([10, undefined, undefined]);
  });

  test('a drag turns the figure, and no second one is shown on top of it', () => {
    const hand = units('dragon');
    hand.drag([50, 50], [54, 50.2]);
    expect(hand.item('dragon-1')).toMatchObject({ at: [50, 50], facing: 90 });
    expect(hand.view().draft).toBeUndefined();
    hand.move([70, 50]);
    expect(hand.view().draft.units.map(({ facing }) => facing)).toEqual([90, 90]);
  });
});
