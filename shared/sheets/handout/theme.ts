import { LIGHT, mix, PAPER, type Palette } from '../../drawing/palette';
import type { Point } from '../../geometry/vector';
import type { Ground, Scenario } from '../../scenario/types';
import { drawStack, glued, heightOf, paragraph, spaced, type Block } from '../page/blocks';
import { INK, line, pen, polygon, rectangle } from '../page/ink';
import { abridge, STYLE, textWidth, wrap, type TextStyle } from '../page/text';

/** The colours of a page that is handed out. */
export interface Theme {
  palette: Palette;
  paper: string;
  /** For the banner and the headings. */
  deep: string;
  /** For ornaments. */
  gilt: string;
  /** Behind a panel. */
  tint: string;
}

const GREY: Theme = { palette: PAPER, paper: INK.white, deep: INK.black, gilt: INK.quiet, tint: INK.tint };
const DEEP: Record<Ground, string> = {
  grass: '#22392b',
  sand: '#4b2e1a',
  snow: '#1f3550',
  ash: '#38272a',
  plain: '#29303d',
};

export const themeOf = ({ table }: Scenario, colour: boolean): Theme =>
  colour
    ? { palette: LIGHT, paper: '#fcf9f1', deep: DEEP[table.ground ?? 'plain'], gilt: '#b8892d', tint: '#f2e9d3' }
    : GREY;

const HEADING: TextStyle = { ...STYLE.heading, size: 4.1 };

/** A heading with a rule that runs on from its last word. */
export function ruledHeading({ deep, gilt }: Theme, title: string, width: number): Block[] {
  const lines = paragraph(title, width, { ...HEADING, colour: deep });
  const from = textWidth(title, HEADING) + 2;
  const ruled = lines.map((block) => ({
    ...block,
    draw: () => block.draw() + (from < width ? line([from, 2.9], [width, 2.9], pen(0.3, gilt)) : ''),
  }));
  return spaced(3, glued(ruled));
}

export const ruledSection = (theme: Theme, title: string, blocks: readonly Block[], width: number): Block[] =>
  blocks.length ? [...ruledHeading(theme, title, width), ...blocks] : [];

export const PANEL_PADDING = 3;

/** Blocks, set `PANEL_PADDING` narrower on each side, in a tinted frame. */
export function panel({ tint, gilt }: Theme, blocks: readonly Block[], width: number): Block {
  const height = heightOf(blocks) + 2 * PANEL_PADDING - 1.4;
  const frame = rectangle({ x: 0, y: 0, width, height }, { ...pen(0.3, gilt), fill: tint, rx: 1 });
  return { height, draw: () => frame + drawStack(blocks, [PANEL_PADDING, PANEL_PADDING - 0.8]) };
}

export interface Banner {
  /** A line of small capitals over the title, and one in italics under it. */
  over: string;
  title: string;
  under: string;
  size: number;
  fill: string;
  /** It reaches this far beyond its block, to the edges of the page. */
  margin: number;
}

const MERLON = 2;

/** The head of the page: a wall, hanging from its top edge. In black and white only its battlements are inked. */
export function banner({ palette }: Theme, { over, title, under, size, fill, margin }: Banner, width: number): Block {
  const [ink, second] = palette.paper ? [INK.black, INK.quiet] : ['#fffaf0', mix(fill, '#ffe9b0', 0.82)];
  const sizes = [1, 0.85, 0.72, 0.6].map((factor): TextStyle => ({ ...STYLE.title, size: size * factor, colour: ink }));
  const style = sizes.find((one) => textWidth(title, one) <= width) ?? sizes.at(-1)!;
  const oneLine = title.replace(/\s+/gu, ' ');
  const shown = wrap(oneLine, width, style).length > 3 ? abridge(oneLine, 2.4 * width, style) : oneLine;
  const small: TextStyle = { font: 'sansBold', size: 2.7, leading: 1.4, colour: second };
  const italic: TextStyle = { font: 'serifItalic', size: 3.3, leading: 1.35, colour: second };
  const lines = [
    ...paragraph(abridge(over.toUpperCase(), width, small), width, small),
    ...paragraph(shown, width, style),
    ...paragraph(abridge(under, 2.6 * width, italic), width, italic),
  ];
  const rise = palette.paper ? 0 : margin * 0.35;
  const foot = heightOf(lines) + 2.4 - rise;
  const [left, span] = palette.paper ? [0, width] : [-margin, width + 2 * margin];
  const steps = 2 * Math.round(span / 7) - 1;
  const crest = Array.from({ length: steps }, (_, index): Point[] =>
    [index, index + 1].map((at) => [left + (at * span) / steps, foot + (index % 2 ? 0.7 : MERLON)]),
  );
  const top = palette.paper ? foot : -margin;
  const wall = polygon([...crest.flat(), [left + span, top], [left, top]], { fill });
  return { height: foot + MERLON, draw: () => wall + drawStack(lines, [0, -rise]) };
}
