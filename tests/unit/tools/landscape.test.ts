import { expect, test } from 'vitest';
import { measure, resizeTerrain } from '@shared/box/resize';
import { placePiece } from '@shared/box/place';
import { STOCK_PIECE_IDS, stockPiece } from '@shared/catalogue/kit';
import { posePiece } from '@shared/catalogue/piece';
import { boxOf } from '@shared/geometry/box';
import { containsPoint } from '@shared/geometry/polygon';
import { rotate } from '@shared/geometry/vector';
import { ask } from '@shared/questions/ask';
import { worldOf } from '@shared/rules/ruleSets';
import { addItems, mirrorAcrossTable, removeEntry } from '@shared/scenario/edits';
import { createAreaTool, createHillTool } from '@renderer/design/tools/build/landscapeTools';
import { createMarkingTool } from '@renderer/design/tools/build/markingTool';
import { createSelectTool } from '@renderer/design/tools/select/selectTool';
import { desk, unit } from './desk';

const table = { width: 120, depth: 80 };
const pairs = (...numbers) => numbers.flatMap((x, index) => (index % 2 ? [] : [[x, numbers[index + 1]]]));

function draw(create, options, ...numbers) {
  const hand = desk((context) => create(context, options), { table });
  pairs(...numbers).forEach((at) => hand.click(at));
  hand.tool.key('Enter', false);
  return hand;
}
const isWet = ({ areas }, at) => areas.some(({ outline }) => containsPoint(outline, at));
const RIVER = { kind: 'water', form: 'path', width: 8 };

test('a river that is drawn slantwise from near one edge to the other leaves no way round its ends', () => {
  const hand = draw(createAreaTool, RIVER, 30, 2, 60, 40, 90, 79);
  const { scenario } = hand.context;
  expect(scenario.areas).toMatchObject([{ kind: 'water', closedTo: expect.arrayContaining(['warrior']) }]);
  expect(boxOf(scenario.areas[0].outline)).toMatchObject({ minY: 0, maxY: 80 });
  for (const y of [0.05, 40, 79.95]) {
    const wet = Array.from({ length: 120 }, (_, x) => [x, y]).filter((at) => isWet(scenario, at));
    expect(wet.length).toBeGreaterThanOrEqual(9);
    expect(wet.length).toBeLessThanOrEqual(11);
  }
  expect(hand.undoSteps()).toBe(1);
});

test('a closed path makes a moat with no gap and a dry middle, selected as one', () => {
  const { context } = draw(createAreaTool, RIVER, 30, 20, 70, 20, 70, 60, 30, 60, 30, 20);
  for (let angle = 0; angle < 360; angle += 0.5) {
    const ray = Array.from({ length: 35 }, (_, step) => rotate([50 + step, 40], angle, [50, 40]));
    const wet = ray.map((at) => isWet(context.scenario, at));
    expect([wet.indexOf(true) >= 15, wet.filter(Boolean).length >= 7]).toEqual([true, true]);
  }
  expect(context.selection).toEqual(context.scenario.areas.map(({ id }) => id));
});

test('a road that is drawn off the table makes nothing', () => {
  expect(draw(createAreaTool, { ...RIVER, kind: 'road' }, -30, 10, -30, 60).context.scenario.areas).toEqual([]);
});

test.each([1, 3, 12])('one drag makes a hill of %i levels, each within the one below', (levels) => {
  const hand = desk((context) => createHillTool(context, { form: 'oval', levels, levelHeight: 1.5 }), { table });
  hand.drag([70, 50], [20, 20]);
  const { terrain, groups } = hand.context.scenario;
  expect(terrain.map(({ top, group }) => [top, group])).toEqual(
    Array.from({ length: levels }, (_, level) => [1.5 * (level + 1), groups[0].id]),
  );
  expect(boxOf(terrain[0].outline)).toEqual({ minX: 20, minY: 20, maxX: 70, maxY: 50 });
  for (const [index, { outline }] of terrain.slice(1).entries())
    expect(outline.every((at) => containsPoint(terrain[index].outline, at))).toBe(true);
  expect([hand.context.selection.length, hand.undoSteps()]).toEqual([levels, 1]);
});

