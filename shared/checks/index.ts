import { finish } from '../rules/areas/raster';
import type { Finding } from '../rules/findings';
import type { World } from '../rules/world';
import { quickChecks } from './quick';
import { slowChecks } from './slow';

/** Every scenario check, without a pause. */
export const scenarioChecks = (world: World): Finding[] => [
  ...quickChecks(world.scenario),
  ...finish(slowChecks(world)),
];
