import { PAPER, type Palette } from '../../drawing/palette';
import { boxContains, boxesMeet, type Box } from '../../geometry/box';
import { say } from '../../locale/phrase';
import { sheetFaultText } from '../../locale/sheets/page';
import { tileText } from '../../locale/sheets/trueSize';
import type { Scenario } from '../../scenario/types';
import { contextOf, type SheetContext } from '../contents/context';
import { bind, flowFor, trueSizeFormat, type Booklet, type Format } from '../page/booklet';
import { bordered, FULL_BORDER } from '../map/border';
import { figureCaptions, letter, pieceCaptions, placeCaptions, type Caption } from '../map/lettering';
import { drawPlan, frameOf, onPaper, viewWithin, type View } from '../map/plan';
import { columnLetters, depthOf, onTable, SQUARE, squaresAlong, squaresOf, wholeTable, widthOf } from '../map/squares';
import { heightOf, magnified, paragraph, sheetHead, spaced, type Block } from '../page/blocks';
import type { FlowedPage } from '../page/flow';
import { clipped, INK, moved, pen, rectangle } from '../page/ink';
import { MM_PER_CM, type Rect } from '../page/paper';
import { abridge, centredText, STYLE, text, textWidth, type TextStyle } from '../page/text';
import { SheetError, type SheetRequest } from '../page/request';
import { cutMarks, divide, joinMarks, OVERLAP, partsAlong, type Division, type Part } from './joins';

const SQUARE_NAME: TextStyle = { font: 'sansBold', size: 4, colour: INK.rule };
const LABEL_SIZE = 1.8;
/** At true size the map's greys would empty a cartridge, and the pieces cover them anyway. */
const PALE: Palette = { ...PAPER, stone: ['#fafafa', '#dedede'], sides: ['#b4b4b4', ...PAPER.sides.slice(1)] };
/** The tiles' height is less than the body's by this much, for the cut marks under them. */
const FOOT_ROOM = 3;

function areaOf(scenario: Scenario, { area }: SheetRequest): Box {
  if (!area) return wholeTable(scenario);
  const box = onTable(scenario, { minX: area.x, minY: area.y, maxX: area.x + area.width, maxY: area.y + area.depth });
  if (widthOf(box) >= 0.1 && depthOf(box) >= 0.1) return box;
  throw new SheetError(say(sheetFaultText.offTable, { width: scenario.table.width, depth: scenario.table.depth }));
}

/** The paper is turned whichever way takes fewer tiles. */
function formatFor(area: Box, { paper }: SheetRequest): Format {
  const count = ({ body }: Format): number =>
    partsAlong(widthOf(area) * MM_PER_CM, body.width) * partsAlong(depthOf(area) * MM_PER_CM, body.height - FOOT_ROOM);
  const [upright, turned] = [trueSizeFormat(paper), trueSizeFormat(paper, true)];
  return count(turned) < count(upright) ? turned : upright;
}

function viewOf(area: Box, { x, y, width, height }: Part): View {
  const [minX, minY] = [area.minX + x / MM_PER_CM, area.minY + y / MM_PER_CM];
  return { area: { minX, minY, maxX: minX + width / MM_PER_CM, maxY: minY + height / MM_PER_CM }, scale: MM_PER_CM };
}

/** Each square's name in its top left corner, as on the set-up map. */
function squareNames(view: View): { svg: string; box: Rect }[] {
  const { minX, minY, maxX, maxY } = view.area;
  return squaresAlong(minY, maxY).flatMap((row) =>
    squaresAlong(minX, maxX).flatMap((column) => {
      const [x, y] = onPaper(view, [column * SQUARE, row * SQUARE]);
      const name = `${columnLetters(column)}${row + 1}`;
      const box = { x: x + 1, y: y + 1, width: textWidth(name, SQUARE_NAME) + 1, height: SQUARE_NAME.size };
      return x > -OVERLAP && y > -OVERLAP ? { svg: text([x + 1.5, y + 4.5], name, SQUARE_NAME), box } : [];
    }),
  );
}

