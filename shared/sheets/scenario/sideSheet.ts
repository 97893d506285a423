import { pointsOf } from '../../box/roster';
import { objectiveText } from '../../locale/objectives';
import type { Wording } from '../../locale/phrase';
import { missionSheetText } from '../../locale/sheets/mission';
import { partText } from '../../locale/sheets/page';
import { mapText, sideText } from '../../locale/sheets/setup';
import { nameOf } from '../../scenario/accessors';
import { playingSides } from '../../scenario/mission';
import { withoutSecrets } from '../../scenario/objectives';
import type { Scenario, Side } from '../../scenario/types';
import { whenReservesCome } from '../../scenario/wording/mission';
import type { SheetContext } from '../contents/context';
import { bordered, FULL_BORDER, GRID_BORDER } from '../map/border';
import { letter, placeCaptions, type Caption } from '../map/lettering';
import { drawPlan, frameOf, viewWithin } from '../map/plan';
import { wholeTable } from '../map/squares';
import { beside, glued, heading, prose, sheetHead, type Block } from '../page/blocks';
import type { Passage } from '../page/flow';
import { fitsPage, onOnePage } from '../page/onePage';
import { rosterPassages } from './forces';
import { choiceBoxes, lineList, missionLines, type MissionLine, type MissionLines } from './mission';
import { secretPlaces } from './places';
import { startPassages } from './starts';
import { objectiveList, objectivesBySide, section } from './story';
import { turnTrack } from './turnTrack';

/** The small map takes the greatest of these heights, in mm, that keeps the sheet on one page. */
const SMALL_MAP_HEIGHTS = [68, 58, 48, 38];
const TALLEST_BESIDE_MAP = 140;

/** What a side is told: all of the mission, or if not `whole`, only what the first sheet does not say. */
function ordersOf(context: SheetContext, known: Scenario, side: Side, width: number, whole: boolean): Block[] {
  const { t } = context;
  const [own, open] = [missionLines(context, known), missionLines(context)];
  const mine = new Set(whenReservesCome(known, side.id).map((phrase) => t(phrase)));
  const isNews = (part: keyof MissionLines, { text }: MissionLine): boolean =>
    !open[part].some((line) => line.text === text);
  const list = (part: keyof MissionLines, isWanted: (line: MissionLine) => boolean): Block[] =>
    lineList(
      context,
      own[part].filter((line) => isWanted(line) || isNews(part, line)),
      width,
    );
  const part = (title: Wording, ...blocks: Block[][]): Block[] => section(t(title), blocks.flat(), width);
  const choices = known.choices.filter((choice) => choice.side === side.id);
  return [
    ...part(missionSheetText.ownBriefing, prose(side.briefing ?? '', width)),
    ...part(
      missionSheetText.won,
      list('won', () => whole),
      objectiveList(context, known, side.id, width),
      secretPlaces(context, known, width),
    ),
    ...part(missionSheetText.choice, choiceBoxes(context, choices, width, t(missionSheetText.tick))),
    ...part(
      sideText.reserves,
      list('reserves', ({ text }) => whole && mine.has(text)),
    ),
    ...part(
      mapText.specialRules,
      list('rules', () => false),
    ),
  ];
}

/** The orders beside a small map that shows the side's own figures and its secret places; long ones flow under it. */
function orders(context: SheetContext, known: Scenario, side: Side, mapHeight: number, whole: boolean): Passage {
  const { width, column } = context;
  const view = viewWithin(wholeTable(known), column - GRID_BORDER - 1, mapHeight);
  const bare = { ...known, labels: [], markings: [] };
  const captions = (): Caption[] => placeCaptions(context, { ...bare, areas: [] });
  const plan = (): string => drawPlan(context, view, letter(context, view, captions()), { known: bare, side: side.id });
  const mapWidth = frameOf(view).width + GRID_BORDER + 1;
  const map = (room: number): Block => ({ ...bordered(context, view, room, GRID_BORDER, plan), gap: 4 });
  const paired = beside(
    [0, ordersOf(context, known, side, width - mapWidth - 6, whole)],
    [width - mapWidth, [map(mapWidth)]],
  );
  return paired.height < TALLEST_BESIDE_MAP
    ? { blocks: [{ ...paired, gap: 4 }] }
    : { blocks: [map(column), ...ordersOf(context, known, side, column, whole)], columns: 2 };
}

