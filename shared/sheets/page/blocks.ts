import type { Point } from '../../geometry/vector';
import { INK, line, moved, pen, polygon } from './ink';
import { element } from '../../drawing/markup';
import type { Size } from './paper';
import { baselineDrop, lineHeight, STYLE, text, wrap, type Align, type RichText, type TextStyle } from './text';

/** A strip that is never split: a line of text, a row of a table, a map. It draws from its own top left corner. */
export interface Block {
  height: number;
  draw: () => string;
  /** The space above it, left out at the top of a column. */
  gap?: number;
  keepWithNext?: boolean;
  /** What to repeat above it when it comes first in a column: the head of its table. */
  head?: readonly Block[];
}

/** A small drawing that stands in a line or a cell. It draws about its own centre. */
export interface Glyph extends Size {
  svg: string;
}

export const magnified = ({ width, height, svg }: Glyph, factor: number): Glyph => ({
  width: width * factor,
  height: height * factor,
  svg: element('g', { transform: `scale(${factor})` }, svg),
});

export const heightOf = (blocks: readonly Block[]): number =>
  blocks.reduce((sum, block, index) => sum + block.height + (index ? (block.gap ?? 0) : 0), 0);

export const spaced = (gap: number, blocks: readonly Block[]): Block[] =>
  blocks.map((block, index) => (index ? block : { ...block, gap }));

export const glued = (blocks: readonly Block[]): Block[] => blocks.map((block) => ({ ...block, keepWithNext: true }));

/** Keeps blocks in one column, if a column can hold them. */
export const together = (blocks: readonly Block[]): Block[] => [...glued(blocks.slice(0, -1)), ...blocks.slice(-1)];

const SHORT = 50;
/** Keeps blocks in one column only if they are so few that a split would look like an accident. */
export const wholeIfShort = (blocks: readonly Block[]): readonly Block[] =>
  heightOf(blocks) < SHORT ? together(blocks) : blocks;

export function drawStack(blocks: readonly Block[], [x, top]: Point = [0, 0]): string {
  let y = top;
  return blocks
    .map((block, index) => {
      if (index) y += block.gap ?? 0;
      y += block.height;
      return moved([x, y - block.height], block.draw());
    })
    .join('');
}

/** Stacks that stand next to each other, each at its own x, as one block. */
export const beside = (...stacks: (readonly [x: number, blocks: readonly Block[]])[]): Block => ({
  height: Math.max(0, ...stacks.map(([, blocks]) => heightOf(blocks))),
  draw: () => stacks.map(([x, blocks]) => drawStack(blocks, [x, 0])).join(''),
});

/** Text as one block a line. Neither its first nor its last line is left alone in a column. */
export function paragraph(content: RichText, width: number, style: TextStyle, align: Align = 'start'): Block[] {
  const height = lineHeight(style);
  const x = { start: 0, middle: width / 2, end: width }[align];
  return wrap(content, width, style).map((runs, index, lines) => ({
    height,
    keepWithNext: index < lines.length - 1 && (index === 0 || index === lines.length - 2),
    draw: () => (runs.length ? text([x, height / 2 + baselineDrop(style)], runs, style, align) : ''),
  }));
}

/** Users' prose: each of its lines is a paragraph. */
export const prose = (content: string, width: number): Block[] =>
  content
    .split(/[\r\n]+/)
    .filter((part) => part.trim())
    .flatMap((part) => spaced(1.3, paragraph(part, width, STYLE.body)));

export const note = (content: RichText, width: number): Block[] => spaced(1.2, paragraph(content, width, STYLE.note));

/** A paragraph that hangs beside a glyph, which has `indent` to itself. */
export function bulleted(glyph: Glyph, content: RichText, width: number, style: TextStyle, indent = 6): Block[] {
  const lines = paragraph(content, width - indent, style).map((block, index) => ({
    ...block,
    draw: () => (index ? '' : moved([glyph.width / 2, block.height / 2], glyph.svg)) + moved([indent, 0], block.draw()),
  }));
  return spaced(1.1, lines);
}

export function heading(content: RichText, width: number): Block[] {
  const rule: Block = { height: 1.6, draw: () => line([0, 0.4], [width, 0.4], pen(0.25)) };
  return spaced(4.5, glued([...paragraph(content, width, STYLE.heading), rule]));
}

/** The rule under a sheet's title: a row of battlements. */
function battlements(width: number): Block {
  const merlons = Math.round(width / 4.4);
  const step = width / (merlons * 2 - 1);
  const crest = Array.from({ length: merlons * 2 - 1 }, (_, index): Point[] => {
    const y = index % 2 ? 2.4 : 1.3;
    return [
      [index * step, y],
      [(index + 1) * step, y],
    ];
  });
  return { height: 3.2, draw: () => polygon([...crest.flat(), [width, 3.2], [0, 3.2]], { fill: INK.black }) };
}

/** The head of a sheet. A long title is set smaller before it takes more lines. */
export function masthead(title: string, subtitle: string, width: number, size: number = STYLE.title.size): Block[] {
  const styles = [1, 0.8, 0.65].map((factor) => ({ ...STYLE.title, size: size * factor }));
  const style = styles.find((one, index) => wrap(title, width, one).length <= index + 1) ?? styles.at(-1)!;
  const subtitleStyle: TextStyle = { font: 'serifItalic', size: 3.5, leading: 1.4, colour: INK.quiet };
  const under = subtitle ? paragraph(subtitle, width, subtitleStyle) : [];
  return spaced(8, glued([...paragraph(title, width, style), ...under, battlements(width)]));
}

/** The head of any sheet but the first. */
export const sheetHead = (title: string, subtitle: string, width: number): Block[] =>
  masthead(title, subtitle, width, 7);