test('a hill with a waist has two peaks', () => {
  const options = { form: 'polygon', levels: 2, levelHeight: 1 };
  const { context } = draw(createHillTool, options, 10, 10, 50, 28, 90, 10, 90, 50, 50, 32, 10, 50);
  expect(context.scenario.terrain.map(({ top }) => top)).toEqual([1, 2, 2]);
});

test('an arrow takes its side, is mirrored for the other, and outlives its own', () => {
  const { context } = draw(createMarkingTool, { kind: 'arrow', side: 'red' }, 10, 10, 30, 10, 40, 30);
  const both = addItems(context.scenario, { sides: [{ id: 'blue' }] });
  const { scenario } = mirrorAcrossTable(both, context.selection, 'point');
  expect(scenario.markings).toMatchObject([
    { kind: 'arrow', side: 'red', points: pairs(10, 10, 30, 10, 40, 30) },
    { kind: 'arrow', side: 'blue', points: pairs(110, 70, 90, 70, 80, 50) },
  ]);
  expect(removeEntry(scenario, 'sides', 'red').markings.map(({ side }) => side)).toEqual([undefined, 'blue']);
});

test('areas and markings are picked, moved and reshaped, even a marking with a text', () => {
  const { context, click, drag } = desk(createSelectTool, {
    areas: [{ id: 'wood', kind: 'wood', outline: pairs(10, 10, 50, 10, 50, 50, 10, 50) }],
    markings: [{ id: 'gap', kind: 'dimension', text: 'A march', points: pairs(20, 30, 80, 30) }],
  });
  drag([40, 30], [40, 35]);
  drag([80, 35], [90, 35]);
  expect(context.scenario.markings[0].points).toEqual(pairs(20, 35, 90, 35));
  click([20, 20]);
  drag([50, 50], [60, 55]);
  drag([20, 20], [25, 20]);
  expect(context.scenario.areas[0].outline).toEqual(pairs(15, 10, 65, 10, 65, 55, 15, 55));
});

const placed = (id, angle) => {
  const piece = stockPiece(id, 'en');
  return placePiece(desk(createSelectTool, { table }).start, piece, posePiece(piece, { at: [60, 40], angle }));
};

test.each(STOCK_PIECE_IDS.filter((id) => stockPiece(id, 'en').terrain.length > 1))(
  'a turned %s takes the size that is typed',
  (id) => {
    const { scenario, ids } = placed(id, 30);
    const { size, isRound, centre } = measure(scenario.terrain);
    expect(isRound).toBe(id === 'round-tower' || id === 'hexagon');
    const wanted = [size[0] * 1.5, size[1] * (isRound ? 1.5 : 2)];
    const after = measure(resizeTerrain(scenario, ids, wanted).terrain);
    for (const axis of [0, 1]) {
      expect(Math.abs(after.size[axis] - wanted[axis])).toBeLessThan(0.05);
      expect(Math.abs(after.centre[axis] - centre[axis])).toBeLessThan(0.05);
    }
  },
);

test('a man keeps his place on a tower that shrinks', () => {
  const { scenario, ids } = placed('keep', 0);
  const manned = addItems(scenario, { units: [unit('man', [68, 40], { elevation: 26 })] });
  expect(resizeTerrain(manned, ids, [10, 16]).units[0]).toMatchObject({ at: [64, 40], elevation: 26 });
});

test('a man can walk into the hexagonal building and climb to its roof', () => {
  const world = worldOf(addItems(placed('hexagon', 0).scenario, { units: [unit('man', [60, 20])] }));
  expect(world.floorsAt([60, 40])).toEqual([0, 7, 14]);
  expect(ask(world, { ask: 'route', unit: 'man', to: [60, 40], elevation: 14 }).legal).toBe(true);
});
