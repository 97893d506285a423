import { usageText } from '@shared/locale/cli';
import { say, type Phrase, type Wording } from '@shared/locale/phrase';

/** Commander has no hook for its own words, so each of its sentences is recognised and said again. */
const SENTENCES: [RegExp, Wording][] = [
  [/^error: unknown option '(?<name>.*)'$/, usageText.unknownOption],
  [/^error: missing required argument '(?<name>.*)'$/, usageText.missingArgument],
  [/^error: option '(?<name>.*)' argument missing$/, usageText.missingValue],
  [/^error: required option '(?<name>.*)' not specified$/, usageText.missingOption],
  [/^error: option '(?<name>.*)' cannot be used with option '(?<other>.*)'$/, usageText.conflict],
  [/^error: too many arguments.* Expected (?<most>\d+) arguments? but got (?<given>\d+)\.$/, usageText.tooMany],
  [
    /^error: option '(?<name>.*?)' argument '(?<value>.*)' is invalid\. Allowed choices are (?<choices>.*)\.$/,
    usageText.badChoice,
  ],
  [/^error: option '(?<name>.*?)' argument '(?<value>.*)' is invalid\. (?<cause>.*)$/, usageText.badValue],
  [/^\(Did you mean (?:one of )?(?<names>.*)\?\)$/, usageText.suggestion],
];

/** One line of commander's complaint as a phrase; null for a line that we do not know. */
export function usagePhrase(line: string): Phrase | null {
  for (const [pattern, wording] of SENTENCES) {
    const params = pattern.exec(line)?.groups;
    if (params) return say(wording, { ...params });
  }
  return null;
}
