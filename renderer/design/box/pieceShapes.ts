import { heightBatches } from '@shared/drawing/heights';
import type { Look } from '@shared/drawing/look';
import type { Shape } from '@shared/drawing/shapes';
import { terrainBatches } from '@shared/drawing/terrain';
import type { Terrain } from '@shared/scenario/types';

/** Some terrain by itself, drawn as the map would draw it. */
export const pieceShapes = (terrain: readonly Terrain[], look: Look): Shape[] =>
  terrain
    .flatMap((member) => [...terrainBatches(member, look), ...heightBatches(member, terrain, look)])
    .sort((a, b) => a.order - b.order)
    .flatMap(({ shapes }) => shapes);
