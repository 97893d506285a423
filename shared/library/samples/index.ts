import type { Language, Wording } from '../../locale/phrase';
import { siegeText } from '../../locale/samples/siege';
import type { Scenario } from '../../scenario/types';
import { siegeSample } from './siege';

export interface Sample {
  id: string;
  title: Wording;
  summary: Wording;
  build: (language: Language) => Scenario;
}

const sample = (id: string, { title, summary }: Pick<Sample, 'title' | 'summary'>, build: Sample['build']): Sample => ({
  id,
  title,
  summary,
  build,
});

/** The samples that ship, in the order in which they are offered. */
export const SAMPLES: readonly Sample[] = [sample('siege', siegeText, siegeSample)];
