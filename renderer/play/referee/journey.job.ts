import { journey } from '@shared/game/journey';
import { defineJob } from '@renderer/platform/analysis/job';

export default defineJob('journey', journey);
