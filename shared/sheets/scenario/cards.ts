import { costOf } from '../../box/roster';
import { cardText } from '../../locale/army';
import { cardHeadText, cardSheetText } from '../../locale/sheets/cards';
import { nameOf } from '../../scenario/accessors';
import { writeCardNumber, type CardNumber } from '../../scenario/cardNotation';
import { withId } from '../../scenario/lists';
import { groupsOf, type Figure, type SheetContext } from '../contents/context';
import { spaced, wholeIfShort, type Block, type Glyph } from '../page/blocks';
import { INK } from '../page/ink';
import { table, type Column, type Row } from '../page/table';
import { alikeFigures, rosterName, unitRemarks, woundBoxes } from './roster';

/** The widths of the columns are fixed, in mm, so that the cards on a page line up. */
const NUMBERS: Record<CardNumber, number> = { manoeuvre: 8.4, melee: 8, shooting: 6.6, armour: 7.2 };
const LIVES_IN_A_ROW = 3;
/** A longer permit than the club's letter or two goes under the row. */
const SHORT_PERMIT = 3;

function numberOf({ language }: SheetContext, { profile, traits }: Figure, stat: CardNumber): string {
  const isBarred = (stat === 'manoeuvre' && traits.moves !== 'steps') || (stat === 'melee' && !traits.engages);
  const value = stat === 'manoeuvre' ? profile.manoeuvre : profile.card![stat];
  return (isBarred ? '-' : writeCardNumber(stat, value, language)).replace('-', '–');
}

const permitOf = ({ profile }: Figure): string => profile.card!.permit?.trim() ?? '';

function abilitiesOf(context: SheetContext, figure: Figure): string {
  const { t } = context;
  const { fire, roar, gun, abilities } = figure.profile.card!;
  return [
    fire && t(cardText.fire),
    roar && t(cardText.roar),
    gun && t(cardSheetText.gun, { ...gun, crew: gun.crew ?? 0 }),
    permitOf(figure).length > SHORT_PERMIT && `${t(cardText.permit)}: ${permitOf(figure)}`,
    abilities?.trim(),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A card for each squad and one for the other figures, a column wide, with a row for each man. */
export function squadCards(
  context: SheetContext,
  figures: readonly Figure[],
  all: readonly Figure[],
  tint: string = INK.tint,
): Block[] {
  const { t, cm, scenario, column } = context;
  const stats = Object.keys(NUMBERS) as CardNumber[];
  const shortPermit = (figure: Figure): string => (permitOf(figure).length > SHORT_PERMIT ? '' : permitOf(figure));
  const hasPermits = figures.some(shortPermit);
  const isPriced = figures.some(({ profile }) => profile.points !== undefined);
  const cost = (some: readonly Figure[]): string =>
    cm(
      costOf(
        scenario,
        some.map(({ unit }) => unit),
      ),
    );
  const boxesOf = (figure: Figure): Glyph[] => woundBoxes(figure, LIVES_IN_A_ROW);
  const livesWidth = figures.reduce((most, figure) => Math.max(most, boxesOf(figure)[0]!.width + 2.1), 10);

  return groupsOf(figures, ({ unit }) => unit.squad).flatMap((men) => {
    const squad = withId(scenario.squads, men[0]!.unit.squad);
    const title = squad ? nameOf(squad) : t(cardSheetText.loose);
    const remarksOn = ({ unit }: Figure): string => unitRemarks(context, unit).join(' · ');
    const common = men.every((man) => remarksOn(man) === remarksOn(men[0]!)) ? remarksOn(men[0]!) : '';
    const columns: Column[] = [
      { width: livesWidth },
      { head: [title, isPriced && cost(men), common].filter(Boolean).join(' · '), grow: 1, isTitle: true },
      ...stats.map((stat): Column => ({ head: t(cardHeadText[stat]), align: 'middle', width: NUMBERS[stat] })),
      ...(hasPermits ? [{ head: t(cardHeadText.permit), align: 'middle', width: 7.4 } as const] : []),
      ...(isPriced ? [{ head: t(cardHeadText.points), align: 'end', width: 8.2 } as const] : []),
    ];
    const rows = alikeFigures(men).flatMap((same): Row[] => {
      const first = same[0]!;
      const abilities = [abilitiesOf(context, first), common ? '' : remarksOn(first)].filter(Boolean).join(' · ');
      const row = [
        { glyphs: same.flatMap(boxesOf) },
        rosterName(same, all),
        ...stats.map((stat) => numberOf(context, first, stat)),
        ...(hasPermits ? [shortPermit(first) || '–'] : []),
        cost(same),
      ];
      return abilities ? [row, { under: abilities }] : [row];
    });
    return spaced(2, wholeIfShort(table(columns, rows, column, tint)));
  });
}
