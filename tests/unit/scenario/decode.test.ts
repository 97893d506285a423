import { expect, test, vi } from 'vitest';
import { decodeText } from '@shared/formats/decode';
import { withEncoding } from '@shared/formats/encoding';
import { encode, fixture } from './support';

const textOf = (bytes) => decodeText(withEncoding(bytes), {}).value;

test.each(['Осада', 'Бой', 'ОСАДА', 'Бой у моста'])('%s is found far into a file in Windows-1251', (title) => {
  const source = `{"briefing":"${'Hold the gate. '.repeat(20_000)}","title":"${title}"}`;
  expect(textOf(encode(source, 'windows-1251')).slice(-20)).toBe(source.slice(-20));
});

test('a Russian table in UTF-16 is read in either byte order', () => {
  const table = fixture('csv/club.csv').toString();
  const bytes = Buffer.from(`\uFEFF${table}`, 'utf16le');
  expect(textOf(bytes)).toBe(table);
  expect(textOf(bytes.swap16())).toBe(table);
});

test('plain ASCII is read without a word on the console', () => {
  const warn = vi.spyOn(console, 'warn');
  expect(textOf(Buffer.from('{ "title": "Siege" }'))).toBe('{ "title": "Siege" }');
  expect(warn).not.toHaveBeenCalled();
});

test.each(['utf-8', 'windows-1251'])('Russian in %s is read after a picture of two megabytes', (encoding) => {
  const words = 'Осада крепости у реки';
  const cp1251 = [...words].map((letter) => (letter === ' ' ? 32 : letter.charCodeAt(0) - 0x350));
  const head = Buffer.from(`{ "picture": "${'iVBORw0KGgo/'.repeat(180_000)}", "title": "`);
  const bytes = Buffer.concat([head, Buffer.from(encoding === 'utf-8' ? words : cp1251), Buffer.from('" }')]);
  expect(JSON.parse(textOf(bytes)).title).toBe(words);
});
