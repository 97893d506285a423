import type { Terrain } from '../scenario/types';

/** A model from the box: terrain drawn about the origin, placed and moved as one. */
export interface Piece {
  id: string;
  name: string;
  terrain: Terrain[];
}
