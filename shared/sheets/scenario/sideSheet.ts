import { pointsOf } from '../../box/roster';
import { objectiveText } from '../../locale/objectives';
import { partText } from '../../locale/sheets/page';
import { mapText, placingText, sideText } from '../../locale/sheets/setup';
import { flightText, stanceText } from '../../locale/terms';
import { nameOf } from '../../scenario/accessors';
import { withoutSecrets } from '../../scenario/objectives';
import type { Scenario, Side } from '../../scenario/types';
import type { SheetContext, Figure } from '../contents/context';
import { bordered, FULL_BORDER, GRID_BORDER } from '../map/border';
import { letter, placeCaptions } from '../map/lettering';
import { drawPlan, frameOf, viewWithin } from '../map/plan';
import { wholeTable } from '../map/squares';
import { beside, glued, heading, heightOf, sheetHead, type Block } from '../page/blocks';
import { Flow, type Passage } from '../page/flow';
import { table, type Column, type Row } from '../page/table';
import { quiet } from '../page/text';
import { angleText, secretPlaces, tapeCells } from './places';
import { rosterTable, weaponTable } from './roster';
import { objectiveList, objectivePassages, section } from './story';
import { turnTrack } from './turnTrack';

/** The small map takes the greatest of these heights, in mm, that keeps the sheet on one page. */
const SMALL_MAP_HEIGHTS = [68, 58, 48, 38];
const SMALL_MAP_SHARE = 0.55;

function startTable(context: SheetContext, figures: readonly Figure[]): Block[] {
  const { t } = context;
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
      ...tapeCells(context, unit.at),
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
  return table(columns, rows, context.column);
}

/** The objectives beside a small map that shows the side's own figures and its secret places. */
function orders(context: SheetContext, known: Scenario, side: string, mapHeight: number): Block[] {
  const view = viewWithin(wholeTable(known), context.width * SMALL_MAP_SHARE, mapHeight);
  const mapWidth = frameOf(view).width + GRID_BORDER + 1;
  const plan = (): string =>
    drawPlan(context, view, letter(context, view, placeCaptions(context, { ...known, labels: [] })), { known, side });
  const list = (width: number): Block[] =>
    section(
      context.t(mapText.objectives),
      [...objectiveList(context, known, side, width), ...secretPlaces(context, known, width)],
      width,
    );
  const narrow = list(context.width - mapWidth - 5);
  if (narrow.length && heightOf(narrow) < 110) {
    return [
      {
        ...beside([0, narrow], [context.width - mapWidth, [bordered(context, view, mapWidth, GRID_BORDER, plan)]]),
        gap: 4,
      },
    ];
  }
  return [bordered(context, view, context.width, GRID_BORDER, plan), ...list(context.width)];
}

export function sideSheet(context: SheetContext, whole: Scenario, side: Side): Passage[] {
  const { t, cm, width } = context;
  const known = withoutSecrets(whole, side.id);
  const figures = context.figures.filter(({ unit }) => unit.side === side.id);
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
          blocks: [
            ...heading(t(sideText.roster), width),
            ...rosterTable(context, figures),
            ...weaponTable(context, figures),
          ],
        },
        { blocks: heading(t(sideText.deployment), width) },
        { blocks: startTable(context, figures), columns: 2 },
      ]
    : [];
  const head = sheetHead(nameOf(side), summary.filter(Boolean).join(' · '), width);
  const track = { blocks: turnTrack(context, [side]) };
  const layouts = SMALL_MAP_HEIGHTS.map((height) => [
    { blocks: [...head, ...orders(context, known, side.id, height)] },
    ...forces,
    track,
  ]);
  return layouts.find((passages) => new Flow(context).fits(passages)) ?? layouts[0]!;
}

/** Every side's objectives, secret or not, on one map, and a score track for all. */
export function umpireSheet(context: SheetContext, whole: Scenario): Passage[] {
  const { t, width } = context;
  const view = viewWithin(wholeTable(whole), width - 2 * FULL_BORDER, context.height * 0.45);
  const plan = (): string =>
    drawPlan(context, view, letter(context, view, placeCaptions(context, whole)), { known: whole });
  const warning = whole.objectives.some(({ secret }) => secret) ? t(sideText.umpireOnly) : '';
  return [
    {
      blocks: [
        ...glued(sheetHead(t(partText.umpire), warning, width)),
        bordered(context, view, width, FULL_BORDER, plan),
      ],
    },
    ...objectivePassages(context, whole),
    { blocks: secretPlaces(context, whole, context.column), columns: 2 },
    { blocks: turnTrack(context, whole.sides) },
  ];
}
