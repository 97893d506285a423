import type { Language, Wording } from '../../locale/phrase';
import { playtestText } from '../../locale/playtest';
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

/** Tuned with `parapet playtest --games 400`, which a change to the sample or to the tactician calls for again. */
const balanced = ({ summary, ...rest }: Sample): Sample => ({
  ...rest,
  summary: { en: `${summary.en} ${playtestText.balanced.en}`, ru: `${summary.ru} ${playtestText.balanced.ru}` },
});

/** The samples that ship, in the order in which they are offered. */
export const SAMPLES: readonly Sample[] = [
  balanced(sample('siege', siegeText, siegeSample)),
  sample('tutorial', tutorialText, tutorialSample),
  balanced(sample('flag', flagText, flagSample)),
  balanced(sample('race', raceText, raceSample)),
  balanced(sample('ruins', ruinsText, ruinsSample)),
  balanced(sample('courier', courierText, courierSample)),
];
