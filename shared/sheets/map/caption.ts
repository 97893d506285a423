import { textBox } from '../../drawing/lettering';
import { sideColour, type Palette } from '../../drawing/palette';
import { areaBatches } from '../../drawing/areas';
import { lookOn } from '../../drawing/ground';
import { stacked } from '../../drawing/look';
import { dot, polygon, rectangle, text, type Paint, type Shape } from '../../drawing/shapes';
import { zoneBatches } from '../../drawing/table';
import { add, scale, type Point } from '../../geometry/vector';
import type { Language } from '../../locale/phrase';
import { mapText, zoneKindText } from '../../locale/sheets/setup';
import { translate } from '../../locale/translate';
import { nameOf } from '../../scenario/accessors';
import { isReserve } from '../../scenario/mission';
import type { Scenario } from '../../scenario/types';
import { groupsOf } from '../contents/context';
import { areaMeanings } from './legend';

// The title and the key under an exported map. Lengths are in pixels, but for places.

const MARGIN = 18;
const SWATCH: Point = [48, 26];
const ROW = 34;
const TITLE = { size: 26, room: 44 };

/** A sign, drawn from the top left corner of its room, with that room's width and the sign's meaning. */
type Entry = readonly [draw: (corner: Point) => Shape[], width: number, meaning: string];

const widthOf = (words: string, size: number): number => textBox(text([0, 0], words, { size })).width;

function entriesOf(scenario: Scenario, palette: Palette, language: Language, pixel: number): Entry[] {
  const [width, depth] = scale(SWATCH, pixel);
  const table = { ...scenario.table, width, depth };
  const look = lookOn(table, { palette, language, text: false });
  const round = (paint: Paint, meaning: string): Entry => [
    (corner) => [dot(corner, 8, { offset: [8, SWATCH[1] / 2], ...paint })],
    16,
    meaning,
  ];
  const sides = scenario.sides.filter(({ id }) => scenario.units.some(({ side }) => side === id));
  return [
    ...sides.map((side) => round({ fill: sideColour(scenario, side.id, palette), stroke: palette.ink }, nameOf(side))),
    ...(scenario.units.some(isReserve)
      ? [round({ stroke: palette.ink, dash: [3, 3] }, translate(mapText.reserve, language))]
      : []),
    ...groupsOf(scenario.zones, ({ kind }) => kind).map(([zone]): Entry => {
      const colour = sideColour(scenario, zone!.side, palette);
      const draw = (corner: Point): Shape[] =>
        stacked(zoneBatches({ ...zone!, outline: rectangle(corner, add(corner, [width, depth])) }, colour, look));
      return [draw, SWATCH[0], translate(zoneKindText[zone!.kind], language)];
    }),
    ...areaMeanings(scenario, look).map(([kept, meaning]): Entry => {
      const area = { ...kept, outline: rectangle([0, 0], [width, depth]) };
      const shapes = stacked(areaBatches(area, { table, areas: [area] }, look));
      return [(at) => shapes.map((shape) => ({ ...shape, place: { at, facing: 0 } })), SWATCH[0], meaning];
    }),
  ];
}

/** A band to go under the table, and its depth. That and `pixel` are in cm. */
export function captionOf(
  scenario: Scenario,
  palette: Palette,
  language: Language,
  pixel: number,
): { shapes: Shape[]; depth: number } {
  const { table } = scenario;
  const room = table.width / pixel - 2 * MARGIN;
  const place = (x: number, y: number): Point => [(MARGIN + x) * pixel, table.depth + (MARGIN + y) * pixel];
  /** Letters shrink if their line would leave the band. */
  const written = (words: string, x: number, y: number, size: number, bold = false): Shape =>
    text(place(x, y), words, {
      size: size * Math.min(1, Math.max(room - x, 1) / widthOf(words, size)),
      bold,
      anchor: 'start',
      fill: palette.ink,
    });
  const title = scenario.title.trim();
  const shapes = title ? [written(title, 0, TITLE.size / 2, TITLE.size, true)] : [];
  let [x, y] = [0, title ? TITLE.room : 0];
  for (const [draw, width, meaning] of entriesOf(scenario, palette, language, pixel)) {
    const needs = width + 8 + widthOf(meaning, 13);
    if (x > 0 && x + needs > room) [x, y] = [0, y + ROW];
    shapes.push(...draw(place(x, y)), written(meaning, x + width + 8, y + SWATCH[1] / 2, 13));
    x += needs + 10;
  }
  const depth = (y + (x ? SWATCH[1] : 0) + 2 * MARGIN) * pixel;
  const band = polygon(rectangle([0, table.depth], [table.width, table.depth + depth]), { fill: palette.halo });
  return { shapes: [band, ...shapes], depth };
}
