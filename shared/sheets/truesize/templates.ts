import { drawFigure } from '../../drawing/figure';
import { PAPER } from '../../drawing/palette';
import { boxAround } from '../../geometry/box';
import { add, heading, scale, type Point } from '../../geometry/vector';
import { cutoutText } from '../../locale/sheets/trueSize';
import { amountText, flightText, shortStatText } from '../../locale/terms';
import { lowAltitude } from '../../table/altitude';
import { buildOf } from '../../table/figure';
import { flightNumbersOf, nameOf, optionsOf } from '../../scenario/accessors';
import type { Flight, Profile } from '../../scenario/types';
import { discsOf, type SheetContext } from '../contents/context';
import { drawShapes } from '../map/plan';
import { circle, INK, line, moved, pen, polygon, rectangle, strokes } from '../page/ink';
import { element } from '../../drawing/markup';
import { MM_PER_CM } from '../page/paper';
import { abridge, centredText, STYLE, textWidth, type TextStyle } from '../page/text';
import type { Cutout } from './cutouts';

const CUT = pen(0.3);
const LARGE: TextStyle = { font: 'sansBold', size: 4.6 };
const along = (degrees: number, length: number): Point => scale(heading(degrees), length);

const disc = (name: string, radius: number, draw: () => string): Cutout => ({
  name,
  width: 2 * radius,
  height: 2 * radius,
  draw: () => moved([radius, radius], draw() + circle([0, 0], radius, CUT)),
});

function degreeTicks(radius: number, to: number): string {
  const ticks = Array.from({ length: to / 5 + 1 }, (_, index) => [
    along(index * 5, radius),
    along(index * 5, radius - (index % 3 ? 1.6 : 3.2)),
  ]);
  return strokes(ticks, pen(0.15));
}

const sector = (radius: number, from: number, to: number): string =>
  `M0 0L${along(from, radius).join(' ')}A${radius} ${radius} 0 0 1 ${along(to, radius).join(' ')}Z`;

const arrow = (tip: Point, facing: number, size: number): string =>
  polygon([tip, add(tip, along(facing + 158, size)), add(tip, along(facing - 158, size))], { fill: INK.black });

/** A disc of the four arcs of Defence, and a quarter circle for a turn. */
export function gauges({ t }: SheetContext): Cutout[] {
  const radius = 36;
  const arcs = (['front', 'side', 'rear', 'side'] as const).map((arc, index) => {
    const [x, y] = along(index * 90, radius * 0.62);
    return (
      element('path', {
        d: sector(radius, index * 90 - 45, index * 90 + 45),
        ...pen(0.3),
        fill: arc === 'side' ? INK.tint : INK.white,
      }) +
      centredText([x, y - 2], t(cutoutText[arc]), LARGE) +
      centredText([x, y + 2.8], t(shortStatText[arc]), STYLE.plain)
    );
  });
  const pointer =
    line([0, 0], [0, -9], pen(0.7)) + arrow([0, -14], 0, 6) + circle([0, 0], 1, { ...pen(0.3), fill: INK.white });
  const reach = 2 * radius;
  const angles = [15, 30, 45, 60, 75].map(
    (degrees) =>
      line(along(degrees, 8), along(degrees, reach - 12), pen(0.12, INK.rule)) +
      centredText(along(degrees, reach - 7.5), `${degrees}°`, STYLE.plain),
  );
  const quarter =
    element('path', { d: sector(reach, 0, 90), ...CUT }) +
    degreeTicks(reach, 90) +
    angles.join('') +
    circle(along(45, 36), 11.5, { ...pen(0.15), fill: INK.white }) +
    centredText(add(along(45, 36), [0, -2.4]), t(cutoutText.turn), STYLE.strong) +
    centredText(add(along(45, 36), [0, 2.4]), '90°', LARGE);
  return [
    disc('', radius, () => arcs.join('') + degreeTicks(radius, 360) + pointer),
    { name: '', width: reach, height: reach, draw: () => moved([0, reach], quarter) },
  ];
}

const MARKER_RADIUS = 12.5;

/** Two markers for each dragon and each aircraft, with the height that they stand for. */
export function altitudeMarkers({ figures, scenario, t }: SheetContext): Cutout[] {
  const { aircraftAltitude } = optionsOf(scenario);
  return figures.flatMap(({ profile, traits: { flies }, badge }) => {
    const levels: Record<NonNullable<typeof flies>, [Flight, number][]> = {
      levels: [
        ['low', lowAltitude(profile)],
        ['high', flightNumbersOf(profile).highAltitude],
      ],
      course: [
        ['flying', aircraftAltitude],
        ['hovering', aircraftAltitude],
      ],
    };
    return (flies ? levels[flies] : []).map(([flight, height]) => {
      const signs = {
        high: arrow([-2.2, -10], 0, 5) + arrow([2.2, -10], 0, 5),
        hovering: circle([0, -7.4], 2.1, pen(0.8)),
      };
      return disc('', MARKER_RADIUS, () =>
        [
          circle([0, 0], MARKER_RADIUS, { fill: flight === 'high' || flight === 'hovering' ? INK.faint : INK.white }),
          flight === 'high' || flight === 'hovering' ? signs[flight] : arrow([0, -10], 0, 5),
          centredText([0, -2.2], t(flightText[flight]), STYLE.columnHead),
          centredText([0, 2.3], t(amountText.cm, { n: height }), LARGE),
          moved([0, 8], badge.svg),
        ].join(''),
      );
    });
  });
}

/** A figure from above at true size, centred on its axis. */
function figureFromAbove(profile: Profile): string {
  const reach = buildOf(profile).reach * 1.3;
  const shapes = drawFigure(profile, { at: [0, 0], colour: PAPER.table }, PAPER);
  return moved(
    [-reach * MM_PER_CM, -reach * MM_PER_CM],
    drawShapes({ area: boxAround([0, 0], reach), scale: MM_PER_CM }, shapes),
  );
}

/** The circles that a dragon sweeps, round its own figure, each with its heights. */
export function sweepTemplate(context: SheetContext, profile: Profile): Cutout {
  const discs = discsOf(context, profile);
  const radius = discs[0]!.reach * MM_PER_CM;
  return disc(nameOf(profile), radius, () => {
    const rings = discs.map(({ reach }, index) =>
      index ? circle([0, 0], reach * MM_PER_CM, pen(0.3, INK.black, '3 1.5')) : '',
    );
    // Each label has a line of its own, however close the circles are.
    let lowest = -Infinity;
    const labels = discs.map(({ name, reach, bottom, top }) => {
      lowest = Math.max(lowest + 5, -reach * MM_PER_CM + 7);
      const words = context.t(cutoutText.disc, { name: abridge(name, 30, STYLE.strong), reach, bottom, top });
      const width = textWidth(words, STYLE.strong) + 2;
      return (
        rectangle({ x: -width / 2, y: lowest - 2.2, width, height: 4.4 }, { fill: INK.white }) +
        centredText([0, lowest], words, STYLE.strong)
      );
    });
    const cross = [0, 90].map((degrees) => [along(degrees, 4), along(degrees, -4)]);
    const figure = element('g', { opacity: 0.5 }, figureFromAbove(profile));
    return figure + rings.join('') + degreeTicks(radius, 360) + strokes(cross, pen(0.3)) + labels.join('');
  });
}
