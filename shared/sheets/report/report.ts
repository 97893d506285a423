import { describeEvent, resultTitle, sideName, turnTitle, unitName } from '../../game/describe';
import { whyItEnded, knowsTrigger } from '../../game/describeMission';
import { turnsOf, type TurnRecord } from '../../game/history';
import { progressOf, scoreOf } from '../../game/objectives';
import { poseOfUnit } from '../../game/state';
import type { Game, GameState } from '../../game/types';
import { missionSheetText } from '../../locale/sheets/mission';
import { reportText } from '../../locale/sheets/reference';
import { sideText } from '../../locale/sheets/setup';
import { amountText } from '../../locale/terms';
import { nameOf } from '../../scenario/accessors';
import { hasPoints, playingSides } from '../../scenario/mission';
import { withoutSecrets } from '../../scenario/objectives';
import type { Scenario } from '../../scenario/types';
import { groupsOf, contextOf, type SheetContext } from '../contents/context';
import { bind, readingFormat, flowFor, longDate, type Booklet } from '../page/booklet';
import { figureBadge } from '../contents/badges';
import { bulleted, glued, heading, masthead, note, paragraph, spaced, wholeIfShort, type Block } from '../page/blocks';
import type { Passage } from '../page/flow';
import { table, type Column, type Row } from '../page/table';
import { bold, STYLE } from '../page/text';
import type { Edition } from '../page/request';
import { lineList, missionLines } from '../scenario/mission';
import { objectivePassages } from '../scenario/story';
import { turnLegend, turnMap } from './turnMap';

export interface ReportRequest extends Edition {
  /** Whether secret objectives, rules and choices, and the points for them, are in it. */
  secrets: boolean;
}

const keepsScore = ({ scenario, awards }: GameState): boolean => hasPoints(scenario) || awards.length > 0;

function outcomeTable({ t, width, scenario, figures }: SheetContext, end: GameState, secrets: boolean): Block[] {
  const rows = scenario.sides.flatMap((side): Row[] => {
    const own = figures.filter(({ unit }) => end.units.get(unit.id)!.unit.side === side.id);
    const lost = own.filter(({ unit }) => end.units.get(unit.id)!.status === 'destroyed');
    const losses = groupsOf(lost, ({ name }) => name).map(
      (same) => same[0]!.name + (same.length > 1 ? `\u00a0×\u00a0${same.length}` : ''),
    );
    const score = side.neutral ? '–' : String(scoreOf(end, side.id, { secrets }));
    const row: Row = [
      { glyphs: [figureBadge(scenario, side.id)] },
      [bold(nameOf(side))],
      ...(keepsScore(end) ? [[bold(score)]] : []),
      t(sideText.ofLimit, { points: own.length - lost.length, limit: own.length }),
      losses.join(', ') || '–',
    ];
    return side.neutral && own.length === 0 ? [] : [row];
  });
  const columns: Column[] = [
    {},
    { head: t(reportText.side), grow: 1 },
    ...(keepsScore(end) ? [{ head: t(sideText.score), align: 'middle' } as const] : []),
    { head: t(reportText.left), align: 'middle' },
    { head: t(reportText.losses), grow: 3 },
  ];
  return table(columns, rows, width);
}

/** The figures by their numbers on the maps, named as in the log. */
function cast({ figures, column }: SheetContext, state: GameState): Block[] {
  return figures.flatMap(({ badge, unit }) =>
    spaced(0.3, bulleted(badge, unitName(state, unit.id), column / 2 - 4, STYLE.plain)),
  );
}

/** A turn's log, one side after another, each line beside the number of the figure that it is about. */
function turnLog(context: SheetContext, { entries }: TurnRecord, secrets: boolean): Block[] {
  const { column, scenario } = context;
  const badges = new Map(context.figures.map(({ unit, badge }) => [unit.id, badge]));
  // The map shows where figures were put, and the headings show whose turn it is.
  const told = entries.filter(({ event, before, after }) =>
    event.type === 'place'
      ? event.markers ||
        after.progress !== before.progress ||
        event.units.some(({ unit }) => before.units.get(unit)!.status !== 'table')
      : event.type !== 'phase' && event.type !== 'turn',
  );
  return groupsOf(told, ({ before }) => before.side).flatMap((own) => {
    const { side } = own[0]!.before;
    const lines = own.flatMap(({ event, before }) => {
      // The page's fonts have no arrow.
      const line = describeEvent(event, before, context.language, secrets).replaceAll(' → ', ' › ');
      const badge = ('unit' in event && badges.get(event.unit)) || { width: 0, height: 0, svg: '' };
      // The mission's own events stand out among the moves and shots.
      const isMissions = event.markers || event.cause || event.type === 'trigger';
      return line ? spaced(0.5, bulleted(badge, isMissions ? [bold(line)] : line, column, STYLE.plain, 5.5)) : [];
    });
    const title = side === null ? [] : glued(paragraph(sideName(scenario, side), column, STYLE.strong));
    return spaced(1.5, wholeIfShort([...title, ...lines]));
  });
}

