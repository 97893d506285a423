import { boxCentre } from '../../geometry/box';
import { stockPieceText } from '../../locale/library';
import { missionSheetText } from '../../locale/sheets/mission';
import { partText } from '../../locale/sheets/page';
import { placingText } from '../../locale/sheets/setup';
import { nameOf } from '../../scenario/accessors';
import { withId } from '../../scenario/lists';
import { isNeutral } from '../../scenario/mission';
import { groupsOf, numberList, pieceName, profilesOf, type SheetContext } from '../contents/context';
import { pieceBadge } from '../contents/badges';
import { squareOf } from '../map/squares';
import { bulleted, glued, heading, note, sheetHead, type Block } from '../page/blocks';
import type { Passage } from '../page/flow';
import { table, TICK_BOX, type Cell, type Column, type Row } from '../page/table';
import { bold, quiet, STYLE, type Run } from '../page/text';
import { sizeOf, type Anchor, type Piece } from '../contents/pieces';
import { rosterPassages } from './forces';
import { angleText, cornerName, openPlaces, tapeCells } from './places';
import { startPassages } from './starts';

function anchorCells(context: SheetContext, { kind, at, quarter, angle }: Anchor): Cell[] {
  const point = kind === 'corner' ? cornerName(context, quarter) : context.t(placingText[kind]);
  return [point, ...tapeCells(context, at), angle === undefined ? '' : angleText(angle)];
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
    const far = anchor.far ? [['', '', '', ...anchorCells(context, { ...anchor, at: anchor.far })]] : [];
    return [anchored, ...far, ...rest.map((cells) => [...cells, joined])];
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

/** A squad of different men goes by its own name; its side's sheet lists them. */
function figureList({ figures, scenario, t, width }: SheetContext): Block[] {
  const mixed = groupsOf(figures, ({ unit }) => unit.squad).filter(
    (men) => men[0]!.unit.squad !== undefined && profilesOf(men).length > 2,
  );
  const inMixed = new Set(mixed.flat());
  const single = groupsOf(
    figures.filter((figure) => !inMixed.has(figure)),
    ({ profile }) => profile,
  );
  const kinds = [
    ...single.map((same): Run[] => [bold(`${same.length}\u00a0×\u00a0`), { text: nameOf(same[0]!.profile) }]),
    ...mixed.map((men): Run[] => [
      { text: `${nameOf(withId(scenario.squads, men[0]!.unit.squad)!)}\u00a0` },
      bold(`(${men.length})`),
    ]),
  ].flatMap((runs, index) => [{ text: index ? ', ' : `${t(placingText.figures)}: ` }, ...runs]);
  return kinds.length ? bulleted(TICK_BOX, kinds, width, STYLE.plain, 5) : [];
}

/** Neutrals have no sheet of their own, and anyone may need their stats. */
function neutralPassages(context: SheetContext): Passage[] {
  const figures = context.figures.filter(({ unit }) => isNeutral(context.scenario, unit.side));
  if (!figures.length) return [];
  return [
    { blocks: heading(context.t(missionSheetText.neutrals), context.width) },
    ...rosterPassages(context, figures),
    ...startPassages(context, figures),
  ];
}

/** What to take from the box, and where each piece goes. */
export function placingSheet(context: SheetContext, withPlaces: boolean, titled = true): Passage[] {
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
  const head = {
    blocks: [...(titled ? sheetHead(t(partText.placing), '', width) : []), ...heading(t(placingText.packing), width)],
  };
  const how = [
    placingText.how,
    ...(context.placements.some(({ anchor }) => anchor.ragged) ? [placingText.ragged] : []),
    ...(context.placements.some(({ pieces }) => pieces.length > 1) ? [placingText.asOne] : []),
  ];
  if (!context.pieces.length) return [head, { blocks: figureList(context) }, places, ...neutralPassages(context)];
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
    ...neutralPassages(context),
  ];
}
