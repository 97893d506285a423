import { pathLength, withoutRepeats } from '../geometry/polygon';
import { add, lerp, normalize, scale, subtract, type Point } from '../geometry/vector';
import { amountText } from '../locale/terms';
import { translate } from '../locale/translate';
import type { Marker, Marking } from '../scenario/types';
import { ORDER, rankIn, type Batch, type Look } from './look';
import { mix } from './palette';
import { inward, pointAlong } from './patterns/edges';
import { dot, lines, polygon, polygons, text, type Shape } from './shapes';

/** Cuts a path's corners again and again, and keeps its ends. */
function curved(points: readonly Point[], rounds = points.length > 100 ? 0 : 3): readonly Point[] {
  if (!rounds) return points;
  const cut = points.slice(1).flatMap((to, index) => [0.25, 0.75].map((share) => lerp(points[index]!, to, share)));
  return curved([points[0]!, ...cut, points.at(-1)!], rounds - 1);
}

/** The line that a marking is drawn along. */
export const spineOf = ({ kind, points }: Marking): readonly Point[] =>
  kind === 'arrow' ? curved(withoutRepeats(points)) : withoutRepeats(points);

/** A campaign map's arrow, which swells toward its head. */
function arrow(points: readonly Point[], colour: string, { palette }: Look): Shape[] {
  const length = pathLength(points);
  const head = Math.min(4.2, length * 0.4);
  const spine = Array.from({ length: 33 }, (_, step) => pointAlong(points, ((length - head) * step) / 32));
  const tip = points.at(-1)!;
  const aside = (step: number, by: number): Point =>
    add(spine[step]!, scale(inward(spine[step]!, spine[step + 1] ?? tip), by * head));
  const flank = (side: number): Point[] => [
    ...spine.map((_, step) => aside(step, side * (0.05 + step * 0.0055))),
    aside(32, side * 0.55),
  ];
  const outline = [...flank(-1), tip, ...flank(1).reverse()];
  return [
    polygon(outline, {
      fill: colour,
      fillOpacity: palette.paper ? 0.5 : 0.82,
      stroke: palette.paper ? palette.ink : palette.halo,
      width: 1.2,
    }),
  ];
}

/** A draughtsman's dimension line, with a bar and a head at each end. */
function dimension(points: readonly Point[], { palette }: Look): Shape[] {
  const size = Math.min(1.3, pathLength(points) / 5);
  const ends = [points, points.toReversed()].map(([end, next]) => {
    const [back, across] = [scale(normalize(subtract(next!, end!)), size), scale(inward(end!, next!), size)];
    const head = [end!, ...[-0.3, 0.3].map((share) => add(add(end!, back), scale(across, share)))];
    return { head, bar: [-0.8, 0.8].map((share) => add(end!, scale(across, share))) };
  });
  const runs = [points, ...ends.map(({ bar }) => bar)];
  return [
    lines(runs, { stroke: palette.halo, width: 3.4, opacity: 0.65 }),
    lines(runs, { stroke: palette.ink, width: 1.1 }),
    polygons(
      ends.map(({ head }) => head),
      { fill: palette.ink },
    ),
  ];
}

/** What a marking says: its own text, or else a dimension line's length. */
export function markingText(
  { kind, points, text: own, measure }: Marking,
  stepLength: number,
  { language }: Pick<Look, 'language'>,
): string {
  if (own || kind === 'arrow') return own ?? '';
  const length = pathLength(points);
  return measure === 'steps'
    ? translate(amountText.steps, language, { n: Math.round((length / stepLength) * 10) / 10 })
    : translate(amountText.cm, language, { n: length });
}

export function markingBatches(marking: Marking, colour: string, stepLength: number, look: Look): Batch[] {
  const points = spineOf(marking);
  if (points.length < 2) return [];
  const isArrow = marking.kind === 'arrow';
  const words = look.text === false ? '' : markingText(marking, stepLength, look);
  const { ink, halo } = look.palette;
  const style = isArrow ? { fill: mix(colour, ink, 0.45), stroke: halo, width: 3.5 } : { fill: ink, plate: halo };
  return [
    { order: ORDER.floors - 2, shapes: isArrow ? arrow(points, colour, look) : dimension(points, look) },
    {
      order: ORDER.lettering,
      shapes: words
        ? [
            text(pointAlong(points, pathLength(points) / 2), words, {
              size: 11,
              bold: true,
              rank: rankIn(look, 'fixed'),
              ...style,
            }),
          ]
        : [],
    },
  ];
}

export const GOLD = '#f4bd2e';

export const formOf = ({ form, slows }: Marker): NonNullable<Marker['form']> => form ?? (slows ? 'crate' : 'flag');

/** A mission's marker. A carried one sits at its carrier's shoulder. */
export function markerBatches(marker: Marker, look: Look): Batch[] {
  const { name, at, carrier } = marker;
  const { paper, ink, halo } = look.palette;
  const [fill, stroke] = paper ? [halo, ink] : [GOLD, '#3a2a08'];
  const [x, y] = carrier ? [9, -9] : [0, 0];
  const shapes: Shape[] = {
    flag: [
      dot(at, 3, { offset: [x, y], fill: stroke, stroke: halo }),
      dot(at, 11, { form: 'flag', offset: [x, y - 11], fill, stroke, width: 1.2 }),
    ],
    crate: [
      dot(at, 6.5, { form: 'square', offset: [x, y], fill, stroke, width: 1.4 }),
      dot(at, 5, { form: 'cross', offset: [x, y], fill: stroke, fillOpacity: 0.6 }),
    ],
    orb: [
      dot(at, 7.5, { offset: [x, y], fill, stroke, width: 1.4 }),
      dot(at, 2.3, { offset: [x - 2.3, y - 2.3], fill: paper ? ink : '#fff7d6' }),
    ],
  }[formOf(marker)];
  if (name && !carrier && look.text !== false)
    shapes.push(
      text(at, name, { size: 10, bold: true, fill: ink, stroke: halo, offset: [0, 15], rank: rankIn(look, 'marker') }),
    );
  return [{ order: ORDER.lettering - 0.5, shapes }];
}
