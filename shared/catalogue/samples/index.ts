import type { Language, Wording } from '../../locale/phrase';
import { courierText } from '../../locale/samples/courier';
import { flagText } from '../../locale/samples/flag';
import { raceText } from '../../locale/samples/race';
import { ruinsText } from '../../locale/samples/ruins';
import { siegeText } from '../../locale/samples/siege';
import { tutorialText } from '../../locale/samples/tutorial';
import type { Scenario } from '../../scenario/types';
import { courierSample } from './courier';
import { flagSample } from './flag';
import { raceSample } from './race';
import { ruinsSample } from './ruins';
import { siegeSample } from './siege';
import { tutorialSample } from './tutorial';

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
export const SAMPLES: readonly Sample[] = [
  sample('siege', siegeText, siegeSample),
  sample('tutorial', tutorialText, tutorialSample),
  sample('flag', flagText, flagSample),
  sample('race', raceText, raceSample),
  sample('ruins', ruinsText, ruinsSample),
  sample('courier', courierText, courierSample),
];
