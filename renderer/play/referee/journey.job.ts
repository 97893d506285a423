import { journey } from '@shared/game/journey';
import { defineJob } from '../../analysis/job';

export default defineJob('journey', journey);
