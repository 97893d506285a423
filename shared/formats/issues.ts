import type * as z from 'zod';
import { say, type Phrase } from '../locale/phrase';
import { limitText, valueFaultText, valueKindText } from '../locale/reading';
import { excerpt, type Path, type Problem } from './reading';

export function wrongType(wanted: string, value: unknown, n = 0): Phrase {
  if (value === undefined || value === null) return say(valueFaultText.missing);
  if (value === Infinity || value === -Infinity) return say(valueFaultText.huge);
  if (!Object.hasOwn(valueKindText, wanted)) return say(valueFaultText.invalid, { found: excerpt(value) });
  const kind = say(valueKindText[wanted as keyof typeof valueKindText], { n });
  return say(valueFaultText.wrongType, { wanted: kind, found: excerpt(value) });
}

export function notOneOf(choices: readonly unknown[], value: unknown): Phrase {
  if (value === undefined || value === null) return say(valueFaultText.missing);
  return say(valueFaultText.notOneOf, { found: excerpt(value), options: choices.join(', ') });
}

function causeOf(issue: z.core.$ZodIssue, value: unknown): Phrase {
  const found = excerpt(value);
  const n = Array.isArray(value) ? value.length : 0;
  switch (issue.code) {
    case 'invalid_type':
      return wrongType(issue.expected, value);
    case 'invalid_value':
      return notOneOf(issue.values, value);
    case 'too_small':
      if (issue.origin === 'string') return say(valueFaultText.blank);
      if (issue.origin === 'array') return say(valueFaultText.tooFew, { n, limit: Number(issue.minimum) });
      return say(issue.inclusive ? valueFaultText.atLeast : valueFaultText.above, {
        found,
        limit: String(issue.minimum),
      });
    case 'too_big':
      if (issue.origin === 'string') return say(limitText.characters, { limit: Number(issue.maximum) });
      if (issue.origin === 'array') return say(limitText.entries, { n, limit: Number(issue.maximum) });
      return say(valueFaultText.atMost, { found, limit: String(issue.maximum) });
    case 'invalid_format':
      return say(issue.format === 'datetime' ? valueFaultText.notTime : valueFaultText.invalid, { found });
    default:
      return value === undefined ? say(valueFaultText.missing) : say(valueFaultText.invalid, { found });
  }
}

/** Words a complaint of zod's about `value`, which lies at `path`. */
export function problemOf(issue: z.core.$ZodIssue, value: unknown, path: Path): Problem {
  const inner = issue.path as Path;
  const culprit = inner.reduce<unknown>((outer, key) => (outer as Record<string, unknown> | null)?.[key], value);
  const pastLimit = issue.code === 'too_big' && issue.origin !== 'number' && issue.origin !== 'int';
  return { path: [...path, ...inner], cause: causeOf(issue, culprit), pastLimit };
}
