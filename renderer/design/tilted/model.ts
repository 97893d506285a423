import { heightColour, mix, sideColour, type Palette } from '@shared/drawing/palette';
import { isShown } from '@shared/drawing/scene';
import { rectangle } from '@shared/drawing/shapes';
import { boxCorners, boxOf, growBox } from '@shared/geometry/box';
import { flatten, lift, type Point3 } from '@shared/geometry/vector';
import { shapeOf } from '@shared/table/altitude';
import type { Figure } from '@shared/table/figure';
import type { World } from '@shared/table/world';
import type { Terrain } from '@shared/scenario/types';
import { bodyRings } from '../bodyRings';
import { lathe, prism, sheet, treads } from './forms';
import type { Facet } from './raster';

export interface Model {
  faces: Facet[];
  /** The corners of a box round everything. */
  bounds: Point3[];
  centre: Point3;
}

const TABLE_THICKNESS = 1.5;
const GRID_CM = 10;
/** In a crowd of this many, figures are too small for fine curves to show. */
const CROWD = 150;
/** Paint on the table lies this far above it, in layers. */
const PAINT = 0.02;

function pieceFaces(world: World, piece: Terrain, palette: Palette): Facet[] {
  if (piece.kind === 'ladder') return treads(piece, palette.timber[1]);
  // Light and shade show height here, so it needs less of the colour range than on the map.
  const colour = heightColour(piece.kind === 'balcony' ? palette.timber : palette.stone, piece.top / 4);
  return world.solid(piece.id)!.prisms.flatMap(({ outline, bottom, top }) => prism(outline, bottom, top, colour));
}

function figureFaces(world: World, figure: Figure, palette: Palette): Facet[] {
  const colour = sideColour(world.scenario, figure.unit.side, palette);
  return shapeOf(world, figure).flatMap(({ outline, radius, bottom, top }) => {
    if (radius === 0) return prism(outline, bottom, top, mix(colour, '#ffffff', 0.18));
    const rings = bodyRings(figure.profile, bottom, top);
    return lathe(figure.at, rings, world.figures.size > CROWD ? 6 : 14, colour);
  });
}

function tableFaces({ table: { width, depth } }: World['scenario'], palette: Palette): Facet[] {
  const half = Math.max(width, depth) / 1600;
  const marks = (size: number): number[] =>
    Array.from({ length: Math.ceil(size / GRID_CM) - 1 }, (_, index) => (index + 1) * GRID_CM);
  const lines = [
    ...marks(width).map((x) => rectangle([x - half, 0], [x + half, depth])),
    ...marks(depth).map((y) => rectangle([0, y - half], [width, y + half])),
  ];
  const ink = mix(palette.table, palette.grid, 0.28);
  return [
    ...prism(rectangle([0, 0], [width, depth]), -TABLE_THICKNESS, 0, palette.table),
    ...lines.map((line) => sheet(line, 2 * PAINT, ink)),
  ];
}

/** The table and all that is shown on it, as flat faces. */
export function buildModel(world: World, palette: Palette, floor: number | null): Model {
  const { scenario } = world;
  const look = { floor, omitHidden: true };
  const faces = [
    ...tableFaces(scenario, palette),
    ...scenario.zones
      .filter((zone) => isShown(zone, look))
      .map((zone) => sheet(zone.outline, PAINT, mix(palette.table, sideColour(scenario, zone.side, palette), 0.2))),
    ...scenario.terrain.filter((piece) => isShown(piece, look)).flatMap((piece) => pieceFaces(world, piece, palette)),
    ...[...world.figures.values()]
      .filter(({ unit }) => isShown(unit, look))
      .flatMap((figure) => figureFaces(world, figure, palette)),
  ];
  const corners = faces.flatMap((face) => face.corners);
  const ground = boxCorners(growBox(boxOf(corners.map(flatten)), 1));
  const top = corners.reduce((most, corner) => Math.max(most, corner[2]), 0);
  return {
    faces,
    bounds: ground.flatMap((corner) => [lift(corner, -TABLE_THICKNESS), lift(corner, top)]),
    centre: [scenario.table.width / 2, scenario.table.depth / 2, top / 3],
  };
}
