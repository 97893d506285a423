import { boxOf, growBox, type Box } from '../geometry/box';
import { clockwise } from '../geometry/polygon';
import { add, cross, distance, lerp, normalize, scale, subtract, type Point } from '../geometry/vector';
import { wallPieces } from '../geometry/wall';
import type { Ladder, SolidTerrain, Terrain, Wall } from '../scenario/types';
import { isPainted, ORDER, stacked, withDetail, type Batch, type Look } from './look';
import { colourOf, drawMaterial, hasBattlements, materialOf } from './materials';
import { inkOn, mix } from './palette';
import { fade, line, lines, reaching, polygon, polygons, type Shape } from './shapes';

/** Where the shadow of a point 1 cm up falls: the light is in the top left. */
export const SHADOW_PER_CM: Point = [0.075, 0.1];
/** Shadows are this much longer on a painted ground, whose pattern would hide short ones. */
const LOW_SUN = 1.6;
const LONGEST_SHADOW_HEIGHT = 45;
/** Keeps a shadow off neighbours of the same height. */
const JUST_UNDER = 0.01;
const LADDER_HALF_WIDTH = 0.75;
const RUNG_CM = 0.7;

const footprints = new WeakMap<Terrain, (readonly Point[])[]>();

/** A piece's outlines, all clockwise, so that they add up when filled. */
export function footprintOf(piece: Terrain): (readonly Point[])[] {
  if (piece.kind === 'ladder') return [ladderOutline(piece)];
  if (piece.kind !== 'wall') return [clockwise(piece.outline)];
  if (!footprints.has(piece)) footprints.set(piece, wallPieces(piece.points, piece.thickness));
  return footprints.get(piece)!;
}

const bounds = new WeakMap<Terrain, Box>();

export function boundsOf(piece: Terrain): Box {
  if (!bounds.has(piece)) bounds.set(piece, boxOf(footprintOf(piece).flat()));
  return bounds.get(piece)!;
}

function ladderOutline({ foot, head }: Ladder): Point[] {
  const [x, y] = distance(foot, head) > 0 ? normalize(subtract(head, foot)) : [0, -1];
  // An upright ladder still needs some length on the map.
  const start = distance(foot, head) < RUNG_CM ? subtract(head, scale([x, y], RUNG_CM)) : foot;
  const across = scale([y, -x], LADDER_HALF_WIDTH);
  return [add(start, across), add(head, across), subtract(head, across), subtract(start, across)];
}

/** A strip behind each edge that faces away from the light. */
function castShadow(ring: readonly Point[], shift: Point): (readonly Point[])[] {
  return ring.flatMap((a, index) => {
    const b = ring[(index + 1) % ring.length]!;
    return cross(shift, subtract(b, a)) > 0 ? [[a, add(a, shift), add(b, shift), b]] : [];
  });
}

function shadowOf(piece: SolidTerrain, rings: readonly (readonly Point[])[], look: Look, length = 1): Shape[] {
  const { palette } = look;
  if (!palette.shadowOpacity) return [];
  // A raised wall stands on something, and shades that. A balcony hangs in the air, and shades the ground.
  const hangs = piece.kind === 'balcony';
  const shift = scale(
    SHADOW_PER_CM,
    length * Math.min(LONGEST_SHADOW_HEIGHT, piece.top - (hangs ? 0 : (piece.bottom ?? 0))),
  );
  const paint = { fill: '#10141c', fillOpacity: palette.shadowOpacity * (hangs ? 0.7 : 1) };
  return [
    polygons(
      rings.flatMap((ring) => castShadow(ring, shift)),
      paint,
    ),
  ];
}

/** Boards across a balcony, as far as its outline is a rectangle or near one. */
function boards(ring: readonly Point[]): Point[][] {
  if (ring.length !== 4) return [];
  const first = distance(ring[0]!, ring[1]!) >= distance(ring[1]!, ring[2]!) ? 0 : 1;
  const [a, b, c, d] = [0, 1, 2, 3].map((index) => ring[(first + index) % 4]!) as [Point, Point, Point, Point];
  const count = Math.min(200, Math.round(distance(a, b) / 1.5));
  return Array.from({ length: Math.max(0, count - 1) }, (_, index) => [
    lerp(a, b, (index + 1) / count),
    lerp(d, c, (index + 1) / count),
  ]);
}

