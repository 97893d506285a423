import { boxCentre } from '../../geometry/box';
import { stockPieceText } from '../../locale/library';
import { partText } from '../../locale/sheets/page';
import { placingText } from '../../locale/sheets/setup';
import { nameOf } from '../../scenario/accessors';
import { groupsOf, numberList, pieceName, type Book } from '../book';
import { pieceBadge } from '../map/badges';
import { squareOf } from '../map/squares';
import { bulleted, glued, heading, note, sheetHead, type Block } from '../page/blocks';
import type { Passage } from '../page/flow';
import { table, TICK_BOX, type Cell, type Column, type Row } from '../page/table';
import { bold, quiet, STYLE, type Run } from '../page/text';
import { sizeOf, type Anchor, type Piece } from '../pieces';
import { openPlaces } from './places';
import { angleText, cornerName, tapeCells } from './tape';

function anchorCells(book: Book, { kind, at, quarter, angle, ragged }: Anchor): Cell[] {
  const point = kind === 'corner' ? cornerName(book, quarter) : book.t(placingText[kind]);
  const degrees = angle === undefined ? '' : angleText(angle);
  return [point, ...tapeCells(book, at), ragged ? `(${degrees})` : degrees];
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
      : breadth === undefined
        ? t(placingText.long, { length })
        : `${cm(length)}\u00a0×\u00a0${cm(breadth)}`;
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
export function placingSheet(book: Book, withPlaces: boolean): Passage[] {
  const { t, width, column } = book;
  const places: Passage = { blocks: withPlaces ? openPlaces(book) : [], columns: 2 };
  if (!book.pieces.length && !book.figures.length && !places.blocks.length) return [];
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
    ...(book.placements.some(({ anchor }) => anchor.ragged) ? [placingText.ragged] : []),
    ...(book.placements.some(({ pieces }) => pieces.length > 1) ? [placingText.asOne] : []),
  ];
  if (!book.pieces.length) return [head, { blocks: figureList(book) }, places];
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
    places,
  ];
}
