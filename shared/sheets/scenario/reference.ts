import type { Wording } from '../../locale/phrase';
import { optionArticles } from '../../locale/reference/options';
import { partText } from '../../locale/sheets/page';
import { referenceSheetText as words } from '../../locale/sheets/reference';
import { sideText } from '../../locale/sheets/setup';
import { amountText, flightText, unitKindText } from '../../locale/terms';
import { formatNumber } from '../../locale/translate';
import { lowAltitude } from '../../table/altitude';
import { traitsOf } from '../../rules/ruleSets';
import type { Traits } from '../../table/traits';
import type { World } from '../../table/world';
import { DEFAULT_FLIGHT, DEFAULT_OPTIONS, flightNumbersOf, nameOf } from '../../scenario/accessors';
import type { FlightNumbers, RuleOptions } from '../../scenario/types';
import { discsOf, dragonsOf, groupsOf, profilesOf, type SheetContext } from '../contents/context';
import { sheetHead, type Block } from '../page/blocks';
import { columnWidth, type Passage } from '../page/flow';
import { table, type Column, type Row } from '../page/table';
import { bold } from '../page/text';
import { cardReference } from './cardReference';
import { combatReference } from './combatReference';
import { CHANGED, HOUSE, markIfChanged, remark } from './marks';
import { placeRemarks, startRulings } from './rulingsAhead';
import { section } from './story';

const THREE_COLUMNS_FROM = 210;
const MOST_NAMED = 5;

const centred = (head: string): Column => ({ head, align: 'middle' });
const part = (context: SheetContext, title: string, blocks: readonly Block[]): Block[] =>
  section(title, blocks, context.column);

const anyone = ({ figures }: SheetContext, test: (traits: Traits) => boolean): boolean =>
  figures.some(({ traits }) => test(traits));

function stepsPart(context: SheetContext, { stepLength }: RuleOptions): Block[] {
  const { t, cm, column } = context;
  if (!anyone(context, ({ moves }) => moves === 'steps')) return [];
  const counts = dragonsOf(context).length ? [1, 2, 3, 4, 5, 6, 10, 15] : [1, 2, 3, 4, 5, 6];
  const columns = [{ head: t(words.steps) }, ...counts.map((n): Column => ({ ...centred(String(n)) }))];
  return part(context, t(words.steps) + markIfChanged(stepLength, DEFAULT_OPTIONS.stepLength), [
    ...table(columns, [[t(words.cm), ...counts.map((n) => cm(n * stepLength))]], column),
    ...remark(
      context,
      [t(words.walking), ...(anyone(context, ({ moves }) => !moves) ? [t(words.immobile) + HOUSE] : [])].join(' '),
    ),
  ]);
}

function flightParts(context: SheetContext, options: RuleOptions): Block[] {
  const { t, cm, column } = context;
  const dragons = groupsOf(profilesOf(dragonsOf(context)), (profile) =>
    JSON.stringify([profile.height, profile.baseRadius, profile.parts, flightNumbersOf(profile)]),
  );
  return dragons.flatMap((alike) => {
    const dragon = alike[0]!;
    const numbers = flightNumbersOf(dragon);
    const mark = (key: keyof FlightNumbers): string => markIfChanged(numbers[key], DEFAULT_FLIGHT[key]);
    const cost = (key: keyof FlightNumbers): string => numbers[key] + mark(key);
    const low = lowAltitude(dragon);
    const columns = [
      { head: t(words.level), grow: 1 },
      ...[words.height, words.clears, words.up, words.down].map((head) => centred(t(head))),
    ];
    const rows: Row[] = [
      [t(flightText.low), cm(low), cm(low), cost('groundToLow'), cost('lowToGround')],
      [
        t(flightText.high),
        cm(numbers.highAltitude) + mark('highAltitude'),
        t(words.anything),
        cost('lowToHigh'),
        cost('highToLow'),
      ],
    ];
    const title = (alone: Wording, named: Wording): string =>
      dragons.length > 1 ? t(named, { names: alike.map(nameOf) }) : t(alone);
    const allowance = t(words.allowance, { steps: t(amountText.steps, { n: numbers.steps }) + mark('steps') });
    const reaches = discsOf(context, dragon).map(({ name, reach, bottom, top }) =>
      t(words.reach, { name, reach, bottom, top }),
    );
    return [
      ...part(context, title(words.flight, words.flightOf), [
        ...table(columns, rows, column),
        ...remark(context, [allowance, ...(options.highFlightImmune ? [t(words.immune) + HOUSE] : [])].join(' ')),
        ...remark(context, [t(words.sweep), ...reaches].join(' ')),
      ]),
      ...part(context, title(words.ahead, words.aheadOf), placeRemarks(context, dragon)),
    ];
  });
}