function tile(
  context: SheetContext,
  places: readonly Caption[],
  area: Box,
  part: Part,
  division: Division,
): FlowedPage {
  const { t } = context;
  const { column, row, width, height } = part;
  const n = row * division.columns + column + 1;
  const caption = t(tileText.tile, { n });
  const draw = (): string => {
    const view = viewOf(area, part);
    const [right, below] = [column < division.columns - 1, row < division.rows - 1];
    // Labels keep out of the strips that the next tiles cover.
    const showing = viewOf(area, {
      ...part,
      width: width - (right ? OVERLAP : 0),
      height: height - (below ? OVERLAP : 0),
    });
    const pieces = pieceCaptions(
      context,
      context.pieces.filter(({ bounds }) => boxesMeet(bounds, view.area)),
      MM_PER_CM,
    );
    const captions = [...figureCaptions(context.figures), ...pieces, ...places].filter(({ anchors }) =>
      boxContains(showing.area, anchors[0]!),
    );
    const names = squareNames(view);
    const labels = letter(
      context,
      showing,
      captions.map((one) => ({ ...one, glyph: magnified(one.glyph, LABEL_SIZE) })),
      names.map(({ box }) => box),
    );
    const hint = (next: number): string => centredText([0, 0], t(tileText.joins, { n: next }), STYLE.note);
    const where = ` · ${t(tileText.where, { row: row + 1, column: column + 1 })} · ${squaresOf(context.scenario, showing.area)}`;
    return [
      clipped(
        frameOf(view),
        drawPlan({ ...context, palette: PALE }, view, labels) + names.map(({ svg }) => svg).join(''),
      ),
      rectangle(frameOf(view), pen(0.1, INK.rule)),
      joinMarks(part, division),
      cutMarks(part),
      right ? moved([width - OVERLAP / 2, height / 2], hint(n + 1), 90) : '',
      below ? moved([width / 2, height - OVERLAP / 2], hint(n + division.columns)) : '',
      text([3, -2], [{ text: caption, font: 'sansBold', colour: INK.black }, { text: where }], {
        ...STYLE.note,
        size: 3.2,
      }),
    ].join('');
  };
  return { caption, draw };
}

function tileNumbers(view: View, { parts, columns }: Division): string {
  const shrink = view.scale / MM_PER_CM;
  const frame = frameOf(view);
  const first = parts[0]!;
  const size = Math.min(5, (first.width * shrink) / 2.6, (first.height * shrink) / 2);
  const style: TextStyle = { font: 'sansBold', size };
  const marks = parts.map(({ x, y }, index) => {
    const right = (index + 1) % columns ? parts[index + 1]!.x * shrink : frame.width;
    const bottom = parts[index + columns] ? parts[index + columns]!.y * shrink : frame.height;
    const cell = { x: x * shrink, y: y * shrink, width: right - x * shrink, height: bottom - y * shrink };
    const [cx, cy] = [cell.x + cell.width / 2, cell.y + cell.height / 2];
    const width = textWidth(String(index + 1), style) + size * 0.5;
    const plate = { x: cx - width / 2, y: cy - size * 0.6, width, height: size * 1.2 };
    return (
      rectangle(cell, pen(size / 12)) +
      rectangle(plate, { ...pen(size / 25), fill: INK.white, rx: size / 5 }) +
      centredText([cx, cy], String(index + 1), style)
    );
  });
  return marks.join('');
}

/** Always one page: a long title is shortened here, so that tile 1 is page 2. */
function assemblyPlan(context: SheetContext, area: Box, division: Division): Block[] {
  const { t, width } = context;
  const { columns, rows, parts } = division;
  const summary = t(tileText.summary, { width: widthOf(area), depth: depthOf(area), n: parts.length, columns, rows });
  const head = [
    ...sheetHead(abridge(`${t(tileText.plan)}: ${context.title}`, width * 3.5, STYLE.title), summary, width),
    ...spaced(3, paragraph(t(tileText.how, { overlap: OVERLAP / MM_PER_CM }), width, STYLE.body)),
  ];
  const view = viewWithin(area, width - 2 * FULL_BORDER, context.height - heightOf(head) - 2 * FULL_BORDER - 5);
  const veil = rectangle(frameOf(view), { fill: INK.white, opacity: 0.45 });
  return [
    ...head,
    bordered(context, view, width, FULL_BORDER, () => drawPlan(context, view, []) + veil + tileNumbers(view, division)),
  ];
}

/** The assembly plan, and then the table at true size, row by row. */
export function layOutTiles(scenario: Scenario, request: SheetRequest): Booklet {
  const area = areaOf(scenario, request);
  const format = formatFor(area, request);
  const room = { width: format.body.width, height: format.body.height - FOOT_ROOM };
  const division = divide({ width: widthOf(area) * MM_PER_CM, height: depthOf(area) * MM_PER_CM }, room);
  const context = contextOf(scenario, request, format);
  const flow = flowFor(format);
  flow.add(context.t(tileText.plan), [{ blocks: assemblyPlan(context, area, division) }]);
  const places = placeCaptions(context);
  const tiles = division.parts.map((part) => tile(context, places, area, part, division));
  return bind(context.title, [...flow.pages, ...tiles], format, request);
}
