import { reachArea } from '@shared/rules/areas/reach';
import { defineJob } from '../../analysis/job';

export default defineJob('turnReach', reachArea);
