import { handoutText } from '../../locale/sheets/handout';
import { missionSheetText } from '../../locale/sheets/mission';
import { mapText, sideText } from '../../locale/sheets/setup';
import { nameOf } from '../../scenario/accessors';
import { playingSides } from '../../scenario/mission';
import type { Scenario } from '../../scenario/types';
import { contextOf, type SheetContext } from '../contents/context';
import { GRID_BORDER } from '../map/border';
import { frameOf, viewWithin, type View } from '../map/plan';
import { wholeTable } from '../map/squares';
import { beside, drawStack, heightOf, prose, together, type Block } from '../page/blocks';
import { longDate, pageSvg, type Booklet } from '../page/booklet';
import { columnWidth, inColumns } from '../page/flow';
import { paperSize, type Size } from '../page/paper';
import type { SheetRequest } from '../page/request';
import { abridge, STYLE, text } from '../page/text';
import { lineList, missionLines, type MissionLine, type MissionLines } from '../scenario/mission';
import { objectivesBySide, termsOf } from '../scenario/story';
import { forceList, troopsOf } from './forces';
import { keyedMap, mapKey } from './keyedMap';
import { gameWords, openedStory, shortened } from './story';
import { banner, panel, PANEL_PADDING, ruledHeading, ruledSection, themeOf, type Theme } from './theme';

/** One way to set the page. */
interface Setting {
  /** The size of the type, as a share of the usual. */
  type: number;
  /** The map may shrink to this share of the size that it would have alone. */
  map: number;
  /** Every man of a squad is named. */
  detailed?: boolean;
  /** The share of `MOST` that is kept; by default, nothing is cut. */
  kept?: number;
}

const SMALLEST: Setting = { type: 0.78, map: 0.7 };
/** From the most generous. The type stops at 7 pt; beyond that, the longest parts are cut. */
const SETTINGS: Setting[] = [
  ...[1.14, 1.07, 1, 0.94, 0.88].map((type) => ({ type, map: 0.97, detailed: true })),
  { type: 0.88, map: 0.93 },
  { type: 0.83, map: 0.88 },
  { type: 0.78, map: 0.82 },
  SMALLEST,
  ...Array.from({ length: 28 }, (_, step) => ({ ...SMALLEST, kept: 0.86 ** (step - 3) })),
];
/** Characters of each text, lines of each force, and sides, in proportion: the story is cut first, and how it is won last. */
const MOST = { story: 2000, rules: 2600, won: 9000, troops: 20, sides: 24 };

const MARGIN = 11;
const FOOT = 12;
const GAP = 3;
const MOST_GAP = 7;
const TALLEST_MAP = 0.56;
const THREE_COLUMNS_FROM = 205;
/** The share of the width that the text takes beside a map that is tall. */
const ASIDE = 0.32;

/** Cuts texts and lists down to a setting, and remembers whether it had to. */
class Scissors {
  used = false;

  constructor(private readonly kept = Infinity) {}

  count = (most: number, least = 1): number => Math.max(least, Math.round(most * this.kept));

  text(words: string | undefined, most: number): string {
    const whole = words?.trim() ?? '';
    const short = shortened(whole, this.count(most, 80));
    this.used ||= short !== whole;
    return short;
  }

  /** As many items as `most` characters allow. */
  list<Item extends { text?: string }>(items: readonly Item[], most: number): Item[] {
    let room = this.count(most, 80);
    const kept = items.flatMap((item) => {
      if (room <= 0) return [];
      const short = item.text && shortened(item.text, Math.max(room, 80));
      room -= Math.max(short?.length ?? 0, 60);
      this.used ||= short !== item.text;
      return { ...item, text: short };
    });
    this.used ||= kept.length < items.length;
    return kept;
  }
}

function wonPanel(context: SheetContext, theme: Theme, won: readonly MissionLine[], scissors: Scissors): Block[] {
  const { scenario } = context;
  const width = context.width - 2 * PANEL_PADDING;
  const column = columnWidth(width);
  const objectives = scissors.list(scenario.objectives, MOST.won);
  const sides = scenario.sides.map((side) => ({ ...side, name: shortened(nameOf(side), 80) }));
  const tasks = objectivesBySide({ ...context, column }, { ...scenario, sides, objectives });
  const rules = lineList(context, scissors.list(won, MOST.won), width);
  const blocks = [...rules, ...(tasks.length ? [{ ...inColumns(tasks, width), gap: 1.6 }] : [])];
  const title = ruledHeading(theme, context.t(missionSheetText.won), width);
  return blocks.length ? [panel(theme, [...title, ...blocks], context.width)] : [];
}

interface Layout {
  blocks: Block[];
  /** The map's size, as a share of what it would have alone. */
  map: number;
  isCut: boolean;
}

