import { aidText } from '../../locale/sheets/page';
import { cutoutText } from '../../locale/sheets/trueSize';
import { nameOf, optionsOf } from '../../scenario/accessors';
import type { Scenario, Side } from '../../scenario/types';
import { groupsOf, openBook, type Book } from '../book';
import { bind, flowFor, trueSizeFormat, type Booklet } from '../booklet';
import { discsOf } from '../discs';
import { glued, heading, note, type Block } from '../page/blocks';
import { AIDS, type Aid, type SheetRequest } from '../request';
import { shelved, type Cutout } from './cutouts';
import { checkPageCount } from './joins';
import { stepRuler } from './ruler';
import { standin } from './standins';
import { altitudeMarkers, gauges, sweepTemplate } from './templates';

const aid = (book: Book, title: string, how: string, cutouts: readonly Cutout[]): Block[] =>
  cutouts.length ? [...heading(title, book.width), ...glued(note(how, book.width)), ...shelved(book, cutouts)] : [];

function sweepTemplates(book: Book): Block[] {
  const dragons = [...new Set(book.figures.map(({ profile }) => profile))].filter(({ kind }) => kind === 'dragon');
  return groupsOf(dragons, (profile) => JSON.stringify(discsOf(book, profile))).flatMap((alike) =>
    aid(book, book.t(cutoutText.sweep, { name: alike.map(nameOf) }), book.t(cutoutText.sweepHow), [
      sweepTemplate(book, alike[0]!),
    ]),
  );
}

const BLOCKS: Record<Aid, (book: Book) => Block[]> = {
  ruler: (book) =>
    aid(
      book,
      book.t(cutoutText.ruler, { step: optionsOf(book.scenario).stepLength }),
      book.t(cutoutText.rulerHow),
      stepRuler(book),
    ),
  gauge: (book) => aid(book, book.t(aidText.gauge), book.t(cutoutText.gaugeHow), gauges(book)),
  markers: (book) => aid(book, book.t(aidText.markers), book.t(cutoutText.markersHow), altitudeMarkers(book)),
  sweeps: sweepTemplates,
  standins: (book) => {
    const tallestFirst = book.figures.map((figure) => standin(book, figure)).sort((a, b) => b.height - a.height);
    return aid(book, book.t(aidText.standins), book.t(cutoutText.standinsHow), tallestFirst);
  },
};

/** Things to cut out at true size; markers, templates and stand-ins only for the figures of `sides`. */
export function layOutAids(scenario: Scenario, request: SheetRequest, sides: readonly Side[]): Booklet {
  const { aids = AIDS } = request;
  const format = trueSizeFormat(request.paper);
  const whole = openBook(scenario, request, format);
  const book = { ...whole, figures: whole.figures.filter(({ unit }) => sides.some(({ id }) => id === unit.side)) };
  const flow = flowFor(format);
  flow.add(
    book.t(cutoutText.aids),
    AIDS.filter((one) => aids.includes(one)).map((one) => ({ blocks: BLOCKS[one](book) })),
  );
  checkPageCount(flow.pages.length);
  return bind(book.title, flow.pages, format, request);
}