function drawSolid(piece: SolidTerrain, rings: (readonly Point[])[], look: Look): Shape[] {
  const { paper, outline } = look.palette;
  const fill = colourOf(piece, look);
  if (piece.kind === 'balcony') {
    if (paper) return [polygons(rings, { fill, fillOpacity: 0.55, stroke: outline, hatch: 'diagonal' })];
    const edge = mix(fill, '#000000', 0.45);
    return [
      polygons(rings, { fill, fillOpacity: 0.62, stroke: edge }),
      lines(boards(rings[0]!), { stroke: edge, width: 0.6, opacity: 0.35, minScale: 4 }),
    ];
  }
  const raised = (piece.bottom ?? 0) > 0;
  if (piece.kind === 'block') {
    const fillOpacity = raised ? 0.8 : 1;
    return [polygons(rings, { fill, fillOpacity, stroke: outline, dash: raised ? [5, 2] : undefined })];
  }
  const body = polygons(rings, { fill, stroke: outline, width: 1.8, strokeUnder: true });
  return raised ? [body, dashesOn(piece, look)] : [body];
}

/** Dashes say that a wall does not reach the table: a gateway, a window or a parapet. */
function dashesOn(wall: Wall, look: Look): Shape {
  const stroke = inkOn(colourOf(wall, look));
  return line(wall.points, { stroke, width: 1.2, dash: [4, 3], opacity: 0.75, minScale: 2.5 / wall.thickness });
}

function drawLadder(ladder: Ladder, look: Look): Shape[] {
  const { paper, outline, timber } = look.palette;
  const [a, b, c, d] = ladderOutline(ladder) as [Point, Point, Point, Point];
  const count = Math.min(200, Math.max(1, Math.round(distance(a, b) / RUNG_CM)));
  const rungs = Array.from({ length: count }, (_, index) => [
    lerp(a, b, (index + 0.5) / count),
    lerp(d, c, (index + 0.5) / count),
  ]);
  const own = ladder.material && !paper && colourOf(ladder, look);
  const stroke = paper ? outline : own ? mix(own, '#000000', 0.65) : mix(timber[1], '#000000', 0.35);
  const tip = add(ladder.head, scale(normalize(subtract(b, a)), 0.7));
  return [
    polygon([a, b, c, d], { fill: own || timber[0], fillOpacity: 0.85, stroke, width: 0.9 }),
    lines(rungs, { stroke, width: 0.9, minScale: paper ? 0 : 3.5 }),
    polygon([b, tip, c], { fill: stroke, minScale: paper ? 0 : 3.5 }),
  ];
}

/** A piece with its shadow. */
export function terrainBatches(piece: Terrain, look: Look): Batch[] {
  const order = ORDER.terrain + piece.top;
  // Over the floor that it leads to, and over that floor's parapet.
  if (piece.kind === 'ladder') return [{ order: order + 4, shapes: drawLadder(piece, look) }];
  const rings = footprintOf(piece);
  const material = materialOf(piece, look);
  const painted = material && drawMaterial(piece, rings, material, look);
  const shadow = {
    order: order - JUST_UNDER,
    shapes: shadowOf(piece, painted?.rings ?? rings, look, isPainted(look) ? LOW_SUN : 1),
  };
  if (!painted) return [shadow, { order, shapes: drawSolid(piece, rings, look) }];
  const overhead = piece.kind === 'wall' && piece.bottom && !hasBattlements(piece) ? [dashesOn(piece, look)] : [];
  // Battlements stand a little proud of a thin wall.
  const shapes = [
    painted.body,
    ...(piece.kind === 'wall' && hasBattlements(piece) ? [reaching(growBox(boundsOf(piece), 0.6))] : []),
  ];
  return [
    withDetail(shadow, () => fade(shadowOf(piece, painted.rings, look, 0.8), 0.6)),
    withDetail({ order, shapes }, () => [...painted.detail(), ...overhead]),
  ];
}

export const drawTerrain = (piece: Terrain, look: Look): Shape[] => stacked(terrainBatches(piece, look));
