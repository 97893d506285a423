import {
  add,
  distance,
  flatten,
  normalize,
  rotate,
  scale,
  subtract,
  wrapDegrees,
  type Point,
} from '../geometry/vector';
import type { Mark } from '../table/ruling';
import { withId } from '../scenario/lists';
import type { Scenario } from '../scenario/types';
import { arcPoints } from './hatch';
import type { Palette } from './palette';
import { circle, dot, line, polygon, polygons, type Paint, type Shape } from './shapes';
import { footprintOf } from './terrain';

type Things = Pick<Scenario, 'terrain' | 'units' | 'profiles'> & Partial<Pick<Scenario, 'areas' | 'table'>>;

/** A piece's footprint, an area, or a unit's base and parts, in one paint. */
export function drawSilhouette(scenario: Things, id: string, paint: Paint): Shape[] {
  const piece = withId(scenario.terrain, id);
  if (piece) return [polygons(footprintOf(piece), paint)];
  const area = withId(scenario.areas ?? [], id);
  if (area) return [polygon(area.outline, paint)];
  const unit = withId(scenario.units, id);
  const profile = scenario.profiles.find((other) => other.id === unit?.profile);
  if (!unit || !profile) return [];
  const place = { at: unit.at, facing: unit.facing ?? 0 };
  const parts = (profile.parts ?? []).map(({ outline }) => ({ ...polygon(outline, paint), place }));
  return [...parts, circle(unit.at, profile.baseRadius, paint)];
}

/** A line with a halo, which reads over any terrain. */
export const haloedLine = (points: readonly Point[], paint: Paint, palette: Palette): Shape[] => [
  line(points, { stroke: palette.halo, width: (paint.width ?? 1) + 2.5, opacity: 0.75 }),
  line(points, paint),
];

function arrowHead(points: readonly Point[], fill: string): Shape[] {
  const tip = points.at(-1);
  const before = points.findLast((point) => tip && distance(point, tip) > 0.05);
  if (!tip || !before) return [];
  const back = scale(normalize(subtract(before, tip)), 1.4);
  return [polygon([tip, add(tip, rotate(back, 24)), add(tip, rotate(back, -24))], { fill, stroke: fill })];
}

function drawMark(mark: Mark, all: readonly Mark[], scenario: Things, palette: Palette): Shape[] {
  const { good, bad, halo, accent } = palette;
  // What fails is dashed or hatched as well as red.
  const pen = (passes: boolean, width: number): Paint => ({
    stroke: passes ? good : bad,
    width,
    dash: passes ? undefined : [6, 4],
  });
  const disc = (at: Point, radius: number, passes: boolean): Shape[] => [
    // Green would be lost on grass without a halo.
    ...(scenario.table?.ground ? [circle(at, radius, { stroke: halo, width: 4, opacity: 0.8 })] : []),
    circle(at, radius, { ...pen(passes, 1.5), fill: passes ? good : bad, fillOpacity: 0.1 }),
  ];
  switch (mark.kind) {
    case 'sweep': {
      // A clear disc inside a wider one decides nothing, and must not hide the figure.
      const isInner = all.some((other) => other.kind === 'sweep' && other.radius > mark.radius);
      if (isInner && !mark.blocked) return [circle(mark.at, mark.radius, { stroke: good, width: 0.8, opacity: 0.45 })];
      return disc(mark.at, mark.radius, !mark.blocked);
    }
    case 'base':
      return disc(mark.at, mark.radius, mark.legal);
    case 'blocker':
      return drawSilhouette(scenario, mark.id, { fill: bad, fillOpacity: 0.5, hatch: 'diagonal', hatchColour: halo });
    case 'contact':
      return [dot(flatten(mark.at), 6, { form: 'cross', fill: bad, stroke: halo, width: 3, strokeUnder: true })];
    case 'path': {
      const points = mark.points.map(flatten);
      return [...haloedLine(points, pen(mark.legal, 2.2), palette), ...arrowHead(points, mark.legal ? good : bad)];
    }
    case 'line':
      return haloedLine([flatten(mark.from), flatten(mark.to)], pen(mark.legal, 1.6), palette);
    case 'edge':
      return [
        ...haloedLine([mark.from, mark.to], { stroke: good, width: 3.5 }, palette),
        dot(mark.at, 6.5, { form: 'diamond', fill: good, stroke: halo, width: 1.5 }),
      ];
    case 'arc': {
      const rim = arcPoints(mark.at, mark.radius, mark.from, mark.from + (wrapDegrees(mark.to - mark.from) || 360));
      return [polygon([mark.at, ...rim], { fill: accent, fillOpacity: 0.12, stroke: accent })];
    }
  }
}

const DEPTH: Mark['kind'][] = ['arc', 'sweep', 'base', 'blocker', 'edge', 'path', 'line', 'contact'];

/** The geometry of a ruling. */
export const drawMarks = (marks: readonly Mark[], scenario: Things, palette: Palette): Shape[] =>
  DEPTH.flatMap((kind) => marks.filter((mark) => mark.kind === kind)).flatMap((mark) =>
    drawMark(mark, marks, scenario, palette),
  );
