import { boxOf } from '../../geometry/box';
import { say, type Phrase } from '../../locale/phrase';
import { missionSheetText as words } from '../../locale/sheets/mission';
import { nameOf } from '../../scenario/accessors';
import { withId } from '../../scenario/lists';
import { countedNames } from '../../scenario/objectives';
import type { Choice, Scenario, Zone } from '../../scenario/types';
import { howItIsWon, otherMissionRules, whenReservesCome } from '../../scenario/wording/mission';
import { quoted, sideWord } from '../../scenario/wording/subjects';
import { triggerWords } from '../../scenario/wording/triggers';
import { groupsOf, pieceName, type SheetContext } from '../contents/context';
import { squaresOf } from '../map/squares';
import { bulleted, glued, note, paragraph, spaced, wholeIfShort, type Block, type Glyph } from '../page/blocks';
import { INK, polygon } from '../page/ink';
import { TICK_BOX } from '../page/table';
import { quiet, STYLE, type Run } from '../page/text';

export interface MissionLine {
  text: string;
  /** The name of the only side that knows it. */
  secretOf?: string;
}
export type MissionLines = Record<'won' | 'reserves' | 'rules', MissionLine[]>;

const zonesOf = (scenario: Scenario, { zones }: Choice): Zone[] =>
  zones.flatMap((id) => withId(scenario.zones, id) ?? []);

/** What the map and the rosters cannot show of neutrals, choices, sheltered units and gates. */
function standingRules(context: SheetContext): Phrase[] {
  const { scenario, pieces, figures } = context;
  const sheltered = scenario.units.filter((unit) => unit.sheltered).map(({ id }) => id);
  const isByCards = figures.every(({ profile }) => profile.card);
  const breakable = pieces.flatMap((piece) =>
    piece.members.flatMap((member) =>
      member.kind !== 'ladder' && member.health
        ? { name: pieceName(context, piece), health: member.health, defence: (!isByCards && member.defence) || 'none' }
        : [],
    ),
  );
  return [
    ...scenario.choices
      .filter(({ zones }) => zones.length)
      .map((choice) =>
        say(words.chooses, {
          side: sideWord(scenario, choice.side),
          zones: zonesOf(scenario, choice).map((zone) => quoted(nameOf(zone))),
        }),
      ),
    ...scenario.sides.filter(({ neutral }) => neutral).map((side) => say(words.neutralSide, { side: nameOf(side) })),
    ...(sheltered.length ? [say(words.shelteredUnits, { names: countedNames(scenario, sheltered) })] : []),
    ...groupsOf(breakable, ({ health, defence }) => `${health} ${defence}`).map((same) =>
      say(words.breakable, { ...same[0]!, names: [...new Set(same.map(({ name }) => name))].map(quoted) }),
    ),
  ];
}

/** A mission in words, as the reader of `known` may know it. */
export function missionLines(context: SheetContext, known = context.scenario): MissionLines {
  const { t } = context;
  const owners = new Map(
    known.triggers.flatMap((trigger) =>
      trigger.secret === undefined ? [] : [[t(triggerWords(known, trigger)), sideWord(known, trigger.secret)] as const],
    ),
  );
  // Several triggers often share one text of the designer's.
  const linesOf = (phrases: readonly Phrase[]): MissionLine[] =>
    [...new Set(phrases.map((phrase) => t(phrase)))].map((text) => ({ text, secretOf: owners.get(text) }));
  return {
    won: linesOf(howItIsWon(known)),
    reserves: linesOf(whenReservesCome(known)),
    rules: linesOf([...otherMissionRules(known), ...standingRules(context)]),
  };
}

const DIAMOND = 0.85;
const BULLET: Glyph = {
  width: 2 * DIAMOND,
  height: 2 * DIAMOND,
  svg: polygon(
    [
      [0, -DIAMOND],
      [DIAMOND, 0],
      [0, DIAMOND],
      [-DIAMOND, 0],
    ],
    { fill: INK.black },
  ),
};

/** A secret is marked as one, and for the umpire says whose it is. */
export function lineList(context: SheetContext, lines: readonly MissionLine[], width: number, whose = false): Block[] {
  const mark = (side: string): Run => ({
    text: `${context.t(whose ? words.secretOf : words.secret, { side })} `,
    font: 'serifBold',
  });
  return lines.flatMap(({ text, secretOf }) =>
    bulleted(BULLET, [...(secretOf === undefined ? [] : [mark(secretOf)]), { text }], width, STYLE.body, 3.6),
  );
}

/** Each choice with a box for each of its zones, over a word on `how` to make it. */
export const choiceBoxes = (context: SheetContext, choices: readonly Choice[], width: number, how?: string): Block[] =>
  choices.flatMap((choice) => {
    const { scenario } = context;
    const boxes = zonesOf(scenario, choice).flatMap((zone) => {
      const name = [{ text: `${nameOf(zone)} ` }, quiet(squaresOf(scenario, boxOf(zone.outline)))];
      return bulleted(TICK_BOX, name, width, STYLE.plain, 5);
    });
    const title = how ? choice.name : [sideWord(scenario, choice.side), choice.name].filter(Boolean).join(': ');
    const head = title ? glued(paragraph(title, width, STYLE.strong)) : [];
    return boxes.length ? spaced(1.5, wholeIfShort([...head, ...boxes, ...(how ? note(how, width) : [])])) : [];
  });
