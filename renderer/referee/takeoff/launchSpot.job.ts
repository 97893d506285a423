import { launchSpot } from '@shared/rules/fantasy/takeoff/launchSpot';
import { defineJob } from '@renderer/platform/analysis/job';

export default defineJob('launchSpot', (world, question: { unit: string }) => launchSpot(world, question));
