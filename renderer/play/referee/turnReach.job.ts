import { reachLeft } from '@shared/game/reach';
import { defineJob } from '../../analysis/job';

export default defineJob('turnReach', reachLeft);
