import { mix, sideColour } from '../../drawing/palette';
import { say, type Wording } from '../../locale/phrase';
import { handoutText } from '../../locale/sheets/handout';
import { missionSheetText } from '../../locale/sheets/mission';
import { sheetFaultText } from '../../locale/sheets/page';
import { mapText, sideText } from '../../locale/sheets/setup';
import { nameOf } from '../../scenario/accessors';
import { playingSides } from '../../scenario/mission';
import { withoutSecrets } from '../../scenario/objectives';
import type { Scenario, Side } from '../../scenario/types';
import { contextOf, type SheetContext } from '../contents/context';
import { GRID_BORDER } from '../map/border';
import { viewWithin } from '../map/plan';
import { wholeTable } from '../map/squares';
import { drawStack, heightOf, magnified, note, prose, type Block } from '../page/blocks';
import { pageSvg, type Booklet } from '../page/booklet';
import { Flow, type FlowedPage } from '../page/flow';
import { moved, rectangle } from '../page/ink';
import { paperSize } from '../page/paper';
import { SheetError, type SheetRequest } from '../page/request';
import { abridge, bold, STYLE, text } from '../page/text';
import { squadCards } from '../scenario/cards';
import { rosterNote } from '../scenario/forces';
import { choiceBoxes, lineList, missionLines } from '../scenario/mission';
import { secretPlaces } from '../scenario/places';
import { holdsSecrets, strengthOf } from '../scenario/sideSheet';
import { partyBadge, startingParties, startPassages } from '../scenario/starts';
import { objectivesBySide, termsOf } from '../scenario/story';
import { forceList, troopsOf } from './forces';
import { keyedMap, mapKey } from './keyedMap';
import { statList } from './statList';
import { openedStory } from './story';
import { banner, ruledSection, themeOf, type Theme } from './theme';

const PAPER = paperSize('phone');
const MARGIN = 5;
const FOOT = 5;
/** The sizes of the type, as shares of the usual. A smaller one is taken only if it saves a page. */
const TYPES = [0.96, 0.88];
/** The map is drawn larger and reduced, since a phone can zoom in on its labels but not take them off it. */
const MAP_REDUCTION = 0.72;
const MAP_OUTDENT = 3;
const MOST_ENEMY_TROOPS = 12;

function mapBlocks(context: SheetContext, known: Scenario, side: Side): Block[] {
  const width = (context.width + 2 * MAP_OUTDENT) / MAP_REDUCTION;
  const view = viewWithin(wholeTable(known), width - GRID_BORDER - 1, (0.55 * context.height) / MAP_REDUCTION);
  const own = context.figures.filter(({ unit }) => unit.side === side.id);
  const parties = startingParties(context, own).map((figures) => ({ figures, badge: partyBadge(context, figures) }));
  const others = known.sides.filter(({ id }) => id !== side.id);
  const troops = [...parties, ...others.flatMap((other) => troopsOf(context, other, MOST_ENEMY_TROOPS))];
  const reduced = (blocks: Block[], x: number): Block => ({
    height: heightOf(blocks) * MAP_REDUCTION,
    gap: 1,
    draw: () => moved([x, 0], magnified({ width, height: 0, svg: drawStack(blocks) }, MAP_REDUCTION).svg),
  });
  return [
    reduced([keyedMap(context, known, view, width, troops)], -MAP_OUTDENT),
    ...mapKey(context, view, context.width / MAP_REDUCTION).map((row) => reduced([row], 0)),
  ];
}

