import { objectiveText } from '../../locale/objectives';
import { say, type Wording } from '../../locale/phrase';
import { missionSheetText } from '../../locale/sheets/mission';
import { mapText, placingText, sideText } from '../../locale/sheets/setup';
import { amountText } from '../../locale/terms';
import type { World } from '../../table/world';
import { nameOf } from '../../scenario/accessors';
import { objectiveTask, objectiveWorth } from '../../scenario/objectives';
import type { Objective, Scenario } from '../../scenario/types';
import { flaggedObjectives, type SheetContext } from '../contents/context';
import { floorInsets } from '../map/floors';
import { setupMap, type SetupMap } from '../map/setupMap';
import { takeoffLayer } from '../map/takeoffLayer';
import { bulleted, glued, heading, masthead, paragraph, prose, spaced, wholeIfShort, type Block } from '../page/blocks';
import type { Passage } from '../page/flow';
import { INK } from '../page/ink';
import { fitsPage, squeezed } from '../page/onePage';
import { STYLE, type Run } from '../page/text';
import { lineList, missionLines } from './mission';
import { openPlaces } from './places';

/** What to add to an objective's worth, such as the points that it brought. */
type Aside = (objective: Objective) => string;

function objectiveRuns({ t }: SheetContext, known: Scenario, objective: Objective, aside?: Aside): Run[] {
  const task = objective.text?.trim() || `${t(objectiveTask(known, objective))}.`;
  return [
    ...(objective.secret ? [{ text: `${t(sideText.secret)} `, font: 'serifBold' } as const] : []),
    { text: `${task} ` },
    {
      text: objective.points === 0 ? '' : t(objectiveWorth(objective)).replaceAll(' ', '\u00a0'),
      font: 'serifItalic',
      colour: INK.quiet,
    },
    ...(aside ? [{ text: ` ${aside(objective)}`, font: 'serifBold' } as const] : []),
  ];
}

export const objectiveList = (
  context: SheetContext,
  known: Scenario,
  side: string,
  width: number,
  aside?: Aside,
): Block[] =>
  flaggedObjectives(known, side, context.palette).flatMap(({ objective, flag }) =>
    bulleted(flag, objectiveRuns(context, known, objective, aside), width, STYLE.body, flag.width + 2),
  );

/** Every side's objectives, under its name. */
export const objectivesBySide = (context: SheetContext, known: Scenario, aside?: Aside): Block[] =>
  known.sides.flatMap((side) => {
    const list = objectiveList(context, known, side.id, context.column, aside);
    return list.length
      ? spaced(1.8, wholeIfShort([...glued(paragraph(nameOf(side), context.column, STYLE.strong)), ...list]))
      : [];
  });

/** The same in two columns, under a heading across the page. */
export function objectivePassages(context: SheetContext, known: Scenario, aside?: Aside): Passage[] {
  const blocks = objectivesBySide(context, known, aside);
  return blocks.length
    ? [{ blocks: heading(context.t(mapText.objectives), context.width) }, { blocks, columns: 2 }]
    : [];
}

/** Blocks under a heading, or nothing if there are none. */
export const section = (title: string, blocks: readonly Block[], width: number): Block[] =>
  blocks.length ? [...heading(title, width), ...wholeIfShort(blocks)] : [];

/** The table, the turns, the points and the author, in a line. */
export function termsOf({ scenario, t }: SheetContext): string {
  const { table, turnLimit, turnOrder, pointsLimit, author } = scenario;
  const first = scenario.sides.find(({ id }) => id === scenario.firstSide);
  return [
    t(mapText.table, { width: table.width, depth: table.depth }),
    turnLimit && t(amountText.turns, { n: turnLimit }),
    turnOrder === 'simultaneous' ? t(mapText.simultaneous) : first && t(mapText.first, { side: nameOf(first) }),
    pointsLimit && t(mapText.pointsLimit, { points: say(objectiveText.worth, { n: pointsLimit }) }),
    author?.trim() && t(missionSheetText.author, { author }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The map and the story, with the zones' measurements if they fit: the placing list's page seldom has room. */
function firstPage(context: SheetContext, map: SetupMap, legend: readonly Block[]): Passage[][] {
  const { scenario, t, width, column } = context;
  const { won, reserves, rules } = missionLines(context);
  const part = (title: Wording, ...blocks: Block[][]): Block[] => section(t(title), blocks.flat(), column);
  const briefing = part(mapText.briefing, prose(scenario.briefing ?? '', column));
  const rest = [
    ...part(missionSheetText.won, lineList(context, won, column), objectivesBySide(context, scenario)),
    ...part(sideText.reserves, lineList(context, reserves, column)),
    ...part(mapText.specialRules, prose(scenario.specialRules ?? '', column), lineList(context, rules, column)),
    ...map.notes,
  ];
  const top = { blocks: [...masthead(context.title, termsOf(context), width), ...map.overview, ...legend] };
  const inColumns = (...blocks: Block[][]): Passage => ({ blocks: blocks.flat(), columns: 2 });
  const places = openPlaces(context);
  return [
    [top, inColumns(briefing, rest)],
    [top, inColumns(briefing, rest, part(placingText.places, places))],
    [top, inColumns(briefing, rest), inColumns(places)],
  ];
}

/** The first sheet: the title, the set-up map, over the take-off map of `dragon` if one is given, and the story. */
export function storySheet(
  context: SheetContext,
  world: World,
  dragon?: string,
): { passages: Passage[]; hasPlaces: boolean } {
  const underlay = dragon === undefined ? undefined : takeoffLayer(context, world, dragon);
  const mapOn = (page: SheetContext): SetupMap =>
    setupMap({ ...page, palette: underlay?.palette ?? page.palette }, underlay?.shapes);
  const map = mapOn(context);
  const [bare, ...withPlaces] = firstPage(context, map, underlay?.legend ?? []) as [Passage[], ...Passage[][]];
  const closer = { blocks: [...floorInsets(context, world), ...map.enlargements] };
  const whole = withPlaces.find((passages) => fitsPage(context, passages));
  if (whole || closer.blocks.length || fitsPage(context, bare))
    return { passages: [...(whole ?? bare), closer], hasPlaces: !!whole };

  // Smaller type leaves the map's labels more room, so it needs no enlargements either.
  let hasPlaces = false;
  const smaller = squeezed(context, (page) => {
    const [alone, ...more] = firstPage(page, mapOn(page), underlay?.legend ?? []);
    const fitting = more.find((passages) => fitsPage(page, passages));
    hasPlaces = !!fitting;
    return fitting ?? alone!;
  });
  return { passages: smaller ?? bare, hasPlaces };
}
