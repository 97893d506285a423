import { clamp } from '../../geometry/vector';
import { beside, glued, heightOf, paragraph, spaced, type Block, type Glyph } from './blocks';
import { INK, line, moved, pen, rectangle } from './ink';
import { lineHeight, STYLE, textWidth, type Align, type RichText, type TextStyle } from './text';

/** Text, or glyphs that wrap as words do. */
export type Cell = RichText | { glyphs: readonly Glyph[] };

export interface Column {
  head?: string;
  align?: Align;
  /** Its share of the spare width. A column without one is as wide as its cells. */
  grow?: number;
  /** The least width of its cells. */
  least?: number;
  /** Its width, for tables that must line up. Only a cell that cannot wrap makes it wider. */
  width?: number;
  /** Its head names the whole table, and starts at the table's left edge. */
  isTitle?: boolean;
}

/** A row of cells, a band across the table, or a remark under the row before. Cells that start with two empty ones continue that row. */
export type Row = readonly Cell[] | { band: RichText } | { under: RichText };

const PADDING = 1;
const ROW_PADDING = 0.4;
const GLYPH_GAP = 0.6;
/** A column of names keeps this much when the others would crowd it out. */
const LEAST_GROWN = 16;
const MOST_AIR = 3.5;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, one) => total + one, 0);
const isGlyphs = (cell: Cell): cell is { glyphs: readonly Glyph[] } => typeof cell === 'object' && 'glyphs' in cell;
const glyphsWidth = (glyphs: readonly Glyph[]): number => sum(glyphs.map(({ width }) => width + GLYPH_GAP)) - GLYPH_GAP;

function glyphLines(glyphs: readonly Glyph[], width: number, align: Align): Block[] {
  const lines: Glyph[][] = [[]];
  for (const glyph of glyphs) {
    if (lines.at(-1)!.length && glyphsWidth([...lines.at(-1)!, glyph]) > width) lines.push([]);
    lines.at(-1)!.push(glyph);
  }
  const height = Math.max(lineHeight(STYLE.plain), (glyphs[0]?.height ?? 0) + 0.5);
  return lines.map((row) => ({
    height,
    draw: () => {
      let x = (width - glyphsWidth(row)) * { start: 0, middle: 0.5, end: 1 }[align];
      return row
        .map((glyph) => {
          x += glyph.width + GLYPH_GAP;
          return moved([x - GLYPH_GAP - glyph.width / 2, height / 2], glyph.svg);
        })
        .join('');
    },
  }));
}

function columnWidths(columns: readonly Column[], rows: readonly Row[], width: number): number[] {
  const cellWidth = (cell: Cell = '', wraps: boolean): number =>
    isGlyphs(cell)
      ? glyphsWidth(wraps ? cell.glyphs.toSorted((a, b) => b.width - a.width).slice(0, 1) : cell.glyphs)
      : textWidth(cell, STYLE.plain);
  const sizes = columns.map(({ head = '', grow, least, width: fixed }, index) => {
    const headWidth = Math.max(...head.split('\n').map((part) => textWidth(part, STYLE.columnHead)));
    const widest = rows.reduce(
      (most, row) => ('length' in row ? Math.max(most, cellWidth(row[index], !!fixed)) : most),
      headWidth,
    );
    const wanted = widest + 2 * PADDING + 0.05;
    if (fixed) return { needs: Math.max(fixed, wanted), wanted: 0 };
    return grow
      ? { needs: least ?? LEAST_GROWN, wanted }
      : { needs: Math.max(least ?? 0, Math.min(wanted, width / 2.8)), wanted: 0 };
  });
  // What the names do not want gives the other columns a little air.
  const unwanted = width - sum(sizes.map(({ needs, wanted }) => Math.max(needs, wanted)));
  const air = clamp(unwanted / columns.length, 0, MOST_AIR);
  const natural = sizes.map(({ needs }, index) => needs + (columns[index]!.width ? 0 : air));
  const spare = width - sum(natural);
  const shares = sum(columns.map(({ grow = 0 }) => grow));
  if (spare < 0 || !shares) return natural.map((one) => (one * width) / (width - spare));
  return natural.map((one, index) => one + (spare * (columns[index]!.grow ?? 0)) / shares);
}

/** A table that flows on: one block for each line of each row, with the head repeated after a break, on `tint` if given. */
export function table(columns: readonly Column[], rows: readonly Row[], width: number, tint?: string): Block[] {
  const widths = columnWidths(columns, rows, width);
  const lefts = widths.map((_, index) => PADDING + sum(widths.slice(0, index)));
  const padding = (draw = (): string => ''): Block => ({ height: ROW_PADDING, draw });
  const rule = (thickness: number, colour: string): Block =>
    padding(() => line([0, ROW_PADDING], [width, ROW_PADDING], pen(thickness, colour)));

  function rowLines(cells: readonly Cell[], style: TextStyle, atFoot = false): Block[] {
    const starts = columns.map(({ isTitle }, index) => (atFoot && isTitle ? PADDING : lefts[index]!));
    const stacks = columns.map(({ align = 'start', isTitle }, index) => {
      const [cell = '', room] = [cells[index], lefts[index]! - starts[index]! + widths[index]! - 2 * PADDING];
      return isGlyphs(cell)
        ? glyphLines(cell.glyphs, room, align)
        : paragraph(cell, room, atFoot && isTitle ? STYLE.strong : style, align);
    });
    const count = Math.max(...stacks.map((stack) => stack.length));
    return Array.from({ length: count }, (_, at) =>
      beside(
        ...stacks.map((stack, index) => {
          const block = stack[atFoot ? at - count + stack.length : at];
          return [starts[index]!, block ? [block] : []] as const;
        }),
      ),
    );
  }

  const across = (content: RichText, style: TextStyle, left = PADDING): Block[] =>
    paragraph(content, width - left - PADDING, style).map((block) => beside([left, [block]]));
  const tinted = (lines: readonly Block[], fill: string): Block[] =>
    glued([padding(), ...lines, padding()]).map((block) => ({
      ...block,
      draw: () => rectangle({ x: 0, y: 0, width, height: block.height + 0.05 }, { fill }) + block.draw(),
    }));

  const heads = columns.map(({ head = '' }) => head);
  const headLines = heads.some(Boolean) ? rowLines(heads, STYLE.columnHead, true) : [];
  const head = tint ? tinted(headLines, tint) : headLines.length ? glued([...headLines, rule(0.25, INK.black)]) : [];
  const body = rows.flatMap((row, index) => {
    if ('band' in row) return tinted(across(row.band, STYLE.strong), INK.tint);
    const lines = 'under' in row ? across(row.under, STYLE.note, lefts[1]) : [padding(), ...rowLines(row, STYLE.plain)];
    const next = rows[index + 1] ?? [];
    const goesOn = 'under' in next || ('length' in next && next[0] === '' && next[1] === '');
    return [...glued(lines), ...(goesOn ? [] : [rule(0.12, INK.rule)])];
  });
  const repeated = heightOf(head) < 30 ? head : [];
  return spaced(1.6, [...head, ...body.map((block) => ({ ...block, head: repeated }))]);
}

const BOX = 2.9;
/** A box to tick with a pencil. */
export const TICK_BOX: Glyph = {
  width: BOX,
  height: BOX,
  svg: rectangle({ x: -BOX / 2, y: -BOX / 2, width: BOX, height: BOX }, { ...pen(0.22), rx: 0.4 }),
};
