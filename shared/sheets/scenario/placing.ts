import { boxCentre } from '../../geometry/box';
import { round, wrapDegrees, type Point } from '../../geometry/vector';
import { stockPieceText } from '../../locale/library';
import { partText } from '../../locale/sheets/page';
import { compassText, fromEdgeText, placingText } from '../../locale/sheets/setup';
import { nameOf } from '../../scenario/accessors';
import { groupsOf, numberList, pieceName, type Book } from '../book';
import { pieceBadge } from '../map/badges';
import { squareOf } from '../map/squares';
import { bulleted, glued, heading, note, sheetHead, type Block } from '../page/blocks';
import type { Passage } from '../page/flow';
import { table, TICK_BOX, type Cell, type Column, type Row } from '../page/table';
import { bold, quiet, STYLE, type Run } from '../page/text';
import { sizeOf, type Anchor, type Piece } from '../pieces';

const COMPASS = Object.values(compassText);

/** The tape's distances to a point from the nearer side edge and from the nearer end. */
export function tapeCells({ scenario: { table }, t, cm }: Book, [x, y]: Point): Run[][] {
  const across = x <= table.width / 2 ? (['left', x] as const) : (['right', table.width - x] as const);
  const down = y <= table.depth / 2 ? (['top', y] as const) : (['bottom', table.depth - y] as const);
  return [across, down].map(([edge, length]) => [quiet(`${t(fromEdgeText[edge])}\u00a0`), bold(cm(length))]);
}

export const angleText = (degrees: number): string => `${wrapDegrees(round(degrees, 0))}°`;

function anchorCells(book: Book, { kind, at, quarter, angle }: Anchor): Cell[] {
  const point = kind === 'corner' ? COMPASS[Math.round(quarter / 45) % COMPASS.length]! : placingText[kind];
  return [book.t(point), ...tapeCells(book, at), angle === undefined ? '' : angleText(angle)];
}

function placingRows(book: Book): Row[] {
  const { t, scenario } = book;
  const identity = (piece: Piece): Cell[] => {
    const lowest = piece.members.reduce((least, { bottom = 0 }) => Math.min(least, bottom), Infinity);
    const raised =
      lowest > 0
        ? ` ${t(placingText.raisedBy, { height: piece.main.kind === 'balcony' ? piece.main.top : lowest })}`
        : '';
    const name = [{ text: pieceName(book, piece) }, quiet(raised)];
    return [{ glyphs: [pieceBadge(piece.number)] }, squareOf(scenario, boxCentre(piece.bounds)), name];
  };
  return book.placements.flatMap(({ pieces, anchor }): Row[] => {
    const [first, ...rest] = pieces.map(identity);
    const anchored = [...first!, ...anchorCells(book, anchor)];
    const joined = [quiet(t(placingText.joined, { number: pieces[0]!.number }))];
    return [anchored, ...rest.map((cells) => [...cells, joined])];
  });
}

const isStock = (id = ''): id is keyof typeof stockPieceText => Object.hasOwn(stockPieceText, id);

/** Pieces of one kind and size, however each is named on the map. */
function packingRows(book: Book): Row[] {
  const { t, cm } = book;
  const entries = book.pieces.map((piece) => {
    const { length, breadth, round: isRound } = sizeOf(piece);
    const top = piece.members.reduce((most, member) => Math.max(most, member.top), 0);
    const bottom = piece.members.reduce((least, member) => Math.min(least, member.bottom ?? 0), Infinity);
    const plan = isRound
      ? `Ø${cm(length)}`
      : [length, breadth].flatMap((side) => (side ? cm(side) : [])).join('\u00a0×\u00a0');
    const kit = piece.kit?.piece;
    const name = isStock(kit) ? t(stockPieceText[kit]) : pieceName(book, piece);
    return { piece, name, plan, height: cm(top - bottom), kind: kit ?? `${piece.main.kind} ${name}` };
  });
  return groupsOf(entries, ({ kind, plan, height }) => `${kind} ${plan} ${height}`)
    .sort((a, b) => a[0]!.name.localeCompare(b[0]!.name, book.language))
    .map((same) => {
      const { name, plan, height } = same[0]!;
      const numbers = numberList(same.map(({ piece }) => piece.number));
      return [
        { glyphs: [TICK_BOX] },
        [bold(`${same.length}\u00a0×`)],
        [{ text: `${name} ` }, quiet(`(${numbers})`)],
        plan,
        height,
      ];
    });
}

function figureList({ figures, t, width }: Book): Block[] {
  const kinds = groupsOf(figures, ({ profile }) => profile).flatMap((same, index): Run[] => [
    { text: index ? ', ' : `${t(placingText.figures)}: ` },
    bold(`${same.length}\u00a0×\u00a0`),
    { text: nameOf(same[0]!.profile) },
  ]);
  return kinds.length ? bulleted(TICK_BOX, kinds, width, STYLE.plain, 5) : [];
}

/** What to take from the box, and where each piece goes. */
export function placingSheet(book: Book): Passage[] {
  const { t, width, column } = book;
  if (!book.pieces.length && !book.figures.length) return [];
  const packing: Column[] = [
    {},
    { align: 'end' },
    { head: t(placingText.piece), grow: 1 },
    { head: t(placingText.size) },
    { head: t(placingText.height), align: 'end' },
  ];
  const placing: Column[] = [
    { align: 'middle' },
    {},
    { head: t(placingText.piece), grow: 1 },
    { head: t(placingText.corner) },
    { head: t(placingText.fromEdges) },
    {},
    { head: t(placingText.angle), align: 'end' },
  ];
  const head = { blocks: [...sheetHead(t(partText.placing), '', width), ...heading(t(placingText.packing), width)] };
  const how = [
    placingText.how,
    ...(book.placements.some(({ pieces }) => pieces.length > 1) ? [placingText.asOne] : []),
  ];
  if (!book.pieces.length) return [head, { blocks: figureList(book) }];
  return [
    head,
    { blocks: table(packing, packingRows(book), column), columns: 2 },
    { blocks: figureList(book) },
    {
      blocks: [
        ...heading(t(placingText.placing), width),
        ...glued(note(how.map((sentence) => t(sentence)).join(' '), width)),
      ],
    },
    { blocks: table(placing, placingRows(book), column), columns: 2 },
  ];
}
