import { add, heading, rotate, scale, type Point } from '../geometry/vector';
import { lines, type Hatch, type LinesShape, type Shape } from './shapes';

// Hatching is made of real lines, because a browser turns SVG patterns into bitmaps when it prints.

const ANGLES: Record<Hatch, number[]> = {
  diagonal: [-45],
  backward: [45],
  cross: [-45, 45],
  level: [0],
  upright: [90],
};
const SPACING_PIXELS = 6;
const PEN_PIXELS = 0.6;

/** Points of a circle, clockwise from one facing to another, both included. */
export function arcPoints(at: Point, radius: number, from = 0, to = 360): Point[] {
  const steps = Math.max(2, Math.ceil(Math.abs(to - from) / 4));
  return Array.from({ length: steps + 1 }, (_, step) =>
    add(at, scale(heading(from + ((to - from) * step) / steps), radius)),
  );
}

function parallels(rings: readonly (readonly Point[])[], angle: number, spacing: number): Point[][] {
  const rows = new Map<number, { x: number; winding: number }[]>();
  for (const ring of rings) {
    const turned = ring.map((point) => rotate(point, -angle));
    turned.forEach(([ax, ay], index) => {
      const [bx, by] = turned[(index + 1) % turned.length]!;
      const end = Math.ceil(Math.max(ay, by) / spacing);
      for (let row = Math.ceil(Math.min(ay, by) / spacing); row < end; row++) {
        if (!rows.has(row)) rows.set(row, []);
        rows.get(row)!.push({ x: ax + ((bx - ax) * (row * spacing - ay)) / (by - ay), winding: Math.sign(by - ay) });
      }
    });
  }
  const strokes: Point[][] = [];
  for (const [row, crossings] of rows) {
    let depth = 0;
    let start = 0;
    for (const { x, winding } of crossings.sort((a, b) => a.x - b.x)) {
      if (depth === 0) start = x;
      depth += winding;
      if (depth === 0) strokes.push([start, x].map((along) => rotate([along, row * spacing], angle)));
    }
  }
  return strokes;
}

/** The hatching of a shape, where a pixel is `pixel` cm. */
export function hatchOf(shape: Shape, pixel: number): LinesShape | undefined {
  if (!shape.hatch || (shape.kind !== 'polygon' && shape.kind !== 'circle')) return undefined;
  const rings = shape.kind === 'polygon' ? shape.rings : [arcPoints(shape.at, shape.radius)];
  const hatching = lines(
    ANGLES[shape.hatch].flatMap((angle) => parallels(rings, angle, SPACING_PIXELS * pixel)),
    { stroke: shape.hatchColour ?? shape.stroke ?? '#000000', width: PEN_PIXELS, opacity: shape.opacity },
  );
  return shape.kind === 'polygon' ? { ...hatching, place: shape.place } : hatching;
}