/** Whether a side's pages hold anything that the others must not see. */
export const holdsSecrets = (known: Scenario, side: Side): boolean =>
  !!side.briefing?.trim() ||
  known.choices.some((choice) => choice.side === side.id) ||
  [...known.objectives, ...known.triggers].some(({ secret }) => secret);

/** How many figures a side has, and what they cost. */
export function strengthOf({ t, cm, scenario, figures }: SheetContext, side: Side): string {
  const points = pointsOf(scenario, side.id);
  const worth = t(objectiveText.worth, { n: points });
  const limit = !side.neutral && scenario.pointsLimit;
  const count = t(sideText.figures, { n: figures.filter(({ unit }) => unit.side === side.id).length });
  return points ? `${count} · ${limit ? t(sideText.ofLimit, { points: worth, limit: cm(limit) }) : worth}` : count;
}

/** Ways to set a side's sheet, from the most generous. */
function* layoutsOf(context: SheetContext, known: Scenario, side: Side): Generator<Passage[]> {
  const { t, width } = context;
  const figures = context.figures.filter(({ unit }) => unit.side === side.id);
  const warning = holdsSecrets(known, side) ? ` · ${t(sideText.keepSecret)}` : '';
  const head = { blocks: sheetHead(nameOf(side), strengthOf(context, side) + warning, width) };
  const forces = figures.length
    ? [
        { blocks: heading(t(sideText.roster), width) },
        ...rosterPassages(context, figures),
        { blocks: heading(t(sideText.deployment), width) },
        ...startPassages(context, figures),
      ]
    : [];
  const track = { blocks: turnTrack(context, known, [side]) };
  for (const whole of [true, false])
    for (const height of SMALL_MAP_HEIGHTS) yield [head, orders(context, known, side, height, whole), ...forces, track];
}

export function sideSheet(context: SheetContext, whole: Scenario, side: Side): Passage[] {
  const known = withoutSecrets(whole, side.id);
  const fitting = (page: SheetContext): Passage[] => {
    let first: Passage[] | undefined;
    for (const passages of layoutsOf(page, known, side)) {
      if (fitsPage(page, passages)) return passages;
      first ??= passages;
    }
    return first!;
  };
  return onOnePage(context, fitting);
}

/** Every side's secrets, on one map and in words, and a score track for all. */
export function umpireSheet(context: SheetContext, whole: Scenario): Passage[] {
  const { t, width, column } = context;
  const view = viewWithin(wholeTable(whole), width - 2 * FULL_BORDER, context.height * 0.45);
  const plan = (): string =>
    drawPlan(context, view, letter(context, view, placeCaptions(context, whole)), { known: whole });
  const warning = whole.sides.some((side) => holdsSecrets(whole, side)) ? t(sideText.umpireOnly) : '';
  const { won, reserves, rules } = missionLines(context, whole);
  const list = (lines: MissionLine[]): Block[] => lineList(context, lines, column, true);
  const blocks = [
    ...section(t(missionSheetText.won), [...list(won), ...objectivesBySide(context, whole)], column),
    ...secretPlaces(context, whole, column),
    ...section(t(missionSheetText.choice), choiceBoxes(context, whole.choices, column), column),
    ...section(t(sideText.reserves), list(reserves), column),
    ...section(t(mapText.specialRules), list(rules), column),
    ...whole.sides.flatMap((side) =>
      section(t(missionSheetText.briefingOf, { side: nameOf(side) }), prose(side.briefing ?? '', column), column),
    ),
  ];
  return [
    {
      blocks: [
        ...glued(sheetHead(t(partText.umpire), warning, width)),
        bordered(context, view, width, FULL_BORDER, plan),
      ],
    },
    { blocks, columns: 2 },
    { blocks: turnTrack(context, whole, playingSides(whole)) },
  ];
}
