import { readFileSync } from 'node:fs';
import { withEncoding } from '@shared/formats/encoding';
import { translate } from '@shared/locale/translate';
import { readScenario } from '@shared/scenario/file';

export const fixture = (path) => readFileSync(new URL(`../../fixtures/${path}`, import.meta.url));

export const faultsOf = (reading, language = 'en') => (reading.faults ?? []).map((fault) => translate(fault, language));

export function valueOf(reading) {
  if (!reading.ok) throw new Error(faultsOf(reading).join('\n'));
  return reading.value;
}

/** Bytes as they come from the disk; text stays as it is. */
export const asFile = (input) => (typeof input === 'string' ? input : withEncoding(input));

export const open = (input) => valueOf(readScenario(asFile(input)));

/** A scenario with every field of the format. */
export const fullText = () => fixture('formats/parapet-scenario.v2.json').toString().replaceAll('\r\n', '\n');
export const full = () => open(fullText());

export const square = (x, y, side) => [
  [x, y],
  [x + side, y],
  [x + side, y + side],
  [x, y + side],
];

export function encode(text, encoding) {
  const letters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (letter) => letters.indexOf(letter));
}
