import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SAMPLES } from '@shared/catalogue/samples';
import { layOut } from '@shared/formats/layout';
import { duplicateItems, rotateItems, translateItems, updateEntry, updateItem } from '@shared/scenario/edits';
import { withoutUnusedProfiles, writeScenario } from '@shared/scenario/file';
import { fixture, full, fullText, open } from './support';

const reversed = (value) =>
  Array.isArray(value)
    ? value.map(reversed)
    : value && typeof value === 'object'
      ? Object.fromEntries(
          Object.entries(value)
            .reverse()
            .map(([name, field]) => [name, reversed(field)]),
        )
      : value;

test('opening and saving changes no byte', () => {
  const others = [open(fixture('scenes/usual.parapet.json')), ...SAMPLES.map((sample) => sample.build('ru'))];
  for (const text of [fullText(), ...others.map(writeScenario)]) expect(writeScenario(open(text))).toBe(text);
});

test('the bytes do not depend on the order in which fields were set', () => {
  expect(writeScenario(reversed(full()))).toBe(fullText());
});

test('moving one piece changes one line', () => {
  const before = fullText().split('\n');
  const after = writeScenario(translateItems(full(), ['tower'], [0.1 + 0.2, 0])).split('\n');
  expect(after.filter((line, index) => line !== before[index])).toEqual([expect.stringContaining('[[10.3, 50], ')]);
});

test('unknown fields survive open, edit and save, at every depth', () => {
  const marked = JSON.parse(fullText(), (name, value) =>
    value?.constructor === Object && name !== 'weaponTypes'
      ? { ...value, later: { of: name, n: '7,5', none: null } }
      : value,
  );
  const source = JSON.stringify(marked).replace('{', '{"__proto__":{"title":"x"},"constructor":1,');
  expect(JSON.parse(writeScenario(open(source)))).toEqual(JSON.parse(source));

  const renamed = updateEntry(updateItem(open(source), 'ember', { name: 'Ash' }), 'profiles', 'tank', { move: 9 });
  const edited = duplicateItems(rotateItems(renamed, ['tower', 'ember'], 30), ['tower']).scenario;
  const saved = JSON.parse(writeScenario(edited));
  const laters = (value) => JSON.stringify(value).match(/"later"/g).length;
  expect(laters(saved)).toBe(laters(marked) + 3);
  expect(Object.keys(saved)).toContain('__proto__');
});

test('the layout is strict JSON for any value', () => {
  fc.assert(
    fc.property(fc.jsonValue({ size: 'large', maxDepth: 3 }), (value) => {
      expect(JSON.stringify(JSON.parse(layOut(value)))).toBe(JSON.stringify(value));
    }),
    { numRuns: 40 },
  );
});

test('a copy to hand out has only the profiles that it uses', () => {
  const scenario = full();
  expect(withoutUnusedProfiles(scenario).profiles.map(({ id }) => id)).toEqual(['dragon', 'trooper']);
  expect(scenario.profiles).toHaveLength(3);
});