function layoutOf(context: SheetContext, theme: Theme, lines: MissionLines, setting: Setting): Layout {
  const { t, scenario, width, height } = context;
  const scissors = new Scissors(setting.kept);
  const words = { over: gameWords(context), title: context.title, under: termsOf(context) };
  const head = banner(
    theme,
    { ...words, size: 10.5 / setting.type, fill: theme.deep, margin: MARGIN / setting.type },
    width,
  );

  const armed = scenario.sides.filter(({ id }) => scenario.units.some(({ side }) => side === id));
  const sides = armed
    .toSorted((a, b) => Number(!!a.neutral) - Number(!!b.neutral))
    .slice(0, scissors.count(MOST.sides, 3));
  scissors.used ||= sides.length < armed.length;
  const across = playingSides({ sides }).length % 3 === 0 || sides.length > 4 ? 3 : 2;
  const troops = sides.map((side) => troopsOf(context, side, scissors.count(MOST.troops, 3)));
  const lists = sides.flatMap((side, index) =>
    together(forceList(context, side, troops[index]!, columnWidth(width, across), !!setting.detailed)),
  );
  const foot = [
    ...(lists.length ? [inColumns(lists, width, across)] : []),
    ...wonPanel(context, theme, lines.won, scissors),
  ];

  const count = width > THREE_COLUMNS_FROM ? 3 : 2;
  const column = columnWidth(width, count);
  const story = scissors.text(scenario.briefing, MOST.story);
  const specialRules = scissors.text(scenario.specialRules, MOST.rules);
  const [rules, reserves] = [scissors.list(lines.rules, MOST.rules), scissors.list(lines.reserves, MOST.rules)];
  const textIn = (room: number): Block[] => [
    ...openedStory(theme, story, room),
    ...ruledSection(
      theme,
      t(mapText.specialRules),
      [...prose(specialRules, room), ...lineList(context, rules, room)],
      room,
    ),
    ...ruledSection(theme, t(sideText.reserves), lineList(context, reserves, room), room),
  ];
  const flowed = textIn(column);

  const table = wholeTable(scenario);
  const viewIn = (room: number, tall: number): View => viewWithin(table, room - GRID_BORDER - 1, Math.max(tall, 20));
  const alone = viewIn(width, height * TALLEST_MAP);
  const keyFor = (view: View): Block[] => mapKey(context, view, width, scissors.count(16, 3));
  const keyHeight = heightOf(keyFor(alone)) + 1.5;
  /** The map takes the height that the rest leaves, with the text either under it or `aside`. */
  const arranged = (aside: boolean): Layout => {
    const asideWidth = aside ? width * ASIDE : 0;
    const under = aside ? [] : flowed;
    const rest = [...(under.length ? [inColumns(under, width, count)] : []), ...foot];
    const room = height - heightOf([head, ...rest].map((block) => ({ ...block, gap: GAP }))) - GAP - keyHeight;
    const view = viewIn(width - asideWidth - (aside ? 5 : 0), room - GRID_BORDER - 1);
    const mapWidth = frameOf(view).width + GRID_BORDER + 1;
    const map = keyedMap(context, scenario, view, aside ? mapWidth : width, troops.flat());
    const told = aside ? textIn(width - mapWidth - 5) : [];
    const top = beside([0, [map]], [mapWidth + 5, told.length ? [{ height: 2, draw: () => '' }, ...told] : []]);
    const withKey = (): Block[] => [top, ...keyFor(view).map((row) => ({ ...row, gap: 1.4 }))];
    const picture = { height: top.height + keyHeight, draw: () => drawStack(withKey()) };
    return {
      blocks: [head, picture, ...rest],
      map: top.height > room ? 0 : view.scale / alone.scale,
      isCut: scissors.used,
    };
  };
  const isTall = frameOf(alone).width < 0.85 * width;
  return [arranged(false), ...(isTall && flowed.length ? [arranged(true)] : [])].sort((a, b) => b.map - a.map)[0]!;
}

/** One page to post or hand round: the title, the map, the story, the forces and how it is won. It holds no secret. */
export function layOutHandout(whole: Scenario, request: SheetRequest): Booklet {
  const theme = themeOf(whole, request.colour ?? true);
  const paper = paperSize(request.paper);
  // On A3 it is the same page, larger.
  const zoom = request.paper === 'A3' ? Math.SQRT2 : 1;
  const pageAt = (type: number): Size => ({ width: paper.width / zoom / type, height: paper.height / zoom / type });
  const base = contextOf(whole, request, { body: pageAt(1) }, theme.palette);
  const lines = missionLines(base);
  const set = (setting: Setting): Layout & { context: SheetContext; setting: Setting } => {
    const { width, height } = pageAt(setting.type);
    const [sides, ends] = [(2 * MARGIN) / setting.type, (MARGIN + FOOT) / setting.type];
    const context = { ...base, width: width - sides, height: height - ends };
    return { ...layoutOf(context, theme, lines, setting), context, setting };
  };
  let chosen = set(SETTINGS[0]!);
  for (const setting of SETTINGS.slice(1)) if (chosen.map < chosen.setting.map) chosen = set(setting);

  const { blocks, context, setting, isCut } = chosen;
  const { t, width, height } = context;
  const spare = height - blocks.reduce((sum, block) => sum + block.height, 0);
  const gap = Math.min(MOST_GAP, spare / (blocks.length - 1));
  const margin = MARGIN / setting.type;
  const foot = margin + height + 4.6 / setting.type;
  const made = `Parapet · ${longDate(request.date, request.language)}`;
  const draw = (): string => {
    const body = drawStack(
      blocks.map((block, index) => ({ ...block, gap: index === 1 ? Math.min(gap, GAP) : gap })),
      [margin, margin],
    );
    const remark = isCut
      ? text([margin, foot], abridge(t(handoutText.shortened), width / 2, STYLE.note), STYLE.note)
      : '';
    return pageSvg(
      paper,
      pageAt(setting.type),
      theme.paper,
      body + remark + text([margin + width, foot], made, STYLE.note, 'end'),
    );
  };
  return {
    title: base.title,
    paper: request.paper,
    landscape: false,
    pages: [{ caption: t(handoutText.handout), draw }],
  };
}
