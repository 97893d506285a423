import glyphWidths from './glyphWidths.json';

export const FONT_SUBSETS = ['latin-ext', 'cyrillic', 'latin'] as const;

export const FACES = {
  sans: { font: 'pt-sans', family: 'PT Sans', weight: 400, style: 'normal' },
  sansBold: { font: 'pt-sans', family: 'PT Sans', weight: 700, style: 'normal' },
  serif: { font: 'pt-serif', family: 'PT Serif', weight: 400, style: 'normal' },
  serifBold: { font: 'pt-serif', family: 'PT Serif', weight: 700, style: 'normal' },
  serifItalic: { font: 'pt-serif', family: 'PT Serif', weight: 400, style: 'italic' },
} as const;
export type Face = keyof typeof FACES;

/** A character that the fonts lack comes from a system font; this is wide enough for an emoji. */
const UNKNOWN_WIDTH = 1300;

const widthsByFace = new Map<Face, Map<string, number>>();

function widthsOf(face: Face): Map<string, number> {
  let widths = widthsByFace.get(face);
  if (!widths) {
    const entries = Object.entries(glyphWidths[face]);
    widths = new Map(entries.flatMap(([width, characters]) => [...characters].map((one) => [one, Number(width)])));
    widthsByFace.set(face, widths);
  }
  return widths;
}

/** The width of a text in ems. It needs no browser, so pages are counted and laid out before anything is drawn. */
export function emWidth(text: string, face: Face): number {
  const widths = widthsOf(face);
  let total = 0;
  for (const character of text) total += widths.get(character) ?? UNKNOWN_WIDTH;
  return total / 1000;
}
