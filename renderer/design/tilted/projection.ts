import { toRadians, type Point3 } from '@shared/geometry/vector';

/** A parallel view of the table from outside. */
export interface Orbit {
  /** The point in the middle of the picture. */
  target: Point3;
  /** Degrees round the table; at 0 the viewer stands at its bottom edge. */
  turn: number;
  /** Degrees above the table; 90 looks straight down. */
  tilt: number;
  /** Pixels to the cm. */
  scale: number;
}

export interface Projection extends Orbit {
  width: number;
  height: number;
  /** Unit vectors of the table's space: across the picture, down it, and toward the viewer. */
  right: Point3;
  down: Point3;
  toward: Point3;
}

export const dot3 = (a: Point3, b: Point3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const along = (from: Point3, direction: Point3, cm: number): Point3 => [
  from[0] + direction[0] * cm,
  from[1] + direction[1] * cm,
  from[2] + direction[2] * cm,
];

export function projectionOf(orbit: Orbit, width: number, height: number): Projection {
  const [sin, cos] = [Math.sin(toRadians(orbit.turn)), Math.cos(toRadians(orbit.turn))];
  const [rise, run] = [Math.sin(toRadians(orbit.tilt)), Math.cos(toRadians(orbit.tilt))];
  return {
    ...orbit,
    width,
    height,
    right: [cos, -sin, 0],
    down: [sin * rise, cos * rise, -run],
    toward: [sin * run, cos * run, rise],
  };
}

/** A point's pixel, and the cm by which it is nearer to the viewer than the target is. */
export function project(view: Projection, point: Point3): Point3 {
  const offset = along(point, view.target, -1);
  return [
    view.width / 2 + dot3(offset, view.right) * view.scale,
    view.height / 2 + dot3(offset, view.down) * view.scale,
    dot3(offset, view.toward),
  ];
}

export function unproject(view: Projection, [x, y, nearness]: Point3): Point3 {
  const across = along(view.target, view.right, (x - view.width / 2) / view.scale);
  return along(along(across, view.down, (y - view.height / 2) / view.scale), view.toward, nearness);
}

/** The view from these angles in which the points just fill the picture. */
export function fit(
  points: readonly Point3[],
  angles: Pick<Orbit, 'turn' | 'tilt'>,
  width: number,
  height: number,
): Projection {
  const plain = projectionOf({ ...angles, target: [0, 0, 0], scale: 1 }, 0, 0);
  const seen = points.map((point) => project(plain, point));
  const [left, top] = [0, 1].map((axis) => Math.min(...seen.map((point) => point[axis]!))) as [number, number];
  const [right, bottom] = [0, 1].map((axis) => Math.max(...seen.map((point) => point[axis]!))) as [number, number];
  const target = unproject(plain, [(left + right) / 2, (top + bottom) / 2, 0]);
  const scale = Math.min(width / (right - left), height / (bottom - top));
  return projectionOf({ ...angles, target, scale }, width, height);
}
