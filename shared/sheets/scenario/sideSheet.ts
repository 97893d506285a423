import { pointsOf } from '../../box/points';
import { objectiveText } from '../../locale/objectives';
import { partText } from '../../locale/sheets/page';
import { mapText, placingText, sideText } from '../../locale/sheets/setup';
import { flightText, stanceText } from '../../locale/terms';
import { nameOf } from '../../scenario/accessors';
import { withoutSecrets } from '../../scenario/objectives';
import type { Scenario, Side } from '../../scenario/types';
import type { Book, Figure } from '../book';
import { bordered, FULL_BORDER, GRID_BORDER } from '../map/border';
import { letter, placeCaptions } from '../map/lettering';
import { drawPlan, frameOf, viewWithin } from '../map/plan';
import { wholeTable } from '../map/squares';
import { beside, glued, heading, heightOf, sheetHead, type Block } from '../page/blocks';
import { Flow, type Passage } from '../page/flow';
import { table, type Column, type Row } from '../page/table';
import { quiet } from '../page/text';
import { secretPlaces } from './places';
import { rosterTable, weaponTable } from './roster';
import { objectiveList, objectivePassages, section } from './story';
import { angleText, tapeCells } from './tape';
import { turnTrack } from './turnTrack';

/** The small map takes the greatest of these heights, in mm, that keeps the sheet on one page. */
const SMALL_MAP_HEIGHTS = [68, 58, 48, 38];
const SMALL_MAP_SHARE = 0.55;

function startTable(book: Book, figures: readonly Figure[]): Block[] {
  const { t } = book;
  const rows = figures.map(({ unit, name, badge }): Row => {
    const { elevation, flight = 'ground', stance = 'standing', arrives } = unit;
    const details = [
      elevation && t(placingText.raisedBy, { height: elevation }),
      flight !== 'ground' && t(flightText[flight]).toLowerCase(),
      stance !== 'standing' && t(stanceText[stance]).toLowerCase(),
      arrives && t(sideText.reserve, { turn: arrives }),
    ].filter(Boolean);
    return [
      { glyphs: [badge] },
      [{ text: `${name} ` }, quiet(details.join(', '))],
      ...tapeCells(book, unit.at),
      angleText(unit.facing ?? 0),
    ];
  });
  const columns: Column[] = [
    { align: 'middle' },
    { head: t(sideText.unit), grow: 1 },
    { head: t(placingText.fromEdges) },
    {},
    { head: t(sideText.facing), align: 'end' },
  ];
  return table(columns, rows, book.column);
}

/** The objectives beside a small map that shows the side's own figures and its secret places. */
function orders(book: Book, known: Scenario, side: string, mapHeight: number): Block[] {
  const view = viewWithin(wholeTable(known), book.width * SMALL_MAP_SHARE, mapHeight);
  const mapWidth = frameOf(view).width + GRID_BORDER + 1;
  const plan = (): string =>
    drawPlan(book, view, letter(book, view, placeCaptions(book, { ...known, labels: [] })), { known, side });
  const list = (width: number): Block[] =>
    section(
      book.t(mapText.objectives),
      [...objectiveList(book, known, side, width), ...secretPlaces(book, known, width)],
      width,
    );
  const narrow = list(book.width - mapWidth - 5);
  if (narrow.length && heightOf(narrow) < 110) {
    return [
      { ...beside([0, narrow], [book.width - mapWidth, [bordered(book, view, mapWidth, GRID_BORDER, plan)]]), gap: 4 },
    ];
  }
  return [bordered(book, view, book.width, GRID_BORDER, plan), ...list(book.width)];
}

export function sideSheet(book: Book, whole: Scenario, side: Side): Passage[] {
  const { t, cm, width } = book;
  const known = withoutSecrets(whole, side.id);
  const figures = book.figures.filter(({ unit }) => unit.side === side.id);
  const points = pointsOf(known, side.id);
  const worth = t(objectiveText.worth, { n: points });
  const summary = [
    t(sideText.figures, { n: figures.length }),
    points > 0 && (known.pointsLimit ? t(sideText.ofLimit, { points: worth, limit: cm(known.pointsLimit) }) : worth),
    known.objectives.some(({ secret }) => secret) && t(sideText.keepSecret),
  ];
  const forces = figures.length
    ? [
        {
          blocks: [...heading(t(sideText.roster), width), ...rosterTable(book, figures), ...weaponTable(book, figures)],
        },
        { blocks: heading(t(sideText.deployment), width) },
        { blocks: startTable(book, figures), columns: 2 },
      ]
    : [];
  const head = sheetHead(nameOf(side), summary.filter(Boolean).join(' · '), width);
  const track = { blocks: turnTrack(book, [side]) };
  const layouts = SMALL_MAP_HEIGHTS.map((height) => [
    { blocks: [...head, ...orders(book, known, side.id, height)] },
    ...forces,
    track,
  ]);
  return layouts.find((passages) => new Flow(book).fits(passages)) ?? layouts[0]!;
}

/** Every side's objectives, secret or not, on one map, and a score track for all. */
export function umpireSheet(book: Book, whole: Scenario): Passage[] {
  const { t, width } = book;
  const view = viewWithin(wholeTable(whole), width - 2 * FULL_BORDER, book.height * 0.45);
  const plan = (): string => drawPlan(book, view, letter(book, view, placeCaptions(book, whole)), { known: whole });
  const warning = whole.objectives.some(({ secret }) => secret) ? t(sideText.umpireOnly) : '';
  return [
    {
      blocks: [...glued(sheetHead(t(partText.umpire), warning, width)), bordered(book, view, width, FULL_BORDER, plan)],
    },
    ...objectivePassages(book, whole),
    { blocks: secretPlaces(book, whole, book.column), columns: 2 },
    { blocks: turnTrack(book, whole.sides) },
  ];
}
