import { reachArea } from '@shared/rules/route/areas';
import { defineJob } from '../../analysis/job';

export default defineJob('turnReach', (world, input: { unit: string; die?: number }) =>
  reachArea(world, { ...input, turns: 1 }),
);
