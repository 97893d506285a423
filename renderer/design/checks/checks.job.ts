import { slowChecks } from '@shared/checks/slow';
import { defineJob } from '@renderer/analysis/job';

export default defineJob('checks', (world, _input: null) => slowChecks(world));
