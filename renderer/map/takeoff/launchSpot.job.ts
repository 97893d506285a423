import { launchSpot } from '@shared/rules/takeoff/launchSpot';
import { defineJob } from '../../analysis/job';

export default defineJob('launchSpot', (world, question: { unit: string }) => launchSpot(world, question));
