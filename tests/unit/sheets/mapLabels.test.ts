import { expect, test } from 'vitest';
import { rectangle } from '@shared/catalogue/outlines';
import { raceSample } from '@shared/catalogue/samples/race';
import { LIGHT } from '@shared/drawing/palette';
import { drawScenario } from '@shared/drawing/scene';
import { boxesMeet, boxOf } from '@shared/geometry/box';
import { containsPoint } from '@shared/geometry/polygon';
import { add, rotate } from '@shared/geometry/vector';
import { createScenario } from '@shared/scenario/create';
import { contextOf } from '@shared/sheets/contents/context';
import { letter, pieceCaptions, placeCaptions } from '@shared/sheets/map/lettering';
import { wholeTable } from '@shared/sheets/map/squares';
import { readingFormat } from '@shared/sheets/page/booklet';
import { drawPages, EDITION } from './pages';

const contextFor = (scenario) => contextOf(scenario, EDITION, readingFormat('A4'));
const block = (outline, top) => ({ id: `tier-${top}`, kind: 'block', outline, top });

test("a stepped hill's heights are each on their own tier, on the screen and on paper", () => {
  const terrain = [0, 1, 2].map((n) => block(rectangle(20 + 4 * n, 20 + 4 * n, 60 - 4 * n, 50 - 4 * n), 2 + 2 * n));
  const hill = createScenario({ terrain });
  const topAt = (at) => terrain.findLast(({ outline }) => containsPoint(outline, at)).top;
  const written = drawScenario(hill, { palette: LIGHT, language: 'en' }).filter(({ kind }) => kind === 'text');
  expect(written.map(({ text, at }) => `${text} on ${topAt(at)}`)).toEqual(['2 on 2', '4 on 4', '6 on 6']);
  const context = contextFor(hill);
  const tiers = pieceCaptions(context, context.pieces, 1.5).map(({ anchors }) => [...new Set(anchors.map(topAt))]);
  expect(tiers).toEqual([[2], [4], [6]]);
});

test("a height on a tile keeps off its square's name", () => {
  const scenario = createScenario({ terrain: [block(rectangle(7.4, 7.3, 13.4, 13.3), 5)] });
  const [, tile] = drawPages(scenario, { sheet: 'tiles', area: { x: 0, y: 0, width: 18, depth: 18 } });
  const [x, y] = tile
    .match(/translate\(([\d.]+) ([\d.]+)\)"><g transform="scale\(1.8/)
    .slice(1)
    .map(Number);
  expect(tile).toContain('>B2<');
  expect(Math.hypot(x - 104, y - 103)).toBeGreaterThan(5);
  expect(Math.max(Math.abs(x - 104), Math.abs(y - 103))).toBeLessThan(30);
});

test("the race's zones are named clear of the dragons' wings", () => {
  const context = contextFor(raceSample('ru'));
  const view = { area: wholeTable(context.scenario), scale: 1.05 };
  const wings = context.figures.flatMap(({ unit, profile }) =>
    (profile.parts ?? []).map(({ outline }) =>
      boxOf(outline.map((at) => add(unit.at, rotate(at, unit.facing)).map((cm) => cm * view.scale))),
    ),
  );
  const names = letter(context, view, placeCaptions(context)).filter(({ wish }) => wish.words === 'Старт');
  expect(names).toHaveLength(2);
  for (const { x, y, width, height } of names.map(({ box }) => box)) {
    expect(wings.filter((wing) => boxesMeet(wing, { minX: x, minY: y, maxX: x + width, maxY: y + height }))).toEqual(
      [],
    );
  }
});
