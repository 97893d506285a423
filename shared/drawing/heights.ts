import { boxCentre, boxesMeet, boxOf } from '../geometry/box';
import { containsPoint, type Outline } from '../geometry/polygon';
import { distance, lerp, TOUCH, type Point } from '../geometry/vector';
import { formatNumber } from '../locale/translate';
import type { Terrain } from '../scenario/types';
import { ORDER, rankIn, type Batch, type Look } from './look';
import { colourOf, materialOf } from './materials';
import { inkOn, mix } from './palette';
import { depthIn } from './patterns/edges';
import { dot, text, type Shape } from './shapes';
import { OVERVIEW } from './spacing';
import { boundsOf, footprintOf } from './terrain';

/** A piece this many pixels long has room for its height. */
const LABEL_ROOM = 15;
const LARGE_FLOOR = 9.5;
/** Ladders, and raised walls up to this tall such as parapets, show their heights only from near. */
const TRIMMING = { height: 4, minScale: 11 };
/** A label this many cm from a higher tier cannot be taken for that tier's. */
const OFF_THE_TIER = 1.5;
const MOST_SPOKES = 24;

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

export function placeWithin(outline: Outline): { at: Point; room: number } {
  const box = boxOf(outline);
  const centre = boxCentre(box);
  const chords = outline.map((corner, index) => lerp(corner, outline[(index + 2) % outline.length]!, 0.5));
  const at = [centre, ...chords].find((point) => containsPoint(outline, point)) ?? centre;
  return { at, room: Math.max(box.maxX - box.minX, box.maxY - box.minY) };
}

/** Those of some points of a piece that no higher tier among `others` hides, or else the most open point of its own. */
export function onOwnTier(piece: Terrain, points: readonly Point[], others: readonly Terrain[]): readonly Point[] {
  if (!('outline' in piece)) return points;
  const { outline } = piece;
  const tiers = others
    .filter((other) => 'outline' in other && other.top > piece.top + TOUCH)
    .filter((other) => boxesMeet(boundsOf(other), boundsOf(piece), -TOUCH))
    .flatMap(footprintOf);
  const clearance = (at: Point): number => tiers.reduce((least, tier) => Math.min(least, -depthIn(tier, at)), Infinity);
  const open = points.filter((at) => clearance(at) >= OFF_THE_TIER);
  if (open.length) return open;
  const middle = placeWithin(outline).at;
  const best = outline
    .filter((_, index) => index % Math.ceil(outline.length / MOST_SPOKES) === 0)
    .flatMap((corner) => [0.06, 0.12, 0.2, 0.3, 0.45].map((share) => lerp(corner, middle, share)))
    .map((at) => ({ at, room: Math.min(depthIn(outline, at), clearance(at)) }))
    .reduce((one, other) => (other.room > one.room + TOUCH ? other : one));
  return best.room > 0 ? [best.at] : points;
}

/** Where a piece's height is written. The middle of a large floor is where figures stand, so there it goes aside. */
function heightPlace(piece: Terrain, middle: Point): Point {
  if (!('outline' in piece)) return middle;
  const { minX, minY, maxX, maxY } = boundsOf(piece);
  const aside = lerp(middle, [minX, minY], 0.5);
  return Math.min(maxX - minX, maxY - minY) >= LARGE_FLOOR && containsPoint(piece.outline, aside) ? aside : middle;
}

/** The roundel beside the height of a piece that can be shot at. */
function targetSign(at: Point, { palette: { bad, halo } }: Look): Shape[] {
  const offset: Point = [-19, 0];
  return [dot(at, 5.5, { offset, fill: halo, stroke: bad, width: 1.8 }), dot(at, 2.2, { offset, fill: bad })];
}

/** A piece's height, written clear of any higher tier among its neighbours. */
export function heightBatches(piece: Terrain, neighbours: readonly Terrain[], look: Look): Batch[] {
  const order = ORDER.heights + piece.top;
  const target = piece.kind !== 'ladder' && piece.health ? targetSign(labelPlace(piece).at, look) : [];
  if (look.text === false) return [{ order, shapes: target }];
  const { at: middle, room } = labelPlace(piece);
  const [at] = onOwnTier(piece, [heightPlace(piece, middle)], neighbours);
  const overhead = piece.kind === 'ladder' || (piece.kind !== 'balcony' && (piece.bottom ?? 0) > 0);
  const words = (overhead ? [piece.bottom ?? 0, piece.top] : [piece.top])
    .map((height) => formatNumber(height, look.language, 'cm'))
    .join('–');
  // A plate must stand out from masonry, so on a material it is paler than its piece, or at dusk darker.
  const plate = mix(colourOf(piece, look), look.palette.halo, materialOf(piece, look) ? 0.62 : 0);
  const isLowAndRaised = overhead && piece.top - (piece.bottom ?? 0) <= TRIMMING.height;
  const isTrimming = piece.kind === 'ladder' || (piece.kind === 'wall' && isLowAndRaised);
  const minScale = Math.max(LABEL_ROOM / Math.max(room, 0.2), isTrimming ? TRIMMING.minScale : 0);
  const rank = minScale <= OVERVIEW ? rankIn(look, 'fixed') : undefined;
  const label = text(at!, words, { size: 10, bold: true, fill: inkOn(plate), plate, minScale, rank });
  return [
    { order, shapes: [label] },
    { order: ORDER.units - 2, shapes: target },
  ];
}
