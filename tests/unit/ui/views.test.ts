import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutAlong, runOn } from '@renderer/design/section/cut';
import { fireOf } from '@renderer/design/section/fire';
import { naturalLine } from '@renderer/design/section/line';
import { sectionTool } from '@renderer/design/section/sectionTool';
import { prism } from '@renderer/design/tilted/forms';
import { projectionOf, unproject } from '@renderer/design/tilted/projection';
import { rasterize } from '@renderer/design/tilted/raster';
import { rectangle } from '@shared/drawing/shapes';
import { pointsOf } from '@shared/catalogue/outlines';
import { worldOf } from '@shared/rules/ruleSets';
import { createScenario } from '@shared/scenario/create';

const world = worldOf(
  createScenario({
    sides: [{ id: 'red' }],
    profiles: [{ id: 'dragon', kind: 'dragon', height: 7.5, baseRadius: 2.5 }],
    terrain: [
      {
        id: 'ring',
        kind: 'wall',
        points: [
          [20, 20],
          [60, 20],
          [60, 60],
          [20, 60],
          [20, 20],
        ],
        thickness: 2,
        top: 25,
      },
      { id: 'ledge', kind: 'balcony', outline: rectangle([21, 30], [27, 50]), bottom: 9.5, top: 10 },
    ],
    units: [
      { id: 'ember', profile: 'dragon', side: 'red', at: [24, 40], elevation: 10 },
      { id: 'flier', profile: 'dragon', side: 'red', at: [40, 40], flight: 'low' },
    ],
  }),
);
const spans = (slabs) => slabs.map(({ from, to, bottom, top }) => [from, to, bottom, top].map((cm) => +cm.toFixed(3)));

test('a section shows each crossing of a piece, and a flier at its altitude', () => {
  const cut = cutAlong(world, [
    [0, 40],
    [100, 40],
  ]);
  expect(spans(cut.solids)).toEqual([
    [19, 21, 0, 25],
    [21, 27, 9.5, 10],
    [59, 61, 0, 25],
  ]);
  expect(spans(cut.figures.map(({ body }) => body))).toEqual([
    [21.5, 26.5, 10, 17.5],
    [37.5, 42.5, 15, 22.5],
  ]);
});

test('a path is unrolled, and a wall is one slab round its corner', () => {
  const cut = cutAlong(world, [
    [50, 20],
    [60, 20],
    [60, 30],
    [60, 30],
    [70, 30],
  ]);
  expect([cut.length, ...spans(cut.solids)]).toEqual([30, [0, 21, 0, 25]]);
});

test('a line of sight is laid into its own section, with the place where it is stopped', () => {
  const marks = [
    { kind: 'line', from: [40, 50, 5], to: [80, 50, 9], legal: false },
    { kind: 'contact', at: [59, 50, 6.9] },
  ];
  const { line, drawn } = fireOf(marks);
  const { points: ends, end: stop } = drawn;
  expect([...ends, stop].map(String)).toEqual(['8,5', '48,9', '27,6.9']);
  expect(spans(cutAlong(world, line).solids)).toEqual([[27, 29, 0, 25]]);
  expect(fireOf([{ kind: 'line', from: [5, 5, 0], to: [5, 5, 15], legal: true }])).toBeUndefined();
});

test('the section of a short move runs on, and shows the wall ahead', () => {
  const cut = cutAlong(world, runOn(pointsOf(45, 50, 49, 50, 49, 50)));
  expect([cut.length, ...spans(cut.solids)]).toEqual([30, [14, 16, 0, 25]]);
});

test('the section of a unit runs toward the wall beside it', () => {
  const line = naturalLine(world, { units: [world.scenario.units[0]], terrain: [] });
  expect(line).toEqual([
    [-11, 40],
    [59, 40],
  ]);
});

test('the section line is drawn by two clicks or by a drag', () => {
  const lines = [];
  const tool = sectionTool((line) => lines.push(line));
  const at = (x) => ({ at: [x, 0], pixel: 0.1 });
  for (const [event, x] of [
    ['down', 1],
    ['up', 1],
    ['down', 9],
    ['up', 9],
    ['down', 3],
    ['move', 5],
    ['up', 7],
  ])
    tool[event](at(x));
  expect(lines).toEqual([
    [
      [1, 0],
      [9, 0],
    ],
    [
      [3, 0],
      [7, 0],
    ],
  ]);
});

test('each pixel of the 3D view shows what a ray meets first, among boxes that run through one another', () => {
  const span = fc
    .tuple(fc.integer({ min: -8, max: 4 }), fc.integer({ min: 1, max: 9 }))
    .map(([low, size]) => [low + 0.013, low + size + 0.013]);
  const angles = fc.record({ turn: fc.integer({ min: 0, max: 358 }), tilt: fc.integer({ min: 8, max: 89 }) });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(span, span, span), { minLength: 2, maxLength: 6 }),
      angles,
      (boxes, { turn, tilt }) => {
        const view = projectionOf({ turn: turn + 0.37, tilt, scale: 1.03, target: [0, 0, 0] }, 24, 24);
        const faces = boxes.flatMap(([x, y, z]) => prism(rectangle([x[0], y[0]], [x[1], y[1]]), ...z, '#ffffff'));
        const nearness = [...rasterize(faces, view).nearness];
        const wrong = nearness.filter((seen, pixel) => {
          const origin = unproject(view, [(pixel % 24) + 0.5, Math.floor(pixel / 24) + 0.5, 0]);
          const hits = boxes.map((box) => {
            const ends = box.map((sides, axis) => sides.map((side) => (side - origin[axis]) / view.toward[axis]));
            const near = Math.min(...ends.map((pair) => Math.max(...pair)));
            return near > Math.max(...ends.map((pair) => Math.min(...pair))) ? near : -Infinity;
          });
          return seen !== Math.max(...hits) && !(Math.abs(seen - Math.max(...hits)) < 0.01);
        });
        expect(wrong).toEqual([]);
      },
    ),
    { numRuns: 40 },
  );
});
