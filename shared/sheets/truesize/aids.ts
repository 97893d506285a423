import { aidText } from '../../locale/sheets/page';
import { cutoutText } from '../../locale/sheets/trueSize';
import { nameOf, optionsOf } from '../../scenario/accessors';
import type { Scenario, Side } from '../../scenario/types';
import { discsOf, dragonsOf, groupsOf, profilesOf, contextOf, type SheetContext } from '../contents/context';
import { bind, flowFor, trueSizeFormat, type Booklet } from '../page/booklet';
import { glued, heading, note, type Block } from '../page/blocks';
import { AIDS, type Aid, type SheetRequest } from '../page/request';
import { inRows, type Cutout } from './cutouts';
import { checkPageCount } from './joins';
import { stepRuler } from './ruler';
import { standin } from './standins';
import { altitudeMarkers, gauges, sweepTemplate } from './templates';

const aid = (context: SheetContext, title: string, how: string, cutouts: readonly Cutout[]): Block[] =>
  cutouts.length
    ? [...heading(title, context.width), ...glued(note(how, context.width)), ...inRows(context, cutouts)]
    : [];

function sweepTemplates(context: SheetContext): Block[] {
  const dragons = profilesOf(dragonsOf(context));
  return groupsOf(dragons, (profile) => JSON.stringify(discsOf(context, profile))).flatMap((alike) =>
    aid(context, context.t(cutoutText.sweep, { name: alike.map(nameOf) }), context.t(cutoutText.sweepHow), [
      sweepTemplate(context, alike[0]!),
    ]),
  );
}

const BLOCKS: Record<Aid, (context: SheetContext) => Block[]> = {
  ruler: (context) =>
    aid(
      context,
      context.t(cutoutText.ruler, { step: optionsOf(context.scenario).stepLength }),
      context.t(cutoutText.rulerHow),
      stepRuler(context),
    ),
  gauge: (context) => aid(context, context.t(aidText.gauge), context.t(cutoutText.gaugeHow), gauges(context)),
  markers: (context) =>
    aid(context, context.t(aidText.markers), context.t(cutoutText.markersHow), altitudeMarkers(context)),
  sweeps: sweepTemplates,
  standins: (context) => {
    const tallestFirst = context.figures.map((figure) => standin(context, figure)).sort((a, b) => b.height - a.height);
    return aid(context, context.t(aidText.standins), context.t(cutoutText.standinsHow), tallestFirst);
  },
};

/** Things to cut out at true size; markers, templates and stand-ins only for the figures of `sides`. */
export function layOutAids(scenario: Scenario, request: SheetRequest, sides: readonly Side[]): Booklet {
  const { aids = AIDS } = request;
  const format = trueSizeFormat(request.paper);
  const whole = contextOf(scenario, request, format);
  const context = { ...whole, figures: whole.figures.filter(({ unit }) => sides.some(({ id }) => id === unit.side)) };
  const flow = flowFor(format);
  flow.add(
    context.t(cutoutText.aids),
    AIDS.filter((one) => aids.includes(one)).map((one) => ({ blocks: BLOCKS[one](context) })),
  );
  checkPageCount(flow.pages.length);
  return bind(context.title, flow.pages, format, request);
}
