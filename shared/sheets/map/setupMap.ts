import type { Shape } from '../../drawing/shapes';
import { boxContains, growBox, type Box } from '../../geometry/box';
import { mapText } from '../../locale/sheets/setup';
import type { Book } from '../book';
import { glued, heading, note, paragraph, spaced, type Block } from '../page/blocks';
import { bold, STYLE } from '../page/text';
import { bordered, edgeName, EDGES, FULL_BORDER, isAbridged, scaleBar } from './border';
import { legend, legendRows } from './legend';
import { captionsIn, figureCaptions, letter, pieceCaptions, placeCaptions, type Caption } from './lettering';
import { drawPlan, frameOf, viewWithin, type View } from './plan';
import { onTable, SQUARE, squareOf, squaresOf, wholeTable } from './squares';

export interface SetupMap {
  /** The whole table with its legend. */
  overview: Block[];
  /** Whatever had no room on it, in words. */
  notes: Block[];
  /** For a table too crowded to number on one page. */
  enlargements: Block[];
}

/** The share of a map that labels may cover before it is hard to read. */
const MOST_COVERED = 0.13;
const ENLARGED_SCALES = [1.5, 2, 2.6, 3.4, 5, 8];
const ENLARGEMENT_MARGIN = 3;

const numbersFor = (book: Book, scale: number): Caption[] => [
  ...figureCaptions(book.figures),
  ...pieceCaptions(book, book.pieces, scale),
];

function isCrowded(view: View, captions: readonly Caption[]): boolean {
  const { width, height } = frameOf(view);
  return captions.reduce((sum, { glyph }) => sum + glyph.width * glyph.height, 0) > MOST_COVERED * width * height;
}

/** The table in equal parts of whole squares, each of which fills a page at about `scale`. */
function partsAt(book: Book, scale: number): { own: Box; view: View }[] {
  const { width, depth } = book.scenario.table;
  const [across, down] = [book.width - 2 * FULL_BORDER, book.height - 2 * FULL_BORDER - 20];
  const stride = (length: number, room: number): number => {
    const most = Math.max(1, Math.floor((room / scale - 2 * ENLARGEMENT_MARGIN) / SQUARE)) * SQUARE;
    return Math.ceil(length / Math.ceil(length / most) / SQUARE) * SQUARE;
  };
  const [wide, deep] = [stride(width, across), stride(depth, down)];
  const fitted = Math.min(across / (wide + 2 * ENLARGEMENT_MARGIN), down / (deep + 2 * ENLARGEMENT_MARGIN));
  const parts = [];
  for (let minY = 0; minY < depth; minY += deep) {
    for (let minX = 0; minX < width; minX += wide) {
      const own = onTable(book.scenario, { minX, minY, maxX: minX + wide, maxY: minY + deep });
      parts.push({ own, view: { area: onTable(book.scenario, growBox(own, ENLARGEMENT_MARGIN)), scale: fitted } });
    }
  }
  return parts;
}

function enlargementsOf(book: Book, overview: View, underlay: readonly Shape[]): Block[] {
  const places = placeCaptions(book);
  const numbers = numbersFor(book, ENLARGED_SCALES[1]!);
  const occupied = (scale: number): { own: Box; view: View; captions: Caption[] }[] =>
    partsAt(book, scale)
      .map(({ own, view }) => ({ own, view, captions: numbers.filter(({ anchors }) => boxContains(own, anchors[0]!)) }))
      .filter(({ captions }) => captions.length > 0);
  const isRoomy = (scale: number): boolean =>
    scale > overview.scale * 1.2 && occupied(scale).every(({ view, captions }) => !isCrowded(view, captions));
  return occupied(ENLARGED_SCALES.find(isRoomy) ?? ENLARGED_SCALES.at(-1)!).flatMap(({ own, view, captions }) => {
    const plan = (): string =>
      drawPlan(book, view, letter(book, view, [...captions, ...places]), { anchors: true, underlay });
    return [
      ...heading(book.t(mapText.enlargement, { squares: squaresOf(book.scenario, own) }), book.width),
      ...glued([bordered(book, view, book.width, FULL_BORDER, plan)]),
      ...legendRows([[scaleBar(book, view.scale), '']], book.width),
    ];
  });
}

export function setupMap(book: Book, underlay: readonly Shape[] = []): SetupMap {
  const { scenario, t, width, column } = book;
  const view = viewWithin(wholeTable(scenario), width - 2 * FULL_BORDER, book.height * 0.56);
  const places = placeCaptions(book);
  const numbers = captionsIn(view.area, numbersFor(book, view.scale));
  const numbered = isCrowded(view, numbers) ? [] : letter(book, view, [...numbers, ...places]);
  const glyphs = new Set(numbered.map(({ wish }) => wish.glyph));
  const complete = numbers.every(({ glyph }) => glyphs.has(glyph));
  const labels = complete ? numbered : letter(book, view, places);

  const shown = new Set(labels.map(({ wish }) => wish.glyph));
  const unplaced = places.flatMap(({ glyph, words, anchors }) =>
    words && !shown.has(glyph) ? [[bold(`${squareOf(scenario, anchors[0]!)} `), { text: words }]] : [],
  );
  const edges = EDGES.filter((edge) => isAbridged(book, view, edge)).map((edge) => edgeName(book, edge));
  const notes = [...edges, ...unplaced].flatMap((words) => spaced(1, paragraph(words, column, STYLE.plain)));
  return {
    overview: [
      {
        ...bordered(book, view, width, FULL_BORDER, () =>
          drawPlan(book, view, labels, { anchors: complete, underlay }),
        ),
        gap: 3,
      },
      ...legend(book, view.scale),
      ...(complete ? [] : note(t(mapText.enlarged), width)),
    ],
    notes: notes.length ? [...heading(t(mapText.notes), column), ...notes] : [],
    enlargements: complete ? [] : enlargementsOf(book, view, underlay),
  };
}
