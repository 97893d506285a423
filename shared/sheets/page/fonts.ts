import glyphWidths from './glyphWidths.json';

export const FONT_SUBSETS = ['latin-ext', 'cyrillic', 'latin'] as const;

export const FONTS = {
  sans: { font: 'pt-sans', family: 'PT Sans', weight: 400, style: 'normal' },
  sansBold: { font: 'pt-sans', family: 'PT Sans', weight: 700, style: 'normal' },
  serif: { font: 'pt-serif', family: 'PT Serif', weight: 400, style: 'normal' },
  serifBold: { font: 'pt-serif', family: 'PT Serif', weight: 700, style: 'normal' },
  serifItalic: { font: 'pt-serif', family: 'PT Serif', weight: 400, style: 'italic' },
} as const;
export type Font = keyof typeof FONTS;

/** A character that the fonts lack comes from a system font; this is wide enough for an emoji. */
const UNKNOWN_WIDTH = 1300;

const widthsByFont = new Map<Font, Map<string, number>>();

function widthsOf(font: Font): Map<string, number> {
  let widths = widthsByFont.get(font);
  if (!widths) {
    const entries = Object.entries(glyphWidths[font]);
    widths = new Map(entries.flatMap(([width, characters]) => [...characters].map((one) => [one, Number(width)])));
    widthsByFont.set(font, widths);
  }
  return widths;
}

/** The width of a text in ems. It needs no browser, so pages are counted and laid out before anything is drawn. */
export function emWidth(text: string, font: Font): number {
  const widths = widthsOf(font);
  let total = 0;
  for (const character of text) total += widths.get(character) ?? UNKNOWN_WIDTH;
  return total / 1000;
}