function climbingPart(context: SheetContext): Block[] {
  const { t, cm, column } = context;
  const climbers = profilesOf(context.figures.filter(({ traits }) => traits.walks));
  const entries = climbers.map((profile) => {
    const { free, alone, greatest } = traitsOf(profile).rise;
    return {
      profile,
      cells: [cm(free), ...[alone, greatest].map((limit) => (limit > free ? cm(limit) : '–'))],
    };
  });
  const heads = anyone(context, ({ helps }) => helps) ? [words.free, words.forHalf, words.withHelp] : [words.upTo];
  const groups = groupsOf(entries, ({ cells }) => cells.join(' '));
  // A long list of names is the rest of the army.
  const [longest] = groups.toSorted((a, b) => b.length - a.length);
  const rest = longest && longest.length > MOST_NAMED ? longest : undefined;
  const rows = groups
    .sort((a, b) => Number(a === rest) - Number(b === rest))
    .map((same) => [
      same === rest
        ? t(groups.length > 1 ? words.others : words.everyone)
        : same.map(({ profile }) => nameOf(profile)).join(', '),
      ...same[0]!.cells,
    ]);
  const columns = [{ head: t(sideText.unit), grow: 1 }, ...heads.map((head) => centred(t(head)))];
  return part(context, t(words.climbing), rows.length ? table(columns, rows, column) : []);
}

function movementPart(context: SheetContext, options: RuleOptions): Block[] {
  const { t } = context;
  const mark = (key: keyof RuleOptions): string => markIfChanged(options[key], DEFAULT_OPTIONS[key]);
  const entries: [applies: (traits: Traits) => boolean, title: Wording, rule: string][] = [
    [
      ({ runs }) => runs,
      unitKindText.infantry,
      t(words.infantry, { engage: options.engageDistance, mark: mark('engageDistance') }),
    ],
    [({ walks, sidesteps }) => walks && !sidesteps, words.drivers, t(words.driving)],
    [({ walks, facesItsWay, sidesteps }) => walks && facesItsWay && sidesteps, unitKindText.walker, t(words.walker)],
    [
      ({ flies }) => flies === 'course',
      unitKindText.aircraft,
      t(words.aircraft, { altitude: options.aircraftAltitude, mark: mark('aircraftAltitude') }),
    ],
  ];
  const remarks = entries
    .filter(([applies]) => anyone(context, applies))
    .flatMap(([, title, rule]) => remark(context, [bold(`${t(title)}. `), { text: rule }]));
  return section(t(words.movement), remarks, context.column);
}

function changesPart(context: SheetContext, options: RuleOptions): Block[] {
  const { t, language } = context;
  const shown = (value: number | boolean): string =>
    typeof value === 'number' ? formatNumber(value, language) : t(value ? words.on : words.off);
  const changes = (Object.keys(optionArticles) as (keyof typeof optionArticles)[])
    .filter((key) => options[key] !== DEFAULT_OPTIONS[key])
    .flatMap((key) => {
      const change = t(words.change, { value: shown(options[key]), usual: shown(DEFAULT_OPTIONS[key]) });
      return remark(context, [bold(`${t(optionArticles[key].title)}: `), { text: `${change}.` }]);
    });
  return part(context, t(words.changed) + CHANGED, changes);
}

/** The rules that this game's figures need, in this game's numbers, and nothing else. */
export function referenceSheet(page: SheetContext, world: World): Passage[] {
  const columns = page.width > THREE_COLUMNS_FROM ? 3 : 2;
  const context = { ...page, column: columnWidth(page.width, columns) };
  const { options } = world;
  const profiles = profilesOf(context.figures);
  const blocks = [
    ...stepsPart(context, options),
    ...movementPart(context, options),
    ...climbingPart(context),
    ...flightParts(context, options),
    ...startRulings(context, world),
    ...(groupsOf(context.figures, ({ unit }) => unit.side).length > 1
      ? [
          ...cardReference(context, profiles, options),
          ...combatReference(
            context,
            profiles.filter(({ card }) => !card),
            options,
          ),
        ]
      : []),
    ...changesPart(context, options),
  ];
  return blocks.length
    ? [{ blocks: sheetHead(context.t(partText.reference), context.t(words.key), context.width) }, { blocks, columns }]
    : [];
}
