import { escapeMarkup, element, type Attributes } from '../../drawing/markup';
import { clamp, type Point } from '../../geometry/vector';
import { emWidth, FONTS, type Font } from './fonts';
import { INK } from './ink';

export interface TextStyle {
  font: Font;
  /** The em, in mm. */
  size: number;
  colour?: string;
  /** From one baseline to the next, in ems. */
  leading?: number;
}
export type Align = 'start' | 'middle' | 'end';

/** A stretch of a line in one font. */
export interface Run {
  text: string;
  font?: Font;
  colour?: string;
}
export type RichText = string | readonly Run[];

export const STYLE = {
  title: { font: 'serifBold', size: 9.5, leading: 1.12 },
  heading: { font: 'serifBold', size: 4.3, leading: 1.2 },
  body: { font: 'serif', size: 3.3, leading: 1.36 },
  plain: { font: 'sans', size: 3.05, leading: 1.26 },
  strong: { font: 'sansBold', size: 3.05, leading: 1.26 },
  note: { font: 'sans', size: 2.7, leading: 1.26, colour: INK.quiet },
  columnHead: { font: 'sansBold', size: 2.6, leading: 1.15 },
  tiny: { font: 'sans', size: 2.3, leading: 1.15 },
} as const satisfies Record<string, TextStyle>;

export const bold = (text: string): Run => ({ text, font: 'sansBold' });
export const quiet = (text: string): Run => ({ text, colour: INK.quiet });

const runsOf = (text: RichText): readonly Run[] => (typeof text === 'string' ? [{ text }] : text);

export const lineHeight = (style: TextStyle): number => style.size * (style.leading ?? 1.2);
/** Where the baseline lies under the middle of a line of capitals or digits. */
export const baselineDrop = (style: TextStyle): number => style.size * 0.35;

export const textWidth = (text: RichText, style: TextStyle): number =>
  runsOf(text).reduce((sum, run) => sum + emWidth(run.text, run.font ?? style.font) * style.size, 0);

function fontAttributes(font: Font): Attributes {
  const { family, weight, style } = FONTS[font];
  return { 'font-family': family, 'font-weight': weight, 'font-style': style };
}

/** One line of text, with its baseline at `at`. */
export function text([x, y]: Point, content: RichText, style: TextStyle, align: Align = 'start'): string {
  const markup = runsOf(content).map(({ text: words, font, colour }) =>
    font || colour
      ? element('tspan', { ...(font && fontAttributes(font)), fill: colour }, escapeMarkup(words))
      : escapeMarkup(words),
  );
  const anchor = align === 'start' ? undefined : align;
  const attributes = { x, y, ...fontAttributes(style.font), 'font-size': style.size, 'text-anchor': anchor };
  return element('text', { ...attributes, fill: style.colour }, markup.join(''));
}

/** One line of text, centred on `at` both ways. */
export const centredText = ([x, y]: Point, content: RichText, style: TextStyle): string =>
  text([x, y + baselineDrop(style)], content, style, 'middle');

/** A word with the spaces after it. A line may also break after a hyphen, but never in “2-й” or at a no-break space. */
const WORD = /(?:\d-|[^ \t\n-])*-*[ \t]*\n?/gu;

/** Breaks text into lines no wider than `width`. A word too long for a line is broken, never cut off. */
export function wrap(content: RichText, width: number, style: TextStyle): Run[][] {
  const lines: Run[][] = [[]];
  let used = 0;
  const breakLine = (): void => {
    const last = lines.at(-1)!.at(-1);
    if (last) last.text = last.text.trimEnd();
    lines.push([]);
    used = 0;
  };
  const append = (piece: string, run: Run): void => {
    const measure = (words: string): number => emWidth(words, run.font ?? style.font) * style.size;
    const inked = measure(piece.trimEnd());
    const characters = inked > width ? [...piece] : [];
    if (characters.length > 1) return characters.forEach((character) => append(character, run));
    if (used > 0 && inked > 0 && used + inked > width) breakLine();
    const current = lines.at(-1)!;
    const last = current.at(-1);
    if (last && last.font === run.font && last.colour === run.colour) last.text += piece;
    else current.push({ ...run, text: piece });
    used += measure(piece);
  };
  for (const run of runsOf(content)) {
    for (const word of run.text.replace(/\r\n?/g, '\n').match(WORD) ?? []) {
      if (word.trim() || used > 0) append(word.replace(/\s+$/u, ' '), run);
      if (word.endsWith('\n')) breakLine();
    }
  }
  breakLine();
  return lines.slice(0, -1);
}

/** Shortens a text that is given in full elsewhere, such as the title in a page's footer. */
export function abridge(content: string, width: number, style: TextStyle): string {
  const oneLine = content.replace(/\s+/gu, ' ');
  if (textWidth(oneLine, style) <= width) return oneLine;
  let kept = '';
  for (const character of oneLine) {
    if (textWidth(`${kept}${character}…`, style) > width) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

/** The smallest em, in mm, that a home printer still sets legibly. */
const LEAST_SIZE = 1.7;

/** One centred line in a narrow place. It is set smaller first, and shortened only if that is not enough. */
export function centredWithin(at: Point, content: string, width: number, style: TextStyle): string {
  const fitting = Math.floor((100 * style.size * width) / textWidth(content, style)) / 100;
  const smaller = { ...style, size: clamp(fitting, LEAST_SIZE, style.size) };
  return centredText(at, abridge(content, width, smaller), smaller);
}
