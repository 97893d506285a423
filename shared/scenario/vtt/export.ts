import { roundPoint, scale, type Point } from '../../geometry/vector';
import { layOut } from '../../formats/layout';
import type { Scenario, SolidTerrain, Wall } from '../types';

export interface VttExportOptions {
  /** Cm to a square. */
  readonly square: number;
  /** The format is flat: what stands at this height, in cm, blocks sight. */
  readonly eyeLevel: number;
  readonly pixelsPerSquare: number;
}

interface VttPoint {
  readonly x: number;
  readonly y: number;
}

/** The whole squares that cover the table. The exported picture spans all of them. */
export function squaresOf({ width, depth }: Scenario['table'], square: number): Point {
  const [across, down] = roundPoint([width / square, depth / square], 4);
  return [Math.max(1, Math.ceil(across)), Math.max(1, Math.ceil(down))];
}

/** Maps imported before walls had a `door` field tell their doors by id. */
const isDoor = (wall: Wall): boolean => wall.door ?? /^door-\d+$/.test(wall.id);

/**
 * A Universal VTT file: walls by their middle lines, blocks as objects, doors and windows as portals. A gateway is
 * a gap, since other programs take a portal that is not closed for a window.
 */
export function writeVtt(scenario: Scenario, options: VttExportOptions, pngBase64: string): string {
  const { square, eyeLevel, pixelsPerSquare } = options;
  const place = (point: Point): VttPoint => {
    const [x, y] = roundPoint(scale(point, 1 / square), 6);
    return { x, y };
  };
  const walls = scenario.terrain.filter((piece) => piece.kind === 'wall');
  const isAtEyeLevel = ({ bottom = 0, top }: SolidTerrain): boolean => bottom <= eyeLevel && eyeLevel < top;
  const sills = new Set(walls.filter(({ top }) => top <= eyeLevel).map(({ points }) => String(points)));
  const isWindow = ({ bottom = 0, points }: Wall): boolean => bottom > eyeLevel && sills.has(String(points));
  const portalsOf = ({ points }: Wall, closed: boolean): object[] =>
    points.slice(1).map((end, index) => {
      const [a, b] = [place(points[index]!), place(end)];
      const [x, y] = roundPoint([(a.x + b.x) / 2, (a.y + b.y) / 2], 6);
      const rotation = Math.atan2(b.y - a.y, b.x - a.x);
      return { position: { x, y }, bounds: [a, b], rotation, closed, freestanding: false };
    });

  const [x, y] = squaresOf(scenario.table, square);
  return layOut({
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x, y }, pixels_per_grid: pixelsPerSquare },
    line_of_sight: walls.filter((wall) => isAtEyeLevel(wall) && !isDoor(wall)).map(({ points }) => points.map(place)),
    objects_line_of_sight: scenario.terrain.flatMap((solid) =>
      solid.kind === 'wall' || solid.kind === 'ladder' || !isAtEyeLevel(solid)
        ? []
        : [[...solid.outline, solid.outline[0]!].map(place)],
    ),
    portals: walls.flatMap((wall) =>
      isWindow(wall) ? portalsOf(wall, false) : isDoor(wall) && isAtEyeLevel(wall) ? portalsOf(wall, true) : [],
    ),
    environment: { baked_lighting: true, ambient_light: 'ffffffff' },
    lights: [],
    image: pngBase64,
  });
}
