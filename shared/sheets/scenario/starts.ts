import { missionSheetText } from '../../locale/sheets/mission';
import { placingText, sideText } from '../../locale/sheets/setup';
import { flightText, stanceText } from '../../locale/terms';
import { nameOf } from '../../scenario/accessors';
import { withId } from '../../scenario/lists';
import type { Unit } from '../../scenario/types';
import { figureBadge } from '../contents/badges';
import { groupsOf, numberList, type Figure, type SheetContext } from '../contents/context';
import { middleOf, partiesOf, rankPitch } from '../contents/parties';
import { note, type Glyph } from '../page/blocks';
import type { Translator } from '../page/booklet';
import type { Passage } from '../page/flow';
import { table, type Column, type Row } from '../page/table';
import { bold, quiet } from '../page/text';
import { angleText, tapeCells } from './places';

/** When a reserve comes; nothing for a unit that starts on the table. */
export const reserveWords = ({ t }: Translator, { arrives, reserve }: Unit): string =>
  arrives ? t(sideText.reserve, { turn: arrives }) : reserve ? t(missionSheetText.inReserve) : '';

function poseWords(context: SheetContext, unit: Unit): string[] {
  const { t } = context;
  const { elevation, flight = 'ground', stance = 'standing' } = unit;
  return [
    elevation ? t(placingText.raisedBy, { height: elevation }) : '',
    flight === 'ground' ? '' : t(flightText[flight]).toLowerCase(),
    stance === 'standing' ? '' : t(stanceText[stance]).toLowerCase(),
    reserveWords(context, unit),
  ].filter(Boolean);
}

/** One badge can name only a run of numbers. */
export const runsOf = (party: readonly Figure[]): Figure[][] =>
  groupsOf(party, (one) => one.number - party.indexOf(one));

export const partyBadge = ({ scenario, palette }: SheetContext, party: readonly Figure[]): Glyph =>
  figureBadge(scenario, party[0]!.unit.side, numberList(party.map(({ number }) => number)), palette);

/** A lone figure, or the men of a squad by their middle. */
function startRow(context: SheetContext, party: readonly Figure[]): Row {
  const { t, scenario } = context;
  const { unit, name, badge } = party[0]!;
  const [facing, ...otherFacings] = new Set(party.map((one) => angleText(one.unit.facing ?? 0)));
  const place = [...tapeCells(context, middleOf(party)), otherFacings.length ? '–' : facing!];
  const pose = poseWords(context, unit);
  if (party.length === 1) return [{ glyphs: [badge] }, [{ text: `${name} ` }, quiet(pose.join(', '))], ...place];
  const pitch = rankPitch(party);
  const order = pitch === undefined ? t(sideText.asOnMap) : t(sideText.inRank, { pitch });
  return [
    { glyphs: [partyBadge(context, party)] },
    [bold(`${nameOf(withId(scenario.squads, unit.squad)!)} `), quiet([order, ...pose].join(', '))],
    ...place,
  ];
}

/** Lone figures, and the men of each squad who stand together on one floor. */
export function startingParties(context: SheetContext, figures: readonly Figure[]): Figure[][] {
  const alike = groupsOf(figures, ({ unit }) =>
    unit.squad === undefined ? unit : JSON.stringify([unit.side, unit.squad, poseWords(context, unit)]),
  );
  return alike
    .flatMap(partiesOf)
    .flatMap(runsOf)
    .sort((a, b) => figures.indexOf(a[0]!) - figures.indexOf(b[0]!));
}

/** Where figures start, a line for each party. */
export function startPassages(context: SheetContext, figures: readonly Figure[]): Passage[] {
  const { t } = context;
  const columns: Column[] = [
    { align: 'middle' },
    { head: t(sideText.unit), grow: 1 },
    { head: t(placingText.fromEdges) },
    {},
    { head: t(sideText.facing), align: 'end' },
  ];
  const parties = startingParties(context, figures);
  const rows = parties.map((party) => startRow(context, party));
  return [
    { blocks: table(columns, rows, context.column), columns: 2 },
    { blocks: parties.length < figures.length ? note(t(sideText.bySquad), context.width) : [] },
  ];
}
