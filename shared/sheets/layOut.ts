import { say } from '../locale/phrase';
import { pageText, partText, sheetFaultText } from '../locale/sheets/page';
import { sideText } from '../locale/sheets/setup';
import { worldOf } from '../rules/ruleSets';
import { nameOf } from '../scenario/accessors';
import { playingSides } from '../scenario/mission';
import type { Scenario, Side } from '../scenario/types';
import { contextOf, type SheetContext } from './contents/context';
import { layOutHandout } from './handout/handout';
import { layOutPhone } from './handout/phone';
import { bind, readingFormat, flowFor, type Booklet } from './page/booklet';
import { note } from './page/blocks';
import { type Passage } from './page/flow';
import { fitsPage, onOnePage, squeezed } from './page/onePage';
import { DEFAULT_PARTS, SheetError, type SheetRequest } from './page/request';
import { placingSheet } from './scenario/placing';
import { referenceSheet } from './scenario/reference';
import { sideSheet, umpireSheet } from './scenario/sideSheet';
import { storySheet } from './scenario/story';
import { layOutAids } from './truesize/aids';
import { layOutTiles } from './truesize/tiles';

/** The side that a request names, by its id or its name, or else all of them. */
function sidesFor({ sides }: Scenario, wanted: string | undefined): Side[] {
  if (wanted === undefined) return sides;
  const side = sides.find(({ id }) => id === wanted) ?? sides.find(({ name }) => name === wanted);
  if (side) return [side];
  const fault = sides.length ? sheetFaultText.unknownSide : sheetFaultText.noSides;
  throw new SheetError(say(fault, { side: wanted, sides: sides.map(({ id }) => id) }));
}

function layOutScenario(scenario: Scenario, request: SheetRequest, sides: Side[]): Booklet {
  const { parts = DEFAULT_PARTS } = request;
  const format = readingFormat(request.paper);
  const context = contextOf(scenario, request, format);
  const world = worldOf(context.scenario);
  const flow = flowFor(format);
  /** A sheet for everyone shares the page in hand if all of it fits there. */
  const addOpen = (caption: string, passages: Passage[]): void => {
    if (!flow.fits(passages)) flow.endPage();
    flow.add(caption, passages);
  };
  /** A private sheet starts a new leaf, so that two-sided printing puts nothing else on its back. */
  const addPrivate = (caption: string, passages: Passage[]): void => {
    flow.endPage();
    if (flow.pages.length % 2)
      flow.add(context.t(pageText.blank), [{ blocks: note(context.t(pageText.whyBlank), context.width) }]);
    flow.endPage();
    flow.add(caption, passages);
  };

  const story = parts.includes('map') ? storySheet(context, world, request.takeoffMap) : undefined;
  if (story) addOpen(context.t(partText.map), story.passages);
  const placingOf = (sized: SheetContext, titled = true): Passage[] => placingSheet(sized, !story?.hasPlaces, titled);
  const placing = parts.includes('placing') ? placingOf(context) : [];
  const reference = parts.includes('reference') ? referenceSheet(context, world) : [];
  // Two half-empty pages are better as one, and keep a game of two sides to four pages in all.
  const wasteful = placing.length && reference.length && !fitsPage(context, [...placing, ...reference]);
  const both = wasteful && squeezed(context, (wider) => [...placingOf(wider, false), ...referenceSheet(wider, world)]);
  if (both) addOpen([partText.placing, partText.reference].map((part) => context.t(part)).join(' · '), both);
  else {
    addOpen(context.t(partText.placing), placing);
    addOpen(context.t(partText.reference), reference);
  }
  for (const side of parts.includes('sides') ? playingSides({ sides }) : []) {
    addPrivate(context.t(sideText.sheet, { side: nameOf(side) }), sideSheet(context, scenario, side));
  }
  if (parts.includes('umpire') && request.side === undefined)
    addPrivate(
      context.t(partText.umpire),
      onOnePage(context, (page) => umpireSheet(page, scenario)),
    );
  return bind(context.title, flow.pages, format, request);
}

const LAYOUTS = {
  scenario: layOutScenario,
  handout: layOutHandout,
  phone: layOutPhone,
  tiles: layOutTiles,
  aids: layOutAids,
};

/** Lays out the pages that a request asks for, or throws a `SheetError` that says why it cannot. */
export function layOutSheets(scenario: Scenario, request: SheetRequest): Booklet {
  const booklet = LAYOUTS[request.sheet](scenario, request, sidesFor(scenario, request.side));
  if (!booklet.pages.length) throw new SheetError(say(sheetFaultText.nothing));
  return booklet;
}
