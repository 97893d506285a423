import { nearestPoint, signedDistance } from '@shared/geometry/distance';
import { edgesOf, type Segment } from '@shared/geometry/polygon';
import {
  add,
  distance,
  heading,
  length,
  lerp,
  normalize,
  scale,
  subtract,
  TOUCH,
  type Point,
} from '@shared/geometry/vector';
import { buildOf, SOLIDS } from '@shared/table/figure';
import type { World } from '@shared/table/world';
import type { Terrain, Unit } from '@shared/scenario/types';
import { labelPlace } from '@shared/drawing/heights';
import type { Palette } from '@shared/drawing/palette';
import { line, text, type Shape } from '@shared/drawing/shapes';
import { sectionText } from '@shared/locale/design';
import { t } from '@renderer/ui/i18n';

const HALF_LENGTH = 35;

/** A line through a point that reads from left to right, or else from top to bottom. */
function through(at: Point, direction: Point): Segment {
  const [x, y] = length(direction) > 0 ? normalize(direction) : [1, 0];
  const half = scale([x, y], HALF_LENGTH * Math.sign(Math.abs(x) > 1e-6 ? x : y));
  return [subtract(at, half), add(at, half)];
}

/** Toward the nearest thing that rises above its feet, which is what it may hit; else the way that it faces. */
function throughUnit(world: World, { id, at, elevation = 0, facing = 0 }: Unit): Segment {
  const [nearest] = world
    .near(at, 2 * buildOf(world.figure(id).profile).reach, SOLIDS)
    .filter((prism) => prism.top > elevation + TOUCH && signedDistance(prism, ...at) > 0)
    .sort((a, b) => signedDistance(a, ...at) - signedDistance(b, ...at));
  return through(at, nearest ? subtract(nearestPoint(nearest, at), at) : heading(facing));
}

/** Along a ladder, and across anything else's longest run. */
function throughPiece(piece: Terrain): Segment {
  if (piece.kind === 'ladder') return through(lerp(piece.foot, piece.head, 0.5), subtract(piece.head, piece.foot));
  const edges = piece.kind === 'wall' ? edgesOf(piece.points).slice(0, -1) : edgesOf(piece.outline);
  const [from, to] = edges.reduce((best, edge) => (distance(...edge) > distance(...best) ? edge : best));
  return through(piece.kind === 'wall' ? lerp(from, to, 0.5) : labelPlace(piece).at, [
    from[1] - to[1],
    to[0] - from[0],
  ]);
}

/** Where to cut when the designer has drawn no line: through the selection, or across the middle of the table. */
export function naturalLine(world: World, selected: { units: readonly Unit[]; terrain: readonly Terrain[] }): Segment {
  if (selected.units[0]) return throughUnit(world, selected.units[0]);
  if (selected.terrain[0]) return throughPiece(selected.terrain[0]);
  const { width, depth } = world.scenario.table;
  return [
    [0, depth / 2],
    [width, depth / 2],
  ];
}

/** The section's line on the map, dashed and dotted as on a drawing, with its lettered ends. */
export function lineShapes([from, to]: Segment, palette: Palette, opacity = 1): Shape[] {
  const letter = { size: 10, bold: true, fill: palette.halo, plate: palette.mutedInk };
  return [
    line([from, to], { stroke: palette.ink, dash: [9, 3, 2, 3], opacity }),
    text(from, t(sectionText.from), letter),
    text(to, t(sectionText.to), letter),
  ];
}
