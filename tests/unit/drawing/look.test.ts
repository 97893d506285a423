import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pointsOf, rectangle, roundOutline } from '@shared/catalogue/outlines';
import { stockProfile } from '@shared/catalogue/profiles';
import { areaBatches } from '@shared/drawing/areas';
import { drawFigure } from '@shared/drawing/figure';
import { lookOn } from '@shared/drawing/ground';
import { shapesOf, stacked } from '@shared/drawing/look';
import { colourOf, materialOf } from '@shared/drawing/materials';
import { DARK, LIGHT, PAPER } from '@shared/drawing/palette';
import { contoursOf, depthIn } from '@shared/drawing/patterns/edges';
import { drawScenario, SceneDrawing } from '@shared/drawing/scene';
import { shapesToSvg } from '@shared/drawing/svg';
import { terrainBatches } from '@shared/drawing/terrain';
import { boxContains, boxOf } from '@shared/geometry/box';
import { signedArea } from '@shared/geometry/polygon';
import { add, length } from '@shared/geometry/vector';
import { createScenario } from '@shared/scenario/create';
import { AREA_KINDS, GROUNDS, MATERIALS } from '@shared/scenario/schema';

const LOOK = { palette: LIGHT, language: 'en' };
const TABLE = { width: 60, depth: 40, ground: 'grass' };
const PAINTED = lookOn(TABLE, LOOK);
const RAGGED = pointsOf(4, 4, 13, 2, 19, 7, 17, 15, 7, 14);
const block = (id, outline, top, fields) => ({ id, kind: 'block', outline, top, ...fields });
const man = (id, x, fields) => ({ id, profile: 'trooper', side: 'red', at: [x, 30], ...fields });
const pointsIn = (shapes) => shapes.flatMap((shape) => (shape.rings ?? shape.lines ?? []).flat());
const texts = (scenario, look = LOOK) => drawScenario(scenario, look).flatMap((shape) => shape.text ?? []);
const table = (fields) =>
  createScenario({ table: TABLE, sides: [{ id: 'red' }], profiles: [stockProfile('trooper', 'en')], ...fields });
const on = (scenario, fields) => ({ ...scenario, table: { ...scenario.table, ...fields } });

const VALLEY = table({
  terrain: [
    block('crag', RAGGED, 12, { name: 'Fang' }),
    block('bridge', rectangle(24, 17, 38, 23), 1, { material: 'wood' }),
    { id: 'gate', kind: 'wall', points: pointsOf(44, 5, 54, 5), thickness: 1, top: 8, health: 3 },
  ],
  areas: [
    { id: 'river', name: 'Otter', kind: 'water', closedTo: ['gun'], outline: rectangle(27, 0, 35, 32) },
    { id: 'ford', kind: 'water', outline: rectangle(27, 32, 35, 40) },
    { id: 'copse', kind: 'wood', outline: roundOutline(7, [50, 25]) },
  ],
  squads: [{ id: 'rifles', name: 'Rifles', side: 'red' }],
  units: [3, 6, 9].map((x) => man(`man-${x}`, x, { squad: 'rifles', elevation: 4 })),
  markers: [{ id: 'flag', name: 'Banner', at: [20, 30] }],
  markings: [{ id: 'span', kind: 'dimension', measure: 'steps', points: pointsOf(5, 38, 50, 38) }],
});

describe('a ground', () => {
  test('is the same for one seed, and another for the next', () => {
    const svg = (seed) => shapesToSvg(drawScenario(structuredClone(on(VALLEY, { seed })), LOOK), { pixel: 0.1 });
    expect([svg(1) === svg(1), svg(1) === svg(2)]).toEqual([true, false]);
  });

  test.each(GROUNDS)('of %s stays on the table, and leaves paper plain', (ground) => {
    const bare = on(table({}), { ground });
    const drawn = drawScenario(bare, LOOK).filter(({ minScale }) => minScale !== Infinity);
    expect(pointsIn(drawn).length).toBeGreaterThan(100);
    expect(pointsIn(drawn).filter((at) => !boxContains({ minX: 0, minY: 0, maxX: 60, maxY: 40 }, at, 1e-6))).toEqual(
      [],
    );
    const paper = { ...LOOK, palette: PAPER, text: false };
    const empty = { ...VALLEY, units: [] };
    expect(drawScenario(on(empty, { ground }), paper)).toEqual(drawScenario(on(empty, { ground: undefined }), paper));
    expect(shapesToSvg(drawScenario(on(VALLEY, { ground }), paper), { pixel: 0.1 })).not.toMatch(
      /#(?!(..)\1\1)[0-9a-f]{6}/,
    );
  });

  test('is paled under an overlay, and a plain diagram is left as it is', () => {
    const more = (scenario) =>
      drawScenario(scenario, { ...LOOK, veiled: true }).length - drawScenario(scenario, LOOK).length;
    expect([more(VALLEY), more(on(VALLEY, { ground: undefined }))]).toEqual([1, 0]);
  });

  test('of any size has a bounded number of points', () => {
    const vast = table({
      table: { ...TABLE, width: 2000, depth: 2000 },
      areas: [{ id: 'taiga', kind: 'wood', outline: rectangle(0, 0, 2000, 900) }],
      terrain: [block('plaza', rectangle(0, 1000, 2000, 2000), 5)],
    });
    expect(pointsIn(drawScenario(vast, LOOK)).length).toBeLessThan(300_000);
  });
});

