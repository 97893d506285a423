import type { Wording } from '@shared/locale/phrase';
import { basisMeaningText, referenceText } from '@shared/locale/reference/chapters';
import { optionArticles } from '@shared/locale/reference/options';
import { basisText } from '@shared/locale/terms';
import { DEFAULT_FLIGHT, DEFAULT_OPTIONS } from '@shared/scenario/accessors';
import type { Basis } from '@shared/table/ruleIds';
import { CHAPTERS, type Entry } from '@shared/rules/reference/chapters';
import { tableFor, type TextTable } from '@shared/rules/reference/tables';

const english = (cell: string | Wording): string => (typeof cell === 'string' ? cell : cell.en);
const code = (text: string | number | boolean): string => `\`${text}\``;

function table([heading = [], ...rows]: TextTable): string {
  return [heading, heading.map(() => '---'), ...rows].map((row) => `| ${row.map(english).join(' | ')} |`).join('\n');
}

function entryBlocks({ id, basis, title, text, ours }: Entry): string[] {
  const rows = tableFor(id, DEFAULT_OPTIONS);
  return [
    `### ${title.en}`,
    ...(basis ? [`${code(id)} · **${basisText[basis].en}**`] : []),
    text.en,
    ...(ours ? [`_${referenceText.ours.en}_ ${ours.en}`] : []),
    ...(rows ? [table(rows)] : []),
  ];
}

/** The text of docs/rules.md, before Prettier. */
export function referenceMarkdown(): string {
  const bases = (Object.keys(basisText) as Basis[]).map((id) => [basisText[id], code(id), basisMeaningText[id]]);
  const options = (Object.keys(optionArticles) as (keyof typeof optionArticles)[]).map((name) => [
    code(name),
    code(DEFAULT_OPTIONS[name]),
    `${optionArticles[name].title.en}. ${optionArticles[name].text.en}`,
  ]);
  const flight = Object.entries(DEFAULT_FLIGHT).map(([name, value]) => `${code(name)} (${value})`);
  return [
    '<!-- Generated from shared/locale/reference/. Edit there, then run: npx vitest run -u tests/unit/reference -->',
    '# Rules',
    `${referenceText.intro.en} The app has the same reference in English and Russian.`,
    table([['Mark', code('basis'), 'Meaning'], ...bases]),
    `A ruling that leans on a part marked “${referenceText.ours.en}” says so in its ${code('caveat')}.`,
    ...CHAPTERS.flatMap(({ title, entries }) => [`## ${title.en}`, ...entries.flatMap(entryBlocks)]),
    '## Options',
    `These go in a scenario's ${code('rules')}, and the editor's Rules panel sets them. Lengths are in cm, unless they are in steps.`,
    table([
      ['Option', 'Default', 'Meaning'],
      ...options,
      [code('weaponTypes'), 'as above', 'Types by id, which add to or replace `assault`, `rapid` and `heavy`.'],
      [code('woundTable'), 'as above', 'A row per Strength and an entry per Defence, from 1; `null` is a dash.'],
    ]),
    'A Strength or Defence that is off the wound table gets an error, not a guess.',
    `The numbers of flight are in the ${code('flight')} of a dragon's profile: ${flight.join(', ')}.`,
  ].join('\n\n');
}
