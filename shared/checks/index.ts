import { finish } from '../paths/overlays/raster';
import type { Finding } from './findings';
import type { World } from '../table/world';
import { quickChecks } from './quick';
import { slowChecks } from './slow';

/** Every scenario check, without a pause. */
export const scenarioChecks = (world: World): Finding[] => [
  ...quickChecks(world.scenario),
  ...finish(slowChecks(world)),
];