describe('materials', () => {
  test.each(MATERIALS)('taller %s is darker, by day and at dusk', (material) => {
    for (const palette of [LIGHT, DARK]) {
      const look = lookOn(TABLE, { ...LOOK, palette });
      const greens = [1, 5, 10, 20].map((top) =>
        parseInt(colourOf(block('a', RAGGED, top, { material }), look).slice(3, 5), 16),
      );
      expect(greens).toEqual([...new Set(greens)].sort((a, b) => b - a));
    }
  });

  test('a piece with none takes what its shape suggests, and only on a ground', () => {
    const pieces = [
      block('a', RAGGED, 12),
      block('b', RAGGED, 2),
      block('c', rectangle(0, 0, 3, 3), 3),
      block('d', roundOutline(6), 20),
      VALLEY.terrain[2],
    ];
    expect(pieces.map((piece) => materialOf(piece, PAINTED))).toEqual(['rock', 'earth', 'wood', 'stone', 'wood']);
    expect(pieces.flatMap((piece) => materialOf(piece, LOOK) ?? [])).toEqual([]);
  });

  test('detail is left out from afar, and keeps within the extent of its batch', () => {
    const corner = fc.tuple(fc.integer({ min: 0, max: 20 }), fc.integer({ min: 0, max: 20 }));
    const piece = fc.oneof(
      fc.array(fc.integer({ min: 2, max: 12 }), { minLength: 3, maxLength: 9 }).map((radii) =>
        block(
          'a',
          radii.map((radius, n) => [Math.cos, Math.sin].map((wave) => radius * wave((2 * Math.PI * n) / radii.length))),
          9,
        ),
      ),
      fc.record({
        id: fc.constant('w'),
        kind: fc.constant('wall'),
        top: fc.constant(9),
        battlements: fc.boolean(),
        points: fc.uniqueArray(corner, { minLength: 2, maxLength: 4, selector: String }),
        thickness: fc.constantFrom(0.3, 1, 5),
      }),
    );
    fc.assert(
      fc.property(piece, fc.constantFrom(...MATERIALS), (one, material) => {
        const body = terrainBatches({ ...one, material }, PAINTED).at(-1);
        expect(shapesOf(body, 2)).toBe(body.shapes);
        const extent = boxOf(pointsIn(body.shapes));
        expect(pointsIn(body.detail()).filter((at) => !boxContains(extent, at, 0.15))).toEqual([]);
      }),
      { numRuns: 150 },
    );
  });

  test('masonry moves with its piece', () => {
    const detail = (by) =>
      pointsIn(
        terrainBatches(
          block(
            'a',
            rectangle(0, 0, 9, 7).map((at) => add(at, by)),
            9,
          ),
          PAINTED,
        )
          .at(-1)
          .detail(),
      );
    const [here, there] = [detail([0, 0]), detail([16, 8])];
    expect(here.length).toBeGreaterThan(100);
    expect(
      there.map((at, index) => Math.round(length(add(at, [-16 - here[index][0], -8 - here[index][1]])) * 1000)),
    ).toEqual(here.map(() => 0));
  });
});

describe('areas', () => {
  test.each(AREA_KINDS)('%s is painted near the outline that the rules use', (kind) => {
    const area = { id: 'a', kind, outline: RAGGED };
    const depths = pointsIn(stacked(areaBatches(area, { table: TABLE, areas: [area] }, PAINTED))).map((at) =>
      depthIn(RAGGED, at),
    );
    expect(Math.min(...depths)).toBeGreaterThan(-2);
    expect(Math.max(...depths)).toBeGreaterThan(2);
  });

  test('contours follow a field, with its holes running the other way', () => {
    const rings = contoursOf((at) => 2 - Math.abs(length(at) - 6), boxOf(pointsOf(-9, -9, 9, 9)), 0.25)(1);
    const radii = rings.map(
      (ring) => Math.sign(signedArea(ring)) * Math.round(Math.sqrt(Math.abs(signedArea(ring)) / Math.PI)),
    );
    expect(radii.sort((a, b) => a - b)).toEqual([-5, 7]);
  });

  test("a river's name keeps off its bridge", () => {
    const { at } = drawScenario(VALLEY, LOOK).find(({ text }) => text === 'Otter');
    expect(depthIn(VALLEY.terrain[1].outline, at)).toBeLessThan(-3);
  });
});

