import { boxOf } from '../geometry/box';
import { clockwise, containsPoint } from '../geometry/polygon';
import { add, cross, distance, lerp, normalize, scale, subtract, type Point } from '../geometry/vector';
import { formatNumber } from '../locale/translate';
import { wallPieces } from '../geometry/wall';
import type { Ladder, SolidTerrain, Terrain } from '../scenario/types';
import { ORDER, type Look, type Batch } from './look';
import { heightColour, inkOn, mix } from './palette';
import { line, lines, polygon, polygons, text, type Shape } from './shapes';

/** Where the shadow of a point 1 cm up falls: the light is in the top left. */
export const SHADOW_PER_CM: Point = [0.075, 0.1];
const LONGEST_SHADOW_HEIGHT = 45;
/** Keeps a shadow off neighbours of the same height. */
const JUST_UNDER = 0.01;
const LADDER_HALF_WIDTH = 0.75;
const RUNG_CM = 0.7;
/** A piece this many pixels long has room for its height. */
const LABEL_ROOM = 15;
const LARGE_FLOOR = 9.5;
/** Ladders, and raised walls up to this tall such as parapets, show their heights only from near. */
const TRIMMING = { height: 4, minScale: 11 };

const footprints = new WeakMap<Terrain, (readonly Point[])[]>();

/** A piece's outlines, all clockwise, so that they add up when filled. */
export function footprintOf(piece: Terrain): (readonly Point[])[] {
  if (piece.kind === 'ladder') return [ladderOutline(piece)];
  if (piece.kind !== 'wall') return [clockwise(piece.outline)];
  if (!footprints.has(piece)) footprints.set(piece, wallPieces(piece.points, piece.thickness));
  return footprints.get(piece)!;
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

function shadowOf(piece: SolidTerrain, rings: (readonly Point[])[], { palette }: Look): Shape[] {
  if (!palette.shadowOpacity) return [];
  // A raised wall stands on something, and shades that. A balcony hangs in the air, and shades the ground.
  const hangs = piece.kind === 'balcony';
  const shift = scale(SHADOW_PER_CM, Math.min(LONGEST_SHADOW_HEIGHT, piece.top - (hangs ? 0 : (piece.bottom ?? 0))));
  const paint = { fill: '#10141c', fillOpacity: palette.shadowOpacity * (hangs ? 0.7 : 1) };
  return [
    polygons(
      rings.flatMap((ring) => castShadow(ring, shift)),
      paint,
    ),
  ];
}

const colourOf = (piece: Terrain, { palette }: Look): string =>
  heightColour(piece.kind === 'wall' || piece.kind === 'block' ? palette.stone : palette.timber, piece.top);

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
  if (!raised) return [body];
  // Dashes say that it does not reach the table: a gateway, a window or a parapet.
  const dashes = { stroke: inkOn(fill), width: 1.2, dash: [4, 3], opacity: 0.75, minScale: 2.5 / piece.thickness };
  return [body, line(piece.points, dashes)];
}

function drawLadder(ladder: Ladder, look: Look): Shape[] {
  const { paper, outline, timber } = look.palette;
  const [a, b, c, d] = ladderOutline(ladder) as [Point, Point, Point, Point];
  const count = Math.min(200, Math.max(1, Math.round(distance(a, b) / RUNG_CM)));
  const rungs = Array.from({ length: count }, (_, index) => [
    lerp(a, b, (index + 0.5) / count),
    lerp(d, c, (index + 0.5) / count),
  ]);
  const stroke = paper ? outline : mix(timber[1], '#000000', 0.35);
  const tip = add(ladder.head, scale(normalize(subtract(b, a)), 0.7));
  return [
    polygon([a, b, c, d], { fill: timber[0], fillOpacity: 0.85, stroke, width: 0.9 }),
    lines(rungs, { stroke, width: 0.9, minScale: paper ? 0 : 3.5 }),
    polygon([b, tip, c], { fill: stroke, minScale: paper ? 0 : 3.5 }),
  ];
}

/** A point well inside a piece, for a label, and the length of the piece there. */
export function labelPlace(piece: Terrain): { at: Point; room: number } {
  if (piece.kind === 'ladder') return { at: lerp(piece.foot, piece.head, 0.5), room: distance(piece.foot, piece.head) };
  if (piece.kind !== 'wall') return placeWithin(piece.outline);
  const legs = piece.points.slice(1).map((end, index) => [piece.points[index]!, end] as const);
  const [from, to] = legs.reduce((best, leg) => (distance(...leg) > distance(...best) ? leg : best));
  // A parapet runs beside its wall, so their labels take different places along it.
  const raised = (piece.bottom ?? 0) > 0;
  return { at: lerp(from, to, raised ? 0.25 : 0.5), room: distance(from, to) / (raised ? 5 : 2) };
}

function placeWithin(outline: readonly Point[]): { at: Point; room: number } {
  const { minX, minY, maxX, maxY } = boxOf(outline);
  const centre: Point = [(minX + maxX) / 2, (minY + maxY) / 2];
  const chords = outline.map((corner, index) => lerp(corner, outline[(index + 2) % outline.length]!, 0.5));
  const at = [centre, ...chords].find((point) => containsPoint(outline, point)) ?? centre;
  return { at, room: Math.max(maxX - minX, maxY - minY) };
}

/** Where a piece's height is written. The middle of a large floor is where figures stand, so there it goes aside. */
function heightPlace(piece: Terrain, middle: Point): Point {
  if (!('outline' in piece)) return middle;
  const { minX, minY, maxX, maxY } = boxOf(piece.outline);
  const aside = lerp(middle, [minX, minY], 0.5);
  return Math.min(maxX - minX, maxY - minY) >= LARGE_FLOOR && containsPoint(piece.outline, aside) ? aside : middle;
}

function heightBatch(piece: Terrain, look: Look): Batch {
  return { order: ORDER.heights + piece.top, shapes: look.text === false ? [] : [heightLabel(piece, look)] };
}

function heightLabel(piece: Terrain, look: Look): Shape {
  const { at: middle, room } = labelPlace(piece);
  const at = heightPlace(piece, middle);
  const overhead = piece.kind === 'ladder' || (piece.kind !== 'balcony' && (piece.bottom ?? 0) > 0);
  const words = (overhead ? [piece.bottom ?? 0, piece.top] : [piece.top])
    .map((height) => formatNumber(height, look.language, 'cm'))
    .join('–');
  const plate = colourOf(piece, look);
  const isLowAndRaised = overhead && piece.top - (piece.bottom ?? 0) <= TRIMMING.height;
  const isTrimming = piece.kind === 'ladder' || (piece.kind === 'wall' && isLowAndRaised);
  const minScale = Math.max(LABEL_ROOM / Math.max(room, 0.2), isTrimming ? TRIMMING.minScale : 0);
  return text(at, words, { size: 10, bold: true, fill: inkOn(plate), plate, minScale });
}

/** A piece with its shadow and its height. */
export function terrainBatches(piece: Terrain, look: Look): Batch[] {
  const order = ORDER.terrain + piece.top;
  // Over the floor that it leads to, and over that floor's parapet.
  if (piece.kind === 'ladder') return [{ order: order + 4, shapes: drawLadder(piece, look) }, heightBatch(piece, look)];
  const rings = footprintOf(piece);
  return [
    { order: order - JUST_UNDER, shapes: shadowOf(piece, rings, look) },
    { order, shapes: drawSolid(piece, rings, look) },
    heightBatch(piece, look),
  ];
}

export const drawTerrain = (piece: Terrain, look: Look): Shape[] =>
  terrainBatches(piece, look).flatMap(({ shapes }) => shapes);
