import { boxCentre } from '../../geometry/box';
import { stockPieceText } from '../../locale/library';
import { partText } from '../../locale/sheets/page';
import { placingText } from '../../locale/sheets/setup';
import { nameOf } from '../../scenario/accessors';
import { groupsOf, numberList, pieceName, type SheetContext } from '../contents/context';
import { pieceBadge } from '../contents/badges';
import { squareOf } from '../map/squares';
import { bulleted, glued, heading, note, sheetHead, type Block } from '../page/blocks';
import type { Passage } from '../page/flow';
import { table, TICK_BOX, type Cell, type Column, type Row } from '../page/table';
import { bold, quiet, STYLE, type Run } from '../page/text';
import { sizeOf, type Anchor, type Piece } from '../contents/pieces';
import { angleText, cornerName, openPlaces, tapeCells } from './places';

function anchorCells(context: SheetContext, { kind, at, quarter, angle, ragged }: Anchor): Cell[] {
  const point = kind === 'corner' ? cornerName(context, quarter) : context.t(placingText[kind]);
  const degrees = angle === undefined ? '' : angleText(angle);
  return [point, ...tapeCells(context, at), ragged ? `(${degrees})` : degrees];
}

function placingRows(context: SheetContext): Row[] {
  const { t, scenario } = context;
  const identity = (piece: Piece): Cell[] => {
    const lowest = piece.members.reduce((least, { bottom = 0 }) => Math.min(least, bottom), Infinity);
    const raised =
      lowest > 0
        ? ` ${t(placingText.raisedBy, { height: piece.main.kind === 'balcony' ? piece.main.top : lowest })}`
        : '';
    const name = [{ text: pieceName(context, piece) }, quiet(raised)];
    return [{ glyphs: [pieceBadge(piece.number)] }, squareOf(scenario, boxCentre(piece.bounds)), name];
  };
  return context.placements.flatMap(({ pieces, anchor }): Row[] => {
    const [first, ...rest] = pieces.map(identity);
    const anchored = [...first!, ...anchorCells(context, anchor)];
    const joined = [quiet(t(placingText.joined, { number: pieces[0]!.number }))];
    return [anchored, ...rest.map((cells) => [...cells, joined])];
  });
}

const isStock = (id = ''): id is keyof typeof stockPieceText => Object.hasOwn(stockPieceText, id);

/** Pieces of one kind and size, however each is named on the map. */
function packingRows(context: SheetContext): Row[] {
  const { t, cm } = context;
  const entries = context.pieces.map((piece) => {
    const { length, breadth, round: isRound } = sizeOf(piece);
    const top = piece.members.reduce((most, member) => Math.max(most, member.top), 0);
    const bottom = piece.members.reduce((least, member) => Math.min(least, member.bottom ?? 0), Infinity);
    const plan = isRound
      ? `Ø${cm(length)}`
      : breadth === undefined
        ? t(placingText.long, { length })
        : `${cm(length)}\u00a0×\u00a0${cm(breadth)}`;
    const kit = piece.kit?.piece;
    const name = isStock(kit) ? t(stockPieceText[kit]) : pieceName(context, piece);
    return { piece, name, plan, height: cm(top - bottom), kind: kit ?? `${piece.main.kind} ${name}` };
  });
  return groupsOf(entries, ({ kind, plan, height }) => `${kind} ${plan} ${height}`)
    .sort((a, b) => a[0]!.name.localeCompare(b[0]!.name, context.language))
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

function figureList({ figures, t, width }: SheetContext): Block[] {
  const kinds = groupsOf(figures, ({ profile }) => profile).flatMap((same, index): Run[] => [
    { text: index ? ', ' : `${t(placingText.figures)}: ` },
    bold(`${same.length}\u00a0×\u00a0`),
    { text: nameOf(same[0]!.profile) },
  ]);
  return kinds.length ? bulleted(TICK_BOX, kinds, width, STYLE.plain, 5) : [];
}

/** What to take from the box, and where each piece goes. */
export function placingSheet(context: SheetContext, withPlaces: boolean): Passage[] {
  const { t, width, column } = context;
  const places: Passage = { blocks: withPlaces ? openPlaces(context) : [], columns: 2 };
  if (!context.pieces.length && !context.figures.length && !places.blocks.length) return [];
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
    ...(context.placements.some(({ anchor }) => anchor.ragged) ? [placingText.ragged] : []),
    ...(context.placements.some(({ pieces }) => pieces.length > 1) ? [placingText.asOne] : []),
  ];
  if (!context.pieces.length) return [head, { blocks: figureList(context) }, places];
  return [
    head,
    { blocks: table(packing, packingRows(context), column), columns: 2 },
    { blocks: figureList(context) },
    {
      blocks: [
        ...heading(t(placingText.placing), width),
        ...glued(note(how.map((sentence) => t(sentence)).join(' '), width)),
      ],
    },
    { blocks: table(placing, placingRows(context), column), columns: 2 },
    places,
  ];
}