describe('names and figures', () => {
  test('a squad has one tag and a named piece its name, but only on a ground', () => {
    const tags = (scenario) => texts(scenario).filter((words) => /↑|Fang/.test(words));
    expect(tags(VALLEY)).toEqual(['Fang', 'Rifles ↑4']);
    expect(tags(on(VALLEY, { ground: undefined }))).toEqual(['↑4', '↑4', '↑4']);
  });

  test('stock names and common names are not written', () => {
    const terrain = ['Ящик', 'Hut', 'Hut', 'Hut', 'Hut', 'Mill'].map((name, n) => block(`b${n}`, RAGGED, 5, { name }));
    expect(texts(table({ terrain })).filter((words) => words !== '5')).toEqual(['Mill']);
  });

  test('weapons tell figures apart, and letters tell the rest', () => {
    const pictures = ['trooper', 'raider', 'gunner', 'wolf-slinger', 'wolf-spearman', 'wolf-chief', 'boar-chief'].map(
      (id) => JSON.stringify(drawFigure(stockProfile(id, 'en'), { at: [0, 0], colour: '#aa0000', armed: true }, LIGHT)),
    );
    expect(new Set(pictures).size).toBe(pictures.length);
    const profiles = ['Mantis', 'Locust'].map((name) => ({ ...stockProfile('walker', 'en'), id: name, name }));
    const units = profiles.map(({ id }, n) => man(id, 10 + 10 * n, { profile: id }));
    expect(texts(table({ profiles, units }))).toEqual(['M', 'L']);
    expect(texts(table({ profiles, units: units.slice(1) }))).toEqual([]);
  });

  test('a kind that has no picture of its own is a disc that shows its facing', () => {
    const drawn = (facing) =>
      drawFigure(
        { id: 'raft', kind: 'boat', height: 3, baseRadius: 2 },
        { at: [0, 0], facing, colour: '#aa0000', armed: true },
        LIGHT,
      );
    expect(Math.max(...pointsIn(drawn(0)).map(length))).toBeCloseTo(2);
    expect(drawn(90)).not.toEqual(drawn(0));
  });

  test('a reserve says so, and has a tag apart from the men of its squad who are on the table', () => {
    const units = VALLEY.units.map((unit, index) => ({ ...unit, reserve: index > 1 }));
    const tags = texts({ ...VALLEY, units }, { ...LOOK, reserves: true }).filter((words) => /Rifles/.test(words));
    expect(tags).toEqual(['Rifles ↑4', 'Rifles, in reserve']);
  });

  test('a dimension line says its length in the steps of this game', () => {
    expect(texts(VALLEY)).toContain('9 steps');
    expect(texts({ ...VALLEY, rules: { stepLength: 1.25 } }, { ...LOOK, language: 'ru' })).toContain('36 шагов');
  });

  test('a marker is a flag or a crate, and a piece that can be shot at has a roundel', () => {
    const forms = (fields) =>
      drawScenario(table(fields), LOOK)
        .filter(({ kind }) => kind === 'dot')
        .map(({ form = 'round' }) => form);
    expect(forms({ markers: VALLEY.markers })).toContain('flag');
    expect(forms({ markers: [{ ...VALLEY.markers[0], slows: 2 }] })).toEqual(['square', 'cross']);
    expect(forms({ markers: [{ ...VALLEY.markers[0], slows: 2, form: 'orb' }] })).toEqual(['round', 'round']);
    expect([forms({ terrain: VALLEY.terrain }), forms({ terrain: VALLEY.terrain.slice(0, 2) })]).toEqual([
      ['round', 'round'],
      [],
    ]);
  });
});

test('a painted scene brought up to date edit by edit is the same as one drawn afresh', () => {
  const changed = (list, index, fields) => (scenario) => ({
    ...scenario,
    [list]: scenario[list].map((item, at) => (at === index ? { ...item, ...fields } : item)),
  });
  const edits = [
    changed('terrain', 1, { outline: rectangle(24, 5, 38, 11) }),
    changed('terrain', 0, { name: 'Tooth' }),
    changed('areas', 1, { outline: rectangle(5, 32, 13, 40) }),
    changed('units', 0, { elevation: 0, profile: 'twin' }),
    changed('squads', 0, { name: 'Guards' }),
    (scenario) => ({ ...scenario, rules: { stepLength: 2 } }),
    (scenario) => on(scenario, { width: 35 }),
    (scenario) => on(scenario, { ground: 'snow' }),
    (scenario) => on(scenario, { ground: undefined }),
  ];
  const sorted = (batches) => [...batches].map((batch) => JSON.stringify(batch)).sort();
  const drawing = new SceneDrawing();
  let scenario = { ...VALLEY, profiles: [...VALLEY.profiles, { ...VALLEY.profiles[0], id: 'twin', name: 'Medic' }] };
  const shown = new Set(drawing.update(scenario, LOOK).added);
  for (const [index, edit] of edits.entries()) {
    const { removed, added } = drawing.update((scenario = edit(scenario)), LOOK);
    removed.forEach((batch) => shown.delete(batch));
    added.forEach((batch) => shown.add(batch));
    expect(
      sorted(shown).join() === sorted(new SceneDrawing().update(scenario, LOOK).added).join(),
      `edit ${index}`,
    ).toBe(true);
  }
});
