import { objectiveText } from '../../locale/objectives';
import { say } from '../../locale/phrase';
import { mapText, placingText, sideText } from '../../locale/sheets/setup';
import { amountText } from '../../locale/terms';
import type { World } from '../../table/world';
import { nameOf } from '../../scenario/accessors';
import { objectiveTask, objectiveWorth } from '../../scenario/objectives';
import type { Objective, Scenario } from '../../scenario/types';
import { flaggedObjectives, type SheetContext } from '../contents/context';
import { floorInsets } from '../map/floors';
import { setupMap } from '../map/setupMap';
import { takeoffLayer } from '../map/takeoffLayer';
import { bulleted, glued, heading, masthead, paragraph, prose, spaced, wholeIfShort, type Block } from '../page/blocks';
import { Flow, type Passage } from '../page/flow';
import { INK } from '../page/ink';
import { STYLE, type Run } from '../page/text';
import { openPlaces } from './places';

/** What to add to an objective's worth, such as the points that it brought. */
type Aside = (objective: Objective) => string;

function objectiveRuns({ t }: SheetContext, known: Scenario, objective: Objective, aside?: Aside): Run[] {
  const task = objective.text?.trim() || `${t(objectiveTask(known, objective))}.`;
  return [
    ...(objective.secret ? [{ text: `${t(sideText.secret)} `, font: 'serifBold' } as const] : []),
    { text: `${task} ` },
    { text: t(objectiveWorth(objective)).replaceAll(' ', '\u00a0'), font: 'serifItalic', colour: INK.quiet },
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
  flaggedObjectives(known, side).flatMap(({ objective, flag }) =>
    bulleted(flag, objectiveRuns(context, known, objective, aside), width, STYLE.body, flag.width + 2),
  );

/** Every side's objectives, under its name. */
const objectivesBySide = (context: SheetContext, known: Scenario, aside?: Aside): Block[] =>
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

function termsOf({ scenario, t }: SheetContext): string {
  const { table, turnLimit, turnOrder, pointsLimit } = scenario;
  const first = scenario.sides.find(({ id }) => id === scenario.firstSide);
  return [
    t(mapText.table, { width: table.width, depth: table.depth }),
    turnLimit && t(amountText.turns, { n: turnLimit }),
    turnOrder === 'simultaneous' ? t(mapText.simultaneous) : first && t(mapText.first, { side: nameOf(first) }),
    pointsLimit && t(mapText.pointsLimit, { points: say(objectiveText.worth, { n: pointsLimit }) }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The first sheet: the title, the set-up map, over the take-off map of `dragon` if one is given, and the story. */
export function storySheet(
  context: SheetContext,
  world: World,
  dragon?: string,
): { passages: Passage[]; hasPlaces: boolean } {
  const underlay = dragon === undefined ? undefined : takeoffLayer(context, world, dragon);
  const { scenario, t, width, column } = context;
  const { overview, notes, enlargements } = setupMap(
    { ...context, palette: underlay?.palette ?? context.palette },
    underlay?.shapes,
  );
  const briefing = section(t(mapText.briefing), prose(scenario.briefing ?? '', column), column);
  const rest = [
    ...section(t(mapText.specialRules), prose(scenario.specialRules ?? '', column), column),
    ...section(t(mapText.objectives), objectivesBySide(context, scenario), column),
    ...notes,
  ];
  const map = {
    blocks: [...masthead(context.title, termsOf(context), width), ...overview, ...(underlay?.legend ?? [])],
  };
  const inColumns = (...blocks: Block[][]): Passage => ({ blocks: blocks.flat(), columns: 2 });
  // This page usually has room for the zones' measurements, and the placing list's has none.
  const places = openPlaces(context);
  const withPlaces = [
    [map, inColumns(briefing, section(t(placingText.places), places, column), rest)],
    [map, inColumns(briefing, rest), inColumns(places)],
    [map, inColumns(briefing, places, rest)],
  ].find((passages) => new Flow(context).fits(passages));
  const closer = { blocks: [...floorInsets(context, world), ...enlargements] };
  return { passages: [...(withPlaces ?? [map, inColumns(briefing, rest)]), closer], hasPlaces: !!withPlaces };
}
