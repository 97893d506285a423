import { reachLeft } from '@shared/game/reach';
import { defineJob } from '@renderer/platform/analysis/job';

export default defineJob('turnReach', reachLeft);
