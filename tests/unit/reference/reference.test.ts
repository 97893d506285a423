import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { CHAPTERS, searchReference } from '@shared/rules/reference/chapters';
import { referenceMarkdown } from './markdown';
import { RULE_IDS } from '@shared/table/ruleIds';

const idsIn = (chapters) => chapters.flatMap(({ entries }) => entries.filter(({ basis }) => basis).map(({ id }) => id));

test('has every rule once, in order', () => {
  expect(idsIn(CHAPTERS)).toEqual(RULE_IDS);
});

test('docs/rules.md is current', async () => {
  const text = await format(referenceMarkdown(), { ...(await resolveConfig('docs/rules.md')), parser: 'markdown' });
  await expect(text).toMatchFileSnapshot('../../../docs/rules.md');
});

test.each([
  ['ladders warriors', 'en', ['move.ladder', 'fantasy.engage']],
  ['takeoff.ledge', 'ru', ['takeoff.ledge']],
  ['ЛЕСТНИЦУ воины', 'ru', ['move.ladder', 'fantasy.engage']],
  ['взлет кромка', 'ru', ['takeoff.ledge']],
  ['zeppelin', 'en', []],
])('a search for %s', (query, language, ids) => {
  expect(idsIn(searchReference(query, language))).toEqual(ids);
});
