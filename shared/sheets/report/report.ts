import { describeEvent, resultTitle, sideName, turnTitle, unitName } from '../../game/describe';
import { turnsOf, type TurnRecord } from '../../game/history';
import { progressOf, scoreOf } from '../../game/objectives';
import type { Game, GameState } from '../../game/types';
import { reportText } from '../../locale/sheets/reference';
import { sideText } from '../../locale/sheets/setup';
import { amountText } from '../../locale/terms';
import { nameOf } from '../../scenario/accessors';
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
import { objectivePassages } from '../scenario/story';
import { turnLegend, turnMap } from './turnMap';

export interface ReportRequest extends Edition {
  /** Whether secret objectives, and the points for them, are in it. */
  secrets: boolean;
}

function outcomeTable({ t, width, scenario, figures }: SheetContext, end: GameState, secrets: boolean): Block[] {
  const rows = scenario.sides.map((side): Row => {
    const own = figures.filter(({ unit }) => unit.side === side.id);
    const lost = own.filter(({ unit }) => end.units.get(unit.id)!.status === 'destroyed');
    const losses = groupsOf(lost, ({ name }) => name).map(
      (same) => same[0]!.name + (same.length > 1 ? `\u00a0×\u00a0${same.length}` : ''),
    );
    return [
      { glyphs: [figureBadge(scenario, side.id)] },
      [bold(nameOf(side))],
      [bold(String(scoreOf(end, side.id, { secrets })))],
      t(sideText.ofLimit, { points: own.length - lost.length, limit: own.length }),
      losses.join(', ') || '–',
    ];
  });
  const columns: Column[] = [
    {},
    { head: t(reportText.side), grow: 1 },
    { head: t(sideText.score), align: 'middle' },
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
  const told = entries.filter(({ event, before }) =>
    event.type === 'place'
      ? event.units.some(({ unit }) => before.units.get(unit)!.status !== 'table')
      : event.type !== 'phase' && event.type !== 'turn',
  );
  return groupsOf(told, ({ before }) => before.side).flatMap((own) => {
    const { side } = own[0]!.before;
    const lines = own.flatMap(({ event, before }) => {
      // The page's fonts have no arrow.
      const line = describeEvent(event, before, context.language, secrets).replaceAll(' → ', ' › ');
      const badge = ('unit' in event && badges.get(event.unit)) || { width: 0, height: 0, svg: '' };
      return spaced(0.5, bulleted(badge, line, column, STYLE.plain, 5.5));
    });
    const title = side === null ? [] : glued(paragraph(sideName(scenario, side), column, STYLE.strong));
    return spaced(1.5, wholeIfShort([...title, ...lines]));
  });
}

function turnPassages(context: SheetContext, known: Scenario, record: TurnRecord, secrets: boolean): Passage[] {
  const { t, width, scenario } = context;
  const lines = turnLog(context, record, secrets);
  const score = scenario.sides
    .map((side) => `${nameOf(side)} ${scoreOf(record.end, side.id, { secrets })}`)
    .join(' · ');
  const title = [{ text: t(turnTitle(record.start)) }, { text: ` — ${score}`, font: 'serifItalic' } as const];
  return [
    { blocks: [...heading(title, width), turnMap(context, known, record)] },
    { blocks: spaced(2.5, record.entries.length ? lines : note(t(reportText.quiet), context.column)), columns: 2 },
  ];
}

/** The outcome of a game, and then each turn with its map and its log. */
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
