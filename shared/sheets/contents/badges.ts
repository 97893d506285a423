import { element } from '../../drawing/markup';
import { inkOn, mix, PAPER, sideColour, type Palette } from '../../drawing/palette';
import type { Point } from '../../geometry/vector';
import type { Scenario } from '../../scenario/types';
import { drawStack, heightOf, magnified, paragraph, type Glyph } from '../page/blocks';
import { circle, INK, line, moved, pen, polygon, rectangle } from '../page/ink';
import { centredText, textWidth, wrap, type TextStyle } from '../page/text';

const HEIGHT = 3;
const NUMBER: TextStyle = { font: 'sansBold', size: 2.25 };
const MEASURE: TextStyle = { font: 'sans', size: 2.2 };
const NAME: TextStyle = { font: 'serifItalic', size: 2.8, leading: 1.15 };
const NAME_WIDTH = 42;
const OUTLINE = pen(0.2);

const roomFor = (words: string, style: TextStyle): number => Math.max(HEIGHT, textWidth(words, style) + 0.8);

/** A piece's number on black, and its height beside it. */
export function pieceBadge(number: number | string, height = ''): Glyph {
  const own = roomFor(String(number), NUMBER);
  const width = own + (height ? textWidth(height, MEASURE) + 1.1 : 0);
  const frame = { x: -width / 2, y: -HEIGHT / 2, width, height: HEIGHT };
  const svg =
    rectangle(frame, { ...OUTLINE, fill: INK.white }) +
    rectangle({ ...frame, width: own }, { fill: INK.black }) +
    centredText([frame.x + own / 2, 0], String(number), { ...NUMBER, colour: INK.white }) +
    (height ? centredText([own / 2, 0], height, MEASURE) : '');
  return { width, height: HEIGHT, svg };
}

/** A piece's height alone. */
export function heightPlate(height: string, { paper }: Palette): Glyph {
  const [width, tall] = [Math.max(2.6, textWidth(height, MEASURE) + 1.2), 2.6];
  const paint = paper
    ? { ...pen(0.12), fill: INK.white }
    : { ...pen(0.1, INK.rule), fill: INK.white, 'fill-opacity': 0.85 };
  const plate = rectangle({ x: -width / 2, y: -tall / 2, width, height: tall }, { ...paint, rx: 0.6 });
  return { width, height: tall, svg: plate + centredText([0, 0], height, MEASURE) };
}

/** The right half of the outline of each side's badge after the first, which is round: [how far in, y] from the top. */
const SIDE_OUTLINES: (readonly Point[])[] = [
  [
    [0.9, -1],
    [0, 0],
    [0.9, 1],
  ],
  [
    [0.3, -1],
    [0.3, 0.5],
    [2, 1.1],
  ],
  [
    [1, -1],
    [0, 1],
  ],
  [
    [0, -1],
    [0.7, 0],
    [0, 1],
  ],
];

/** A figure's number. Sides differ in shape as well as in shade. */
export function figureBadge(scenario: Scenario, side: string, number: number | string = '', palette = PAPER): Glyph {
  // In colour it is darker than the figures and has a white rim, lest it be taken for one.
  const fill = mix(sideColour(scenario, side, palette), '#000000', palette.paper ? 0 : 0.4);
  const paint = { ...(palette.paper ? OUTLINE : pen(0.35, INK.white)), fill };
  const index = scenario.sides.findIndex(({ id }) => id === side);
  const half = SIDE_OUTLINES[(index % (SIDE_OUTLINES.length + 1)) - 1];
  const width = roomFor(String(number), NUMBER) + (half ? 0.5 : 0.2);
  const right = half?.map(([inward, y]): Point => [width / 2 - inward, (y * HEIGHT) / 2]);
  const body = right
    ? polygon([...right, ...right.toReversed().map(([x, y]): Point => [-x, y])], paint)
    : rectangle({ x: -width / 2, y: -HEIGHT / 2, width, height: HEIGHT }, { ...paint, rx: HEIGHT / 2 });
  const digits = number === '' ? '' : centredText([0, 0], String(number), { ...NUMBER, colour: inkOn(fill) });
  return { width, height: HEIGHT, svg: body + digits };
}

/** An objective's number on a pennant of its side's shade. */
export function objectiveFlag(scenario: Scenario, side: string, number: number | string = '', palette = PAPER): Glyph {
  const fill = sideColour(scenario, side, palette);
  const width = roomFor(String(number), NUMBER) + 1.3;
  const [left, right, top, hem] = [-width / 2, width / 2, -2.1, 0.9];
  const middle = (top + hem) / 2;
  const cloth: Point[] = [
    [left, top],
    [right, top],
    [right - 1.1, middle],
    [right, hem],
    [left, hem],
  ];
  const digits = centredText([-0.55, middle], String(number), { ...NUMBER, colour: inkOn(fill) });
  const pole = line([left, top - 0.1], [left, 2.2], pen(0.4));
  return { width, height: 4.4, svg: polygon(cloth, { ...OUTLINE, fill }) + pole + (number === '' ? '' : digits) };
}

const haloed = (lettering: string): string =>
  element(
    'g',
    {
      stroke: INK.white,
      'stroke-width': 0.75,
      'stroke-opacity': 0.85,
      'stroke-linejoin': 'round',
      'paint-order': 'stroke',
    },
    lettering,
  );

/** The name of a place, after the sign of the side that it belongs to. Among hatching it needs a plate, and in colour a halo. */
export function nameTag(words: string, sign?: Glyph, { paper }: Palette = PAPER): Glyph {
  const indent = sign ? sign.width : 0;
  const lines = wrap(words, NAME_WIDTH, NAME);
  const width = lines.reduce((most, runs) => Math.max(most, textWidth(runs, NAME)), 0) + 1.2 + indent;
  const blocks = paragraph(words, NAME_WIDTH, NAME, 'middle');
  const height = heightOf(blocks) + 0.2;
  const plate = rectangle({ x: -width / 2, y: -height / 2, width, height }, { fill: INK.white, rx: 0.6 });
  const lettering = drawStack(blocks, [(indent - NAME_WIDTH) / 2, -height / 2]);
  return {
    width,
    height,
    svg:
      (paper ? plate + lettering : haloed(lettering)) +
      (sign ? moved([(indent - width) / 2 + 0.3, 0], magnified(sign, 0.7).svg) : ''),
  };
}

/** The point of a piece that the tape is laid to. */
export const anchorDot = (at: Point): string => circle(at, 0.62, { ...pen(0.25, INK.white), fill: INK.black });
