import { roundPoint, scale, type Point } from '../../geometry/vector';
import { layOut } from '../../formats/layout';
import { restsOn, solidsAmong } from '../edits/support';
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

/** A Universal VTT file: walls by their middle lines, blocks as objects, gateways as open doors. */
export function writeVtt(scenario: Scenario, options: VttExportOptions, pngBase64: string): string {
  const { square, eyeLevel, pixelsPerSquare } = options;
  const place = (point: Point): VttPoint => {
    const [x, y] = roundPoint(scale(point, 1 / square), 6);
    return { x, y };
  };
  const solids = solidsAmong(scenario.terrain);
  const isAtEyeLevel = ({ bottom = 0, top }: SolidTerrain): boolean => bottom <= eyeLevel && eyeLevel < top;
  const isGateway = (solid: SolidTerrain): solid is Wall =>
    solid.kind === 'wall' && (solid.bottom ?? 0) > eyeLevel && !restsOn(solid, solids);
  const portalsOf = ({ points }: Wall): object[] =>
    points.slice(1).map((end, index) => {
      const [a, b] = [place(points[index]!), place(end)];
      const [x, y] = roundPoint([(a.x + b.x) / 2, (a.y + b.y) / 2], 6);
      const rotation = Math.atan2(b.y - a.y, b.x - a.x);
      return { position: { x, y }, bounds: [a, b], rotation, closed: false, freestanding: false };
    });

  const blocking = solids.filter(isAtEyeLevel);
  const [x, y] = squaresOf(scenario.table, square);
  return layOut({
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x, y }, pixels_per_grid: pixelsPerSquare },
    line_of_sight: blocking.flatMap((solid) => (solid.kind === 'wall' ? [solid.points.map(place)] : [])),
    objects_line_of_sight: blocking.flatMap((solid) =>
      solid.kind === 'wall' ? [] : [[...solid.outline, solid.outline[0]!].map(place)],
    ),
    portals: solids.filter(isGateway).flatMap(portalsOf),
    environment: { baked_lighting: true, ambient_light: 'ffffffff' },
    lights: [],
    image: pngBase64,
  });
}
