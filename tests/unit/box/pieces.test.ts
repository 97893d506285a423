import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pieceFrom, placePiece } from '@shared/box/place';
import { posePiece, boundsOf, resizePiece, sizeOf } from '@shared/catalogue/piece';
import { fitPiece } from '@shared/box/snap';
import { add, distance, rotate } from '@shared/geometry/vector';
import { STOCK_PIECE_IDS, stockPiece } from '@shared/catalogue/kit';
import { worldOf } from '@shared/rules/ruleSets';
import { createScenario } from '@shared/scenario/create';

const piece = (id) => stockPiece(id, 'en');
const tableWith = (...placed) =>
  worldOf(
    placed.reduce(
      (scenario, [id, at, angle = 0]) => placePiece(scenario, piece(id), posePiece(piece(id), { at, angle })).scenario,
      createScenario(),
    ),
  );
const fit = (world, id, at, angle?, reach = 3) => fitPiece(world, piece(id), { at, angle }, reach);

describe('snapping', () => {
  test('a wall continues another, at any angle and from any near miss', () => {
    const miss = fc.double({ min: -2, max: 2, noNaN: true });
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 359 }), miss, miss, (angle, dx, dy) => {
        const along = (x) => add([60, 40], rotate([x, 0], angle));
        const [wall] = fit(tableWith(['rampart', [60, 40], angle]), 'rampart', add(along(20), [dx, dy]), angle).terrain;
        expect(distance(wall.points[0], along(10))).toBeLessThan(0.005);
        expect(distance(wall.points[1], along(30))).toBeLessThan(0.01);
      }),
    );
  });

  test.each(['square-tower', 'round-tower'])('a wall turns to meet a face of a %s, its parapet outward', (tower) => {
    const [wall, parapet] = fit(tableWith([tower, [24, 20]]), 'rampart', [24.5, 37]).terrain;
    expect(wall.points).toEqual([
      [24, 46],
      [24, 26],
    ]);
    expect(parapet.points[0][0]).toBe(21.8);
  });

  test("a fort off the table's centre has its parapets outward", () => {
    const corner = tableWith(['square-tower', [14, 14]], ['rampart', [30, 14]], ['square-tower', [46, 14]]);
    expect(fit(corner, 'rampart', [46.5, 31]).terrain[1].points[0][0]).toBe(48.2);
    expect(fit(corner, 'rampart', [13.5, 31]).terrain[1].points[0][0]).toBe(11.8);
  });

  test("a parapet carries on from its neighbour's, unless the piece has been turned", () => {
    const parapetY = (world, angle?) => fit(world, 'rampart', [61, 60], angle).terrain[1].points[0][1];
    expect(parapetY(tableWith(['rampart', [40, 60]]))).toBe(57.8);
    expect(parapetY(tableWith(['rampart', [40, 60], 180]))).toBe(62.2);
    expect(parapetY(tableWith(['square-tower', [44, 60]]))).toBe(62.2);
    expect(parapetY(tableWith(['square-tower', [44, 60]]), 0)).toBe(57.8);
  });

  test("a tower meets a wall's end, and two walls make a flush corner", () => {
    const world = tableWith(['wall', [60, 40]]);
    expect(boundsOf(fit(world, 'square-tower', [77, 41]).terrain)).toMatchObject({ minX: 70, minY: 34 });
    expect(boundsOf(fit(world, 'wall', [68, 52]).terrain)).toMatchObject({ maxX: 70, minY: 41, maxY: 61 });
  });

  test('a taken end, a gateway, a far piece and no reach offer no joint', () => {
    expect(fit(tableWith(['wall', [40, 40]], ['wall', [60, 40]]), 'wall', [60, 40.5]).joint).toBeUndefined();
    expect(fit(tableWith(['gate', [60, 40]]), 'wall', [65, 40]).joint).toBeUndefined();
    expect(fit(tableWith(['wall', [40, 40]]), 'wall', [63.5, 40]).joint).toBeUndefined();
    expect(fit(tableWith(['wall', [40, 40]]), 'wall', [61, 40], 0, 0).joint).toBeUndefined();
  });

  test('a ladder runs from the floor before a face to the top of it, past the parapet', () => {
    const world = tableWith(['rampart', [40, 40]], ['square-tower', [56, 40]]);
    expect(fit(world, 'ladder', [36, 35]).terrain[0]).toMatchObject({ foot: [36, 32.5], head: [36, 38.5], top: 10 });
    expect(fit(world, 'ladder', [47, 40]).terrain[0]).toMatchObject({
      foot: [45, 40],
      head: [51, 40],
      bottom: 10,
      top: 18,
    });
  });

  test('a balcony hangs on a face by its open side', () => {
    const { terrain } = fit(tableWith(['keep', [60, 40]]), 'balcony', [60, 54]);
    expect(boundsOf(terrain)).toMatchObject({ minY: 48, maxY: 58 });
    expect(terrain[1].points[0][1]).toBe(48);
  });

  test('a crate goes on a tower only if it is wholly over it', () => {
    const world = tableWith(['square-tower', [60, 40]]);
    expect(fit(world, 'crate', [60, 40]).terrain[0]).toMatchObject({ bottom: 18, top: 21 });
    expect(fit(world, 'crate', [65.8, 40]).terrain[0].top).toBe(3);
  });
});

test.each(STOCK_PIECE_IDS)('%s stretches to a measured size', (id) => {
  const old = sizeOf(piece(id));
  const size = { width: old.width * 1.5, depth: old.depth * 0.8, height: 11 };
  const stretched = sizeOf(resizePiece(piece(id), size));
  for (const side of Object.keys(size)) expect(stretched[side], side).toBeCloseTo(size[side], 1);
});

test('a selection becomes a piece that goes back exactly where it was', () => {
  const terrain = tableWith(['gate', [30, 20], 30], ['rock', [70, 50]]).scenario.terrain;
  const made = pieceFrom(
    'own',
    'Pass',
    terrain.map((member) => ({ ...member, locked: true })),
  );
  expect(made.terrain.some(({ group, locked }) => group || locked)).toBe(false);
  const { minX, minY, maxX, maxY } = boundsOf(terrain);
  const back = posePiece(made, { at: [(minX + maxX) / 2, (minY + maxY) / 2], angle: 0 });
  expect(distance(back[0].points[0], terrain[0].points[0])).toBeLessThan(0.002);
  expect(placePiece(createScenario(), made, back).scenario.groups).toEqual([
    { id: 'own-1', name: 'Pass', piece: 'own' },
  ]);
});
