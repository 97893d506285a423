import { formatNumber, translate } from '../../locale/translate';
import type { Language, Params, Phrase, Wording } from '../../locale/phrase';
import { pageText } from '../../locale/sheets/page';
import { Flow, type FlowedPage } from './flow';
import { INK, line, moved, pen, rectangle, strokes } from './ink';
import { element } from '../../drawing/markup';
import { MM_PER_CM, paperSize, type Rect, type Medium, type Paper, type Size } from './paper';
import { abridge, STYLE, text, textWidth } from './text';
import type { Edition } from './request';

/** Pages that are laid out and counted; each is drawn, as a whole SVG in mm, only when asked for. */
export interface Booklet {
  title: string;
  paper: Medium;
  landscape: boolean;
  pages: FlowedPage[];
}

/** Words and numbers in a booklet's language. */
export interface Translator {
  /** A string is the user's own text, and stays as it is. */
  t: (text: string | Wording | Phrase, params?: Params) => string;
  /** A length, to the millimetre and with no unit. */
  cm: (length: number) => string;
}

export const translatorOf = ({ language }: Pick<Edition, 'language'>): Translator => ({
  // A number never parts from its unit at the end of a line.
  t: (words, params) =>
    typeof words === 'string'
      ? words
      : translate(words, language, params).replace(/(\d) (cm|см)(?!\p{L})/gu, '$1\u00a0$2'),
  cm: (length) => formatNumber(length, language, 'cm'),
});

export const longDate = (day: string, language: Language): string =>
  new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, { dateStyle: 'long', timeZone: 'UTC' })
    .format(new Date(day))
    .replace(/\s/gu, ' ');

/** How a kind of page uses its paper. */
export interface Format {
  landscape: boolean;
  /** Paper mm for each mm of layout. */
  zoom: number;
  trueSize: boolean;
  /** The page in layout mm. */
  page: Size;
  body: Rect;
}

function format(paper: Paper, landscape: boolean, trueSize: boolean): Format {
  // A3 is for reading across a table, so its type grows with it.
  const zoom = !trueSize && paper === 'A3' ? 1.3 : 1;
  const sheet = paperSize(paper, landscape);
  const page = { width: sheet.width / zoom, height: sheet.height / zoom };
  const [side, top, foot] = trueSize ? [10, 10, 24] : [14, 12, 17];
  const body = { x: side, y: top, width: page.width - 2 * side, height: page.height - top - foot };
  return { landscape, zoom, trueSize, page, body };
}

export const readingFormat = (paper: Paper): Format => format(paper, false, false);
export const trueSizeFormat = (paper: Paper, landscape = false): Format => format(paper, landscape, true);
export const flowFor = ({ body }: Format): Flow => new Flow(body);

const CALIBRATION_CM = 10;

function calibration({ t }: Translator, width: number): string {
  const ticks = Array.from({ length: CALIBRATION_CM + 1 }, (_, cm) => [
    [cm * MM_PER_CM, cm % 5 ? -1.2 : -2.4] as const,
    [cm * MM_PER_CM, 0] as const,
  ]);
  const length = CALIBRATION_CM * MM_PER_CM;
  return [
    line([0, 0], [length, 0], pen(0.35)),
    strokes(ticks, pen(0.2)),
    text([width, -2.6], t(pageText.printAtFullSize), STYLE.strong, 'end'),
    text([width, 0.5], t(pageText.calibration, { cm: CALIBRATION_CM }), STYLE.note, 'end'),
  ].join('');
}

function footer(title: string, caption: string, folio: string, width: number): string {
  const room = width - textWidth(folio, STYLE.note) - 8;
  const shortCaption = abridge(` · ${caption}`, room / 2, STYLE.note);
  const titleStyle = { ...STYLE.note, font: 'sansBold' } as const;
  const shortTitle = abridge(title, room - textWidth(shortCaption, STYLE.note), titleStyle);
  return (
    line([0, -3.6], [width, -3.6], pen(0.12, INK.rule)) +
    text([0, 0], [{ text: shortTitle, font: 'sansBold', colour: INK.black }, { text: shortCaption }], STYLE.note) +
    text([width, 0], folio, STYLE.note, 'end')
  );
}

/** A whole page of the size of `sheet`, whose content was laid out for the size of `page`. */
export function pageSvg(sheet: Size, page: Size, fill: string, content: string): string {
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: `${sheet.width}mm`,
    height: `${sheet.height}mm`,
    viewBox: `0 0 ${page.width} ${page.height}`,
    'text-rendering': 'geometricPrecision',
  };
  return element('svg', root, rectangle({ x: 0, y: 0, ...page }, { fill }) + content);
}

/** Frames each body as a page with the title, the date and its number, and at true size a calibration line. */
export function bind(title: string, bodies: readonly FlowedPage[], layout: Format, edition: Edition): Booklet {
  const translator = translatorOf(edition);
  const { page, body, landscape } = layout;
  const sheet = paperSize(edition.paper, landscape);
  const date = longDate(edition.date, edition.language);
  const pages = bodies.map(({ caption, draw }, index) => {
    const folio = translator.t(pageText.folio, { date, page: index + 1, pages: bodies.length });
    const parts = (): string[] => [
      moved([body.x, body.y], draw()),
      layout.trueSize ? moved([body.x, page.height - 15.5], calibration(translator, body.width)) : '',
      moved([body.x, page.height - 9], footer(title, caption, folio, body.width)),
    ];
    return { caption, draw: () => pageSvg(sheet, page, INK.white, parts().join('')) };
  });
  return { title, paper: edition.paper, landscape, pages };
}
