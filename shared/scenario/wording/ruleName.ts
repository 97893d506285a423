import { looseEndText } from '../../locale/looseEnds';
import { say, type Phrase } from '../../locale/phrase';
import type { Scenario, Trigger } from '../types';

/** What the editor calls a trigger: by its name, or else by its place in the list. */
export const ruleName = ({ triggers }: Scenario, trigger: Trigger): Phrase =>
  trigger.name
    ? say(looseEndText.named, { name: trigger.name })
    : say(looseEndText.numbered, { n: triggers.indexOf(trigger) + 1 });
