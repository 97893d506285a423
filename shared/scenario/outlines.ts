import { convexPieces } from '../geometry/convex';
import type { Outline } from '../geometry/polygon';
import { wallPieces } from '../geometry/wall';
import type { SolidTerrain } from './types';

/** A solid's footprint as convex, clockwise pieces. `unionOutlines` makes them into rings to draw. */
export const terrainPieces = (terrain: SolidTerrain): Outline[] =>
  terrain.kind === 'wall' ? wallPieces(terrain.points, terrain.thickness) : convexPieces(terrain.outline);
