import { describe, expect, test } from 'vitest';
import { answer } from '@shared/questions/ask';
import { worldOf } from '@shared/rules/ruleSets';
import { createScenario } from '@shared/scenario/create';

const files = import.meta.glob('../../fixtures/cases/*.json', { eager: true, import: 'default' });

/** The part of a ruling that a case speaks of, with numbers inside the tolerance made equal. */
function seenBy(expected, actual, tolerance) {
  if (expected === null) return actual ?? null;
  if (typeof expected === 'number')
    return typeof actual === 'number' && Math.abs(actual - expected) <= tolerance ? expected : actual;
  if (typeof expected !== 'object' || typeof actual !== 'object' || actual === null) return actual;
  if (Array.isArray(expected)) return actual.map((item, index) => seenBy(expected[index], item, tolerance));
  return Object.fromEntries(Object.keys(expected).map((key) => [key, seenBy(expected[key], actual[key], tolerance)]));
}

describe.each(Object.entries(files))('%s', (_, cases) => {
  test.each(cases)('$name', ({ scenario, checks }) => {
    const world = worldOf(createScenario(scenario));
    for (const { question, expect: expected, tolerance = 0.02 } of checks) {
      const [english, russian] = [answer(world, question, 'en'), answer(world, question, 'ru')];
      expect(
        seenBy(expected, english, tolerance),
        `${JSON.stringify(question)}: ${english.message ?? english.error}`,
      ).toEqual(expected);
      expect(english.message).toMatch(/^[^{}а-я]+$/);
      expect(russian.message).toMatch(/^[^{}]*[а-я][^{}]*$/);
    }
  });
});