/** Whether a turn has anything for a map to show. */
const isEventful = ({ start, end, entries }: TurnRecord): boolean =>
  entries.some(({ event }) => ['shot', 'fire', 'melee'].includes(event.type)) ||
  JSON.stringify(standingIn(start)) !== JSON.stringify(standingIn(end));

const standingIn = ({ table, destroyedPieces }: GameState): unknown[] => [
  table.units.map((unit) => [unit.id, unit.side, poseOfUnit(unit)]),
  table.markers,
  [...destroyedPieces],
];

/** Why the game ended, and how it could be won. */
function missionPassages(context: SheetContext, known: Scenario, end: GameState, secrets: boolean): Passage[] {
  const { t, width, column } = context;
  if (known.triggers.length === 0) return [];
  const tellsWhy = end.result && knowsTrigger(end.scenario, end.endedBy ?? undefined, secrets);
  const why = tellsWhy ? [bold(`${t(resultTitle(known, end.result!.winner))}. `), { text: t(whyItEnded(end)) }] : [];
  const won = lineList(context, missionLines(context, known).won, column, true);
  return [
    { blocks: why.length > 0 ? spaced(2, paragraph(why, width, STYLE.body)) : [] },
    { blocks: won.length > 0 ? heading(t(missionSheetText.won), width) : [] },
    { blocks: won, columns: 2 },
  ];
}

function turnPassages(context: SheetContext, known: Scenario, record: TurnRecord, secrets: boolean): Passage[] {
  const { t, width, scenario } = context;
  const lines = turnLog(context, record, secrets);
  const score = playingSides(scenario)
    .map((side) => `${nameOf(side)} ${scoreOf(record.end, side.id, { secrets })}`)
    .join(' · ');
  const title = [
    { text: t(turnTitle(record.start)) },
    { text: keepsScore(record.end) ? ` — ${score}` : '', font: 'serifItalic' } as const,
  ];
  return [
    { blocks: [...heading(title, width), ...(isEventful(record) ? [turnMap(context, known, record)] : [])] },
    {
      blocks: spaced(2.5, lines.length > 0 || isEventful(record) ? lines : note(t(reportText.quiet), context.column)),
      columns: 2,
    },
  ];
}

/** The outcome of a game, and then each turn with its log, and with a map if the table has changed. */
export function layOutReport(game: Game, request: ReportRequest): Booklet {
  const { secrets } = request;
  const format = readingFormat(request.paper);
  const context = contextOf(game.scenario, request, format);
  const { t, width } = context;
  const known = secrets ? game.scenario : withoutSecrets(game.scenario);
  const records = turnsOf(game);
  const { end } = records.at(-1)!;
  const turns = records.filter(({ entries }, index) => index === 0 || entries.length > 0);
  const summary = [
    t(reportText.report),
    longDate(game.started.slice(0, 10), context.language),
    t(amountText.turns, { n: turns.length }),
    t(end.result ? resultTitle(game.scenario, end.result.winner) : reportText.unfinished),
  ];
  const flow = flowFor(format);
  flow.add(t(reportText.report), [
    {
      blocks: [
        ...masthead(context.title, summary.join(' · '), width),
        ...spaced(4, outcomeTable(context, end, secrets)),
      ],
    },
    ...missionPassages(context, known, end, secrets),
    ...objectivePassages(context, known, (objective) => t(reportText.scored, { n: progressOf(end, objective).points })),
    { blocks: context.figures.length ? heading(t(sideText.roster), width) : [] },
    { blocks: cast(context, end), columns: 4 },
    { blocks: [...spaced(3, turnLegend(context)), ...note(t(reportText.lastKnown), width)] },
  ]);
  for (const record of turns) {
    const passages = turnPassages(context, known, record, secrets);
    if (!flow.fits(passages)) flow.endPage();
    flow.add(t(reportText.report), passages);
  }
  return bind(context.title, flow.pages, format, request);
}
