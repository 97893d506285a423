import { expect, test } from 'vitest';
import { decodeText } from '@shared/formats/decode';
import { encode, fixture } from './support';

test.each(['Осада', 'Бой', 'ОСАДА', 'Бой у моста'])('%s is found far into a file in Windows-1251', (title) => {
  const source = `{"briefing":"${'Hold the gate. '.repeat(20_000)}","title":"${title}"}`;
  expect(decodeText(encode(source, 'windows-1251'), {}).value.slice(-20)).toBe(source.slice(-20));
});

test('a Russian table in UTF-16 is read in either byte order', () => {
  const table = fixture('csv/club.csv').toString();
  const bytes = Buffer.from(`\uFEFF${table}`, 'utf16le');
  expect(decodeText(bytes, {}).value).toBe(table);
  expect(decodeText(bytes.swap16(), {}).value).toBe(table);
});
