import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CellDrawing, drawCells } from '@shared/drawing/cells';
import { drawFigure } from '@shared/drawing/figure';
import { hatchOf } from '@shared/drawing/hatch';
import { drawMarks } from '@shared/drawing/marks';
import { DARK, heightColour, LIGHT, PAPER } from '@shared/drawing/palette';
import { drawScenario, SceneDrawing } from '@shared/drawing/scene';
import { polygon, polygons, rectangle, text } from '@shared/drawing/shapes';
import { shapesToSvg, svgDocument } from '@shared/drawing/svg';
import { drawTerrain } from '@shared/drawing/terrain';
import { containsPoint } from '@shared/geometry/polygon';
import { length, lerp } from '@shared/geometry/vector';
import { stockProfile, stockProfiles } from '@shared/catalogue/profiles';
import { siegeSample } from '@shared/catalogue/samples/siege';
import { buildOf } from '@shared/table/figure';
import { createScenario } from '@shared/scenario/create';
import { removeItems, setFlag, translateItems } from '@shared/scenario/edits';
import { BALCONY, TOWER, unit, WALL } from '../tools/desk';

const LOOK = { palette: LIGHT, language: 'en' };
const texts = (shapes) => shapes.flatMap((shape) => shape.text ?? []);
const table = (fields) =>
  createScenario({
    sides: [{ id: 'red' }],
    profiles: [stockProfile('warrior', 'en'), stockProfile('dragon', 'en')],
    ...fields,
  });

describe('heights', () => {
  test.each([LIGHT, DARK, PAPER])('taller is darker', ({ stone }) => {
    const reds = [1, 5, 10, 20, 30].map((height) => parseInt(heightColour(stone, height).slice(1, 3), 16));
    expect(reds).toEqual([...new Set(reds)].sort((a, b) => b - a));
  });

  test('taller casts a longer shadow', () => {
    const reach = (top) =>
      Math.max(
        ...drawTerrain({ ...TOWER, top }, LOOK)[0]
          .rings.flat()
          .map(([, y]) => y),
      ) - 70;
    expect(reach(20)).toBeCloseTo(4 * reach(5));
    expect(reach(5)).toBeGreaterThan(0);
  });

  test('each piece shows its height, as the language writes it', () => {
    const scenario = table({ terrain: [{ ...WALL, bottom: 7.5 }, BALCONY] });
    expect(texts(drawScenario(scenario, { ...LOOK, language: 'ru' }))).toEqual(['10', '7,5–25']);
    expect(texts(drawScenario(scenario, { ...LOOK, text: false }))).toEqual([]);
  });

  test('a balcony lies over the man under it and lets him show, and under the man on it', () => {
    const shapes = drawScenario(
      table({ terrain: [BALCONY], units: [unit('under', [50, 34]), unit('on', [60, 34], { elevation: 10 })] }),
      LOOK,
    );
    const base = (x) => shapes.findIndex(({ kind, at }) => kind === 'circle' && at[0] === x);
    const deck = shapes.findIndex(({ rings }) => rings?.[0] === BALCONY.outline);
    expect([base(50) < deck, deck < base(60), shapes[deck].fillOpacity < 0.7]).toEqual([true, true, true]);
  });
});

describe('figures', () => {
  test.each(stockProfiles('en'))('a $id shows its true base and parts, and keeps near its reach', (profile) => {
    const shapes = drawFigure(profile, { at: [0, 0], colour: '#aa0000' }, LIGHT);
    expect(shapes.find(({ kind }) => kind === 'circle').radius).toBe(profile.baseRadius);
    for (const { outline } of profile.parts ?? [])
      expect(shapes.some(({ rings }) => rings?.[0] === outline)).toBe(true);
    const farthest = Math.max(...shapes.flatMap((shape) => (shape.rings ?? shape.lines ?? []).flat().map(length)));
    expect(farthest).toBeLessThan(buildOf(profile).reach * 1.2);
  });

  test('a dragon of any parts is drawn with finite points', () => {
    const coordinate = fc.integer({ min: -15, max: 15 });
    const part = fc.record({
      outline: fc.array(fc.tuple(coordinate, coordinate), { minLength: 3, maxLength: 16 }),
      top: fc.constant(5),
    });
    fc.assert(
      fc.property(fc.array(part, { maxLength: 3 }), (parts) => {
        const shapes = drawFigure(
          { id: 'd', kind: 'dragon', height: 7, baseRadius: 2, parts },
          { at: [0, 0], colour: '#aa0000' },
          LIGHT,
        );
        expect(shapesToSvg(shapes, { pixel: 0.01 })).not.toMatch(/NaN|Infinity|undefined/);
      }),
    );
  });

  test.each([
    ['ground', 0],
    ['low', 1],
    ['high', 2],
  ])('%s flight has %i markers', (flight, count) => {
    const shapes = drawScenario(table({ units: [unit('d', [50, 50], { profile: 'dragon', flight })] }), LOOK);
    expect(shapes.filter(({ form }) => form === 'triangle')).toHaveLength(count);
  });
});

