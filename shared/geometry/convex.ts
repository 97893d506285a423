import earcut from 'earcut';
import { clockwise, signedArea, withoutRepeats, type Outline } from './polygon';
import { cross, distance, NOISE, subtract, type Point } from './vector';

const bend = (a: Point, b: Point, c: Point): number => cross(subtract(b, a), subtract(c, b));

const isConvex = (ring: Outline): boolean =>
  ring.every((point, index) => bend(ring.at(index - 1)!, point, ring[(index + 1) % ring.length]!) >= -NOISE);

/** Removes every diagonal whose two sides make one convex piece (Hertel and Mehlhorn). */
function mergeTriangles(points: Outline, triangles: number[][]): number[][] {
  const key = (from: number, to: number): number => from * points.length + to;
  const pieceByEdge = new Map<number, number[]>();
  const register = (piece: number[]): void =>
    piece.forEach((corner, index) => pieceByEdge.set(key(corner, piece[(index + 1) % piece.length]!), piece));
  const startingAt = (piece: number[], corner: number): number[] => {
    const index = piece.indexOf(corner);
    return [...piece.slice(index), ...piece.slice(0, index)];
  };
  triangles.forEach(register);

  for (const edge of [...pieceByEdge.keys()]) {
    const [from, to] = [Math.floor(edge / points.length), edge % points.length];
    const [one, other] = [pieceByEdge.get(edge), pieceByEdge.get(key(to, from))];
    if (!one || !other || one === other) continue;
    const [first, second] = [startingAt(one, to), startingAt(other, from)];
    const convexAt = (before: number[], after: number[]): boolean =>
      bend(points[before.at(-2)!]!, points[after[0]!]!, points[after[1]!]!) >= -NOISE;
    if (!convexAt(first, second) || !convexAt(second, first)) continue;
    pieceByEdge.delete(edge);
    pieceByEdge.delete(key(to, from));
    register([...first, ...second.slice(1, -1)]);
  }
  return [...new Set(pieceByEdge.values())];
}

/** Splits a simple outline into convex, clockwise pieces that cover it exactly. */
export function convexPieces(outline: Outline): Outline[] {
  const open = withoutRepeats(outline);
  if (open.length > 1 && distance(open[0]!, open.at(-1)!) <= NOISE) open.pop();
  const points = clockwise(open);
  if (points.length < 4 || isConvex(points)) return [points];

  const corners = earcut(points.flat());
  const triangles: number[][] = [];
  for (let i = 0; i < corners.length; i += 3) {
    const triangle = corners.slice(i, i + 3);
    const area = signedArea(triangle.map((corner) => points[corner]!));
    if (area !== 0) triangles.push(area < 0 ? triangle.reverse() : triangle);
  }
  return mergeTriangles(points, triangles).map((piece) => piece.map((corner) => points[corner]!));
}
