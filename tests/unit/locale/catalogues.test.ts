import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { languageOf, say } from '@shared/locale/phrase';
import { amountText } from '@shared/locale/terms';
import { formatNumber, translate } from '@shared/locale/translate';

const modules = import.meta.glob('../../../shared/locale/**/*.ts', { eager: true });

function* wordings(value, path) {
  if (typeof value !== 'object' || value === null) return;
  if (typeof value.en === 'string') return yield { path, ...value };
  for (const [key, inner] of Object.entries(value)) yield* wordings(inner, `${path}.${key}`);
}

function* nodes(tree) {
  for (const node of tree) {
    yield node;
    for (const option of Object.values(node.options ?? {})) yield* nodes(option.value);
  }
}

const parse = (pattern, language) => [
  ...nodes(new IntlMessageFormat(pattern, language, {}, { ignoreTag: true }).getAst()),
];
const names = (list) =>
  [...new Set(list.filter((node) => node.type !== 0 && node.value).map((node) => node.value))].sort();

describe.each(Object.entries(modules).filter(([, module]) => !wordings({ ...module }, '').next().done))(
  '%s',
  (_, module) => {
    test('both languages take the same parameters, and Russian has all its plurals', () => {
      for (const { path, en, ru } of wordings({ ...module }, '')) {
        expect(ru, path).toBeTruthy();
        expect(names(parse(ru, 'ru')), path).toEqual(names(parse(en, 'en')));
        for (const plural of parse(ru, 'ru').filter((node) => node.pluralType === 'cardinal')) {
          expect(Object.keys(plural.options), path).toEqual(expect.arrayContaining(['one', 'few', 'many', 'other']));
        }
      }
    });
  },
);

test('Russian plurals', () => {
  const steps = [1, 2, 5, 11, 21, 1.5].map((n) => translate(amountText.steps, 'ru', { n }));
  expect(steps).toEqual(['1 шаг', '2 шага', '5 шагов', '11 шагов', '21 шаг', '1,5 шага']);
});

test('lengths read to a millimetre, but a small one never reads as zero', () => {
  expect([1.27, 0.04, 1e-12, 1200].map((n) => formatNumber(n, 'en', 'cm'))).toEqual(['1.3', '0.04', '0', '1200']);
});

test("users' text is never parsed as a pattern", () => {
  const phrase = say({ en: 'Meets {names}', ru: 'Задевает {names}' }, { names: ['{x}', "<b>it's"] });
  expect(translate(phrase, 'en')).toBe("Meets {x} and <b>it's");
});

test('the language follows the system locale', () => {
  expect(['ru', 'ru-RU', 'ru_RU.UTF-8', 'rup', 'de', ''].map(languageOf)).toEqual(['ru', 'ru', 'ru', 'en', 'en', 'en']);
});
