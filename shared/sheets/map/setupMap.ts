import type { Shape } from '../../drawing/shapes';
import { boxContains, growBox, type Box } from '../../geometry/box';
import { mapText } from '../../locale/sheets/setup';
import type { SheetContext } from '../contents/context';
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

const numbersFor = (context: SheetContext, scale: number): Caption[] => [
  ...figureCaptions(context.figures),
  ...pieceCaptions(context, context.pieces, scale),
];

function isCrowded(view: View, captions: readonly Caption[]): boolean {
  const { width, height } = frameOf(view);
  return captions.reduce((sum, { glyph }) => sum + glyph.width * glyph.height, 0) > MOST_COVERED * width * height;
}

/** The table in equal parts of whole squares, each of which fills a page at about `scale`. */
function partsAt(context: SheetContext, scale: number): { own: Box; view: View }[] {
  const { width, depth } = context.scenario.table;
  const [across, down] = [context.width - 2 * FULL_BORDER, context.height - 2 * FULL_BORDER - 20];
  const stride = (length: number, room: number): number => {
    const most = Math.max(1, Math.floor((room / scale - 2 * ENLARGEMENT_MARGIN) / SQUARE)) * SQUARE;
    return Math.ceil(length / Math.ceil(length / most) / SQUARE) * SQUARE;
  };
  const [wide, deep] = [stride(width, across), stride(depth, down)];
  const fitted = Math.min(across / (wide + 2 * ENLARGEMENT_MARGIN), down / (deep + 2 * ENLARGEMENT_MARGIN));
  const parts = [];
  for (let minY = 0; minY < depth; minY += deep) {
    for (let minX = 0; minX < width; minX += wide) {
      const own = onTable(context.scenario, { minX, minY, maxX: minX + wide, maxY: minY + deep });
      parts.push({ own, view: { area: onTable(context.scenario, growBox(own, ENLARGEMENT_MARGIN)), scale: fitted } });
    }
  }
  return parts;
}

function enlargementsOf(context: SheetContext, overview: View, underlay: readonly Shape[]): Block[] {
  const places = placeCaptions(context);
  const numbers = numbersFor(context, ENLARGED_SCALES[1]!);
  const occupied = (scale: number): { own: Box; view: View; captions: Caption[] }[] =>
    partsAt(context, scale)
      .map(({ own, view }) => ({ own, view, captions: numbers.filter(({ anchors }) => boxContains(own, anchors[0]!)) }))
      .filter(({ captions }) => captions.length > 0);
  const isRoomy = (scale: number): boolean =>
    scale > overview.scale * 1.2 && occupied(scale).every(({ view, captions }) => !isCrowded(view, captions));
  return occupied(ENLARGED_SCALES.find(isRoomy) ?? ENLARGED_SCALES.at(-1)!).flatMap(({ own, view, captions }) => {
    const plan = (): string =>
      drawPlan(context, view, letter(context, view, [...captions, ...places]), { anchors: true, underlay });
    return [
      ...heading(context.t(mapText.enlargement, { squares: squaresOf(context.scenario, own) }), context.width),
      ...glued([bordered(context, view, context.width, FULL_BORDER, plan)]),
      ...legendRows([[scaleBar(context, view.scale), '']], context.width),
    ];
  });
}

export function setupMap(context: SheetContext, underlay: readonly Shape[] = []): SetupMap {
  const { scenario, t, width, column } = context;
  const view = viewWithin(wholeTable(scenario), width - 2 * FULL_BORDER, context.height * 0.56);
  const places = placeCaptions(context);
  const numbers = captionsIn(view.area, numbersFor(context, view.scale));
  const numbered = isCrowded(view, numbers) ? [] : letter(context, view, [...numbers, ...places]);
  const glyphs = new Set(numbered.map(({ wish }) => wish.glyph));
  const complete = numbers.every(({ glyph }) => glyphs.has(glyph));
  const labels = complete ? numbered : letter(context, view, places);

  const shown = new Set(labels.map(({ wish }) => wish.glyph));
  const unplaced = places.flatMap(({ glyph, words, anchors }) =>
    words && !shown.has(glyph) ? [[bold(`${squareOf(scenario, anchors[0]!)} `), { text: words }]] : [],
  );
  const edges = EDGES.filter((edge) => isAbridged(context, view, edge)).map((edge) => edgeName(context, edge));
  const notes = [...edges, ...unplaced].flatMap((words) => spaced(1, paragraph(words, column, STYLE.plain)));
  return {
    overview: [
      {
        ...bordered(context, view, width, FULL_BORDER, () =>
          drawPlan(context, view, labels, { anchors: complete, underlay }),
        ),
        gap: 3,
      },
      ...legend(context, view.scale),
      ...(complete ? [] : note(t(mapText.enlarged), width)),
    ],
    notes: notes.length ? [...heading(t(mapText.notes), column), ...notes] : [],
    enlargements: complete ? [] : enlargementsOf(context, view, underlay),
  };
}
