import { lerp, type Point } from '../../geometry/vector';
import type { Profile } from '../../scenario/types';
import {
  curve,
  detail,
  mapSketch,
  oval,
  pair,
  filled,
  path,
  rounded,
  span,
  strokes,
  symmetric,
  type SketchPart,
} from './sketch';

/** Where an outline begins and ends along the figure, at a distance across it. */
function sectionAt(outline: readonly Point[], x: number): [front: number, back: number] | undefined {
  const crossings = outline.flatMap((a, index) => {
    const b = outline[(index + 1) % outline.length]!;
    return a[0] <= x === b[0] <= x ? [] : [lerp(a, b, (x - a[0]) / (b[0] - a[0]))[1]];
  });
  return crossings.length ? [Math.min(...crossings), Math.max(...crossings)] : undefined;
}

/** A part with this many corners has been shaped by hand, and is drawn as it is. */
const SHAPED_CORNERS = 12;

function shapedWing(outline: readonly Point[], tip: Point, radius: number): SketchPart[] {
  const half = outline.filter(([x]) => x * tip[0] >= 0);
  const isFront = ([x, y]: Point): boolean => y <= (sectionAt(outline, x * 0.999)?.[0] ?? y) + 0.02 * radius;
  const leading = half.filter((point) => point === tip || isFront(point)).sort((a, b) => (a[0] - b[0]) * tip[0]);
  const wrist = leading.reduce((best, point) => (point[1] < best[1] ? point : best));
  const fingers = half.filter(
    ([x, y], index) => x && y > (half[index - 1]?.[1] ?? y) && y > (half[index + 1]?.[1] ?? y),
  );
  return [strokes('dark', ...fingers.map((finger) => [wrist, finger])), arm(leading, radius)];
}

/** The bone along a wing's leading edge, tapering to the tip. */
function arm(leading: Point[], radius: number): SketchPart {
  const inner = leading.map(([x, y], index): Point => [
    x,
    y + 0.24 * radius * (1 - index / Math.max(1, leading.length - 1)),
  ]);
  return filled('main', [...leading, ...inner.reverse()]);
}

/** A bat's wing stretched over one side of a part, so that its tip is the point that the rules measure. */
function wing(outline: readonly Point[], side: 1 | -1, radius: number): SketchPart[] {
  const tip = outline.reduce((best, point) => (point[0] * side > best[0] * side ? point : best));
  if (tip[0] * side < 1.3 * radius) return [];
  if (outline.length >= SHAPED_CORNERS) return shapedWing(outline, tip, radius);
  const root = Math.max(0.2 * radius, Math.min(...outline.map(([x]) => x * side))) * side * 1.001;
  const edge = (share: number, back: 0 | 1): Point => {
    const x = root + (tip[0] - root) * share;
    return [x, sectionAt(outline, x)?.[back] ?? tip[1]];
  };
  const wrist = edge(0.42, 0);
  const shoulder = lerp(edge(0, 0), edge(0, 1), 0.25);
  const fingers = [tip, edge(0.7, 1), edge(0.4, 1), edge(0, 1)];
  const upper = [shoulder, ...curve(shoulder, lerp(edge(0.22, 0), edge(0.22, 1), 0.34), wrist)];
  const leading = [...upper, edge(0.6, 0), edge(0.8, 0), tip];
  const trailing = fingers.slice(1).flatMap((finger, index) => {
    const before = fingers[index]!;
    return curve(before, lerp(lerp(before, finger, 0.5), wrist, 0.4), finger);
  });
  return [
    filled('light', [...leading, ...trailing]),
    strokes('dark', [wrist, fingers[1]!], [wrist, fingers[2]!]),
    arm(leading, radius),
  ];
}