describe('a scene', () => {
  test.each([
    ['a reserve', { units: [unit('a', [5, 5], { arrives: 3 })] }, { reserves: true }, {}],
    ['a hidden piece', { terrain: [{ ...WALL, hidden: true }] }, {}, { omitHidden: true }],
    ['an upper floor', { terrain: [BALCONY] }, { floor: 9.5 }, { floor: 9 }],
    [
      'a secret place',
      { objectives: [{ id: 'o', kind: 'reach', side: 'red', at: [5, 5], secret: true }] },
      { secrets: true },
      {},
    ],
  ])('shows %s only when the look says so', (_, fields, shows, omits) => {
    const bare = drawScenario(table({}), LOOK);
    expect(drawScenario(table(fields), { ...LOOK, ...omits })).toEqual(bare);
    expect(drawScenario(table(fields), { ...LOOK, ...shows }).length).toBeGreaterThan(bare.length);
  });

  test('on paper has no colour', () => {
    const svg = shapesToSvg(drawScenario(siegeSample('en'), { palette: PAPER, language: 'en', grid: true }), {
      pixel: 0.1,
    });
    expect(svg.match(/#[0-9a-f]{6}/g).filter((colour) => !/#(..)\1\1/.test(colour))).toEqual([]);
  });

  const siege = siegeSample('en');
  const ids = [...siege.terrain, ...siege.units].map(({ id }) => id);

  test('redraws only what an edit touched', () => {
    const drawing = new SceneDrawing();
    drawing.update(siege, LOOK);
    expect(drawing.update(siege, { ...LOOK })).toEqual({ removed: [], added: [] });
    const { removed, added } = drawing.update(translateItems(siege, ['ember'], [1, 0]), LOOK);
    // Its figure and its tag.
    expect([removed.length, added.length]).toEqual([2, 2]);
  });

  test('brought up to date edit by edit is the same as drawn afresh', () => {
    const shift = fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 }));
    const step = fc.tuple(fc.nat(4), fc.subarray(ids, { maxLength: 8 }), shift);
    const sorted = (batches) => [...batches].map((batch) => JSON.stringify(batch)).sort();
    fc.assert(
      fc.property(fc.array(step, { maxLength: 6 }), (steps) => {
        const drawing = new SceneDrawing();
        let [scenario, look] = [siege, { ...LOOK, omitHidden: true }];
        const shown = new Set(drawing.update(scenario, look).added);
        for (const [kind, some, by] of steps) {
          if (kind === 0) scenario = translateItems(scenario, some, by);
          if (kind === 1) scenario = removeItems(scenario, some);
          if (kind === 2) scenario = setFlag(scenario, some, 'hidden', true);
          if (kind === 3) look = { ...look, faded: new Set(some) };
          if (kind === 4) look = { ...look, floor: Math.abs(by[0]) };
          const { removed, added } = drawing.update(scenario, look);
          removed.forEach((batch) => shown.delete(batch));
          added.forEach((batch) => shown.add(batch));
        }
        expect(sorted(shown)).toEqual(sorted(new SceneDrawing().update(scenario, look).added));
      }),
      { numRuns: 15 },
    );
  });
});

describe('shapes', () => {
  test('cells cover exactly the squares of their value', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(2), { minLength: 20, maxLength: 20 }), (values) => {
        const paints = [undefined, { fill: '1' }, { fill: '2' }];
        const shapes = drawCells({ at: [10, 20], cell: 2, columns: 5, rows: 4, values }, paints);
        values.forEach((value, index) => {
          const middle = [11 + 2 * (index % 5), 21 + 2 * Math.floor(index / 5)];
          const over = shapes.flatMap(({ rings, fill }) =>
            rings.filter((ring) => containsPoint(ring, middle)).map(() => fill),
          );
          expect(over).toEqual(value ? [String(value)] : []);
        });
      }),
    );
  });

  test('a changed cell changes only the shapes of its block', () => {
    const grid = { at: [0, 0], cell: 1, columns: 100, rows: 60, values: new Uint8Array(6000) };
    const paints = [{ fill: '0' }, { fill: '1' }];
    const drawing = new CellDrawing();
    const before = drawing.update(grid, paints);
    const changed = { ...grid, values: grid.values.with(5999, 1) };
    const after = drawing.update(changed, paints);
    expect(after.filter((shape, index) => shape !== before[index])).toHaveLength(paints.length);
    expect(after).toEqual(new CellDrawing().update(changed, paints));
  });

  test('hatching fills an outline and leaves its hole', () => {
    const [outer, hole] = [rectangle([0, 0], [10, 10]), rectangle([3, 3], [7, 7]).reverse()];
    const { lines } = hatchOf(polygons([outer, hole], { hatch: 'cross' }), 0.1);
    const middles = lines.filter(([a, b]) => Math.abs(a[0] - b[0]) > 1e-6).map(([a, b]) => lerp(a, b, 0.5));
    expect(middles.length).toBeGreaterThan(40);
    expect(middles.filter((at) => !containsPoint(outer, at) || containsPoint(hole, at))).toEqual([]);
  });

  test('what fails differs from what passes by more than colour', () => {
    const sweep = (blocked) =>
      drawMarks([{ kind: 'sweep', at: [5, 5], radius: 9, bottom: 0, top: 5, blocked }], table({}), PAPER);
    expect(sweep(true)).not.toEqual(sweep(false));
  });

  test('SVG keeps text as text, names no outside file, and leaves out what is too fine', () => {
    const shapes = [
      text([0, 0], '</text><script>&\u0001', { size: 10 }),
      polygon(TOWER.outline, { fill: '"/><script>' }),
      { kind: 'image', data: 'picture.png', at: [0, 0], width: 1, depth: 1 },
      text([0, 0], 'fine', { size: 10, minScale: 20 }),
    ];
    const svg = svgDocument(shapes, { pixel: 0.1, view: { at: [0, 0], width: 120, depth: 80 }, title: '<script>' });
    expect(svg).toContain('>&lt;/text&gt;&lt;script&gt;&amp;</text>');
    expect(svg).not.toMatch(/<script|<image|fine/);
  });
});