function blocksFor(context: SheetContext, theme: Theme, known: Scenario, side: Side, fill: string): Block[] {
  const { t, width } = context;
  const part = (title: Wording, ...blocks: (readonly Block[])[]): Block[] =>
    ruledSection(theme, t(title), blocks.flat(), width);
  const { won, reserves, rules } = missionLines(context, known);
  const figures = context.figures.filter(({ unit }) => unit.side === side.id);
  const choices = known.choices.filter((choice) => choice.side === side.id);
  const others = known.sides.filter(({ id }) => id !== side.id && known.units.some((unit) => unit.side === id));
  const words = { over: context.title, title: nameOf(side), under: strengthOf(context, side) };
  return [
    banner(theme, { ...words, size: 8, fill, margin: MARGIN }, width),
    ...mapBlocks(context, known, side),
    ...note(termsOf(context), width),
    ...part(
      missionSheetText.won,
      lineList(context, won, width),
      objectivesBySide(context, known),
      secretPlaces(context, known, width),
    ),
    ...part(missionSheetText.choice, choiceBoxes(context, choices, width, t(missionSheetText.tell))),
    ...part(missionSheetText.ownBriefing, prose(side.briefing ?? '', width)),
    ...part(mapText.briefing, openedStory(theme, known.briefing ?? '', width)),
    ...part(sideText.reserves, lineList(context, reserves, width)),
    ...part(mapText.specialRules, prose(known.specialRules ?? '', width), lineList(context, rules, width)),
    ...part(
      sideText.roster,
      squadCards(
        context,
        figures.filter(({ profile }) => profile.card),
        figures,
        theme.tint,
      ),
      statList(
        context,
        figures.filter(({ profile }) => !profile.card),
        figures,
        theme.tint,
      ),
      rosterNote(context, figures),
    ),
    ...part(
      sideText.deployment,
      ...(figures.length ? startPassages(context, figures).map(({ blocks }) => blocks) : []),
    ),
    ...part(
      handoutText.others,
      ...others.map((other) => forceList(context, other, troopsOf(context, other, MOST_ENEMY_TROOPS), width, false)),
    ),
  ];
}

function pagesFor(base: SheetContext, theme: Theme, whole: Scenario, side: Side, type: number): FlowedPage[] {
  const page = { width: PAPER.width / type, height: PAPER.height / type };
  const width = page.width - 2 * MARGIN;
  const context = { ...base, width, column: width, height: page.height - 2 * MARGIN - FOOT };
  const { t } = context;
  const known = withoutSecrets(whole, side.id);
  const fill = theme.palette.paper ? theme.deep : mix(sideColour(whole, side.id, theme.palette), '#000000', 0.42);
  const flow = new Flow(context);
  flow.add(nameOf(side), [{ blocks: blocksFor(context, { ...theme, deep: fill }, known, side, fill) }]);
  const whose = [bold(abridge(nameOf(side), 0.3 * width, STYLE.strong))];
  const about = abridge(holdsSecrets(known, side) ? t(handoutText.private) : context.title, 0.5 * width, STYLE.note);
  return flow.pages.map(({ caption, draw }, index, pages) => {
    const foot = page.height - 4;
    const folio = t(handoutText.folio, { page: index + 1, pages: pages.length });
    const parts = (): string[] => [
      index ? rectangle({ x: 0, y: 0, width: page.width, height: 1.6 }, { fill }) : '',
      moved([MARGIN, MARGIN], draw()),
      text([MARGIN, foot], [...whose, { text: ` · ${about}` }], STYLE.note),
      text([MARGIN + width, foot], folio, STYLE.note, 'end'),
    ];
    return { caption, draw: () => pageSvg(PAPER, page, theme.paper, parts().join('')) };
  });
}

/** All that a side needs, on pages of a phone's shape. Each side's pages hold only its own secrets. */
export function layOutPhone(whole: Scenario, request: SheetRequest, sides: Side[]): Booklet {
  if (request.side !== undefined && sides[0]!.neutral)
    throw new SheetError(say(handoutText.neutralPhone, { side: nameOf(sides[0]!) }));
  if (!sides.length) throw new SheetError(say(sheetFaultText.noSides));
  const theme = themeOf(whole, request.colour ?? true);
  const context = contextOf(whole, request, { body: PAPER }, theme.palette);
  const pages = playingSides({ sides }).flatMap(
    (side) => TYPES.map((type) => pagesFor(context, theme, whole, side, type)).sort((a, b) => a.length - b.length)[0]!,
  );
  return { title: context.title, paper: 'phone', landscape: false, pages };
}
