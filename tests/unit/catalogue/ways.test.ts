import { expect, test } from 'vitest';
import { areasCrossedBy, stripOutlines, withWayThrough } from '@shared/catalogue/landscape';
import { pointsOf, rectangle } from '@shared/catalogue/outlines';
import { areaBatches } from '@shared/drawing/areas';
import { lookOn } from '@shared/drawing/ground';
import { LIGHT, PAPER } from '@shared/drawing/palette';
import { containsPoint } from '@shared/geometry/polygon';
import { createScenario } from '@shared/scenario/create';

const table = { width: 120, depth: 80, ground: 'grass' };
const closedTo = ['infantry'];
const [outline] = stripOutlines(pointsOf(0, 36, 20, 42, 40, 36, 120, 42), 8, table);
const river = { id: 'river', name: 'Otter', kind: 'water', outline, closedTo };
const ford = { id: 'ford', kind: 'water', outline: rectangle(26, 30, 34, 48), closedTo };
const holding = (...areas) => createScenario({ table, areas });
const closedAt = ({ areas }, ...points) =>
  points.map((at) => areas.some((area) => area.closedTo && containsPoint(area.outline, at)));

test.each([
  ['clockwise', outline],
  ['anticlockwise', outline.toReversed()],
])('a ford parts a river that runs %s, and ends at its banks', (_, outline) => {
  const cut = withWayThrough(holding({ ...river, outline }, ford), ford);
  expect(closedAt(cut, [25.9, 40], [26.1, 40], [33.9, 38], [34.1, 38])).toEqual([true, false, false, true]);
  expect(cut.areas.map(({ name }) => name)).toEqual(['Otter', undefined, 'Otter']);
  expect([39, 31].map((y) => containsPoint(cut.areas[1].outline, [30, y]))).toEqual([true, false]);
  expect(cut.areas.flatMap((area) => areasCrossedBy(cut, area))).toEqual([]);
});

test('a road is cleared through a wood and keeps its length, but leaves a river to its bridge', () => {
  const road = { id: 'road', kind: 'road', outline: rectangle(60, 0, 66, 80) };
  const wood = { id: 'wood', kind: 'wood', outline: rectangle(50, 5, 80, 25), closedTo, cover: true };
  const cut = withWayThrough(holding(river, wood, road), road);
  expect(closedAt(cut, [55, 10], [63, 10], [70, 10], [63, 38])).toEqual([true, false, true, true]);
  expect(cut.areas.filter(({ cover }) => cover)).toHaveLength(2);
  expect(cut.areas[2]).toEqual(road);
});

test('nothing is cut that is locked, is smaller than the ford, or would be left with a hole', () => {
  const pool = { ...ford, outline: rectangle(19, 41, 21, 43) };
  expect(areasCrossedBy(holding(river, ford), ford)).toEqual([river]);
  expect(areasCrossedBy(holding({ ...river, locked: true }, ford), ford)).toEqual([]);
  expect(areasCrossedBy(holding(river, ford), river)).toEqual([]);
  expect(areasCrossedBy(holding(river, pool), pool)).toEqual([]);
});

test('open water that is only laid over a closed river is not drawn as a ford', () => {
  const open = { ...ford, closedTo: undefined };
  const drawn = (area, palette) => areaBatches(area, holding(river, open), lookOn(table, { palette, language: 'en' }));
  const [deepBand] = drawn(river, LIGHT)[3].shapes;
  expect(deepBand.rings.filter((ring) => containsPoint(ring, [30, 39]))).toHaveLength(1);
  expect(drawn(river, PAPER)[0].order).toBeGreaterThan(drawn(open, PAPER)[0].order);
});