/** From the hips to the tail's tip, with a spade at its end. */
function tail([x, y]: Point, radius: number): Point[] {
  const hips = 0.5 * radius;
  const spade = Math.min(0.42 * radius, 0.3 * (y - hips));
  const spine = (share: number, across: number): Point => [
    x * share + Math.sin(share * 2 * Math.PI) * 0.09 * radius + across,
    hips + (y - spade - hips) * share,
  ];
  const flank = (side: number): Point[] => [
    ...[0, 1, 2, 3, 4, 5, 6, 7, 8].map((step) => spine(step / 8, side * radius * (0.22 - 0.022 * step))),
    [x + side * 0.42 * spade, y - 1.15 * spade],
  ];
  return [...flank(1), [x, y], ...flank(-1).reverse()];
}

const LEGS = pair(path(0.2, 0.26, 0.52, 0.3, 0.62, 0.56, 0.72, 0.72, 0.56, 0.7, 0.5, 0.82, 0.42, 0.56, 0.15, 0.62));
const TRUNK = rounded(symmetric(path(0.12, -0.6, 0.34, -0.32, 0.38, 0.08, 0.3, 0.5, 0.16, 0.8)));
const SPINES = [-0.3, -0.05, 0.2, 0.45].map((y) => path(0, y - 0.1, 0.07, y, 0, y + 0.12, -0.07, y));
/** With the snout at the origin. */
const HEAD = [
  ...span(0.64, 0.69, detail('steel', ...pair(path(0.1, 0.44, 0.22, 0.36, 0.33, 0.72)))),
  ...span(0.48, 0.7, {
    ...filled('main', symmetric(path(0.05, 0, 0.11, 0.06, 0.13, 0.2, 0.24, 0.36, 0.17, 0.52, 0.06, 0.58))),
    solid: 'barrel',
  }),
  ...span(0.62, 0.68, detail('steel', ...pair(oval(0.115, 0.31, 0.035, 0.055)))),
];

/** A wing rises from the shoulder to the figure's full height, with its bones a little above its skin. */
const raised = (part: SketchPart): SketchPart =>
  part.open ? part : { ...part, solid: 'wing', span: part.tone === 'light' ? [0.6, 0.99] : [0.61, 1] };

/** A dragon fitted to its profile's parts, in cm. One with no parts is all within its base. */
export function sketchDragon({ baseRadius: radius, parts = [] }: Profile): SketchPart[] {
  const corners = parts.flatMap((part) => part.outline);
  const nearAxis = corners.filter(([x, y]) => Math.abs(x) < Math.max(0.7 * radius, 0.5 * Math.abs(y)));
  const tailTip = nearAxis.reduce<Point>((best, point) => (point[1] > best[1] ? point : best), [0, radius]);
  const snout = Math.min(-radius, ...nearAxis.map(([, y]) => y));
  const sized = ([x, y]: Point): Point => [x * radius, y * radius];
  const spread = parts.flatMap(({ outline }) => {
    const wings = [...wing(outline, 1, radius), ...wing(outline, -1, radius)];
    return wings.length && outline.length >= SHAPED_CORNERS ? [filled('light', outline), ...wings] : wings;
  });
  const head = Math.min(1.35 * radius, -snout);
  const folded = [filled('light', ...pair(path(0.2, -0.35, 0.75, -0.55, 0.95, 0.2, 0.65, 0.1, 0.3, 0.45)))];
  return [
    ...mapSketch(span(0, 0.06, detail('dark', ...LEGS)), sized),
    ...(spread.length ? spread : mapSketch(folded, sized)).map(raised),
    {
      ...filled(
        'main',
        tail(tailTip, radius),
        TRUNK.map(sized),
        symmetric([[0.1 * radius, snout + 0.45 * head], sized([0.17, -0.3])]),
      ),
      span: [0.36, 0.72],
      solid: 'barrel',
    },
    ...mapSketch(span(0.66, 0.77, detail('dark', ...SPINES)), sized),
    ...mapSketch(HEAD, ([x, y]) => [x * head, snout + y * head]),
  ];
}
