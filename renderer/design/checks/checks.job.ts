import { slowChecks } from '@shared/checks/slow';
import { defineJob } from '@renderer/platform/analysis/job';

export default defineJob('checks', (world, _input: null) => slowChecks(world));
