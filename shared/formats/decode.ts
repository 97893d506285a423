import { say, type Wording } from '../locale/phrase';
import { fileFaultText, fileKindText, limitText, placeText } from '../locale/reading';
import { inMegabytes, LIMITS } from './limits';
import { refuse, succeed, type Reading, type Refusal } from './reading';

/** How much of a file is looked at to tell its encoding. */
const SAMPLE = 1 << 20;

const SIGNATURES: readonly (readonly [RegExp, Wording])[] = [
  [/^%PDF-/, fileKindText.pdf],
  [/^(.PNG\r\n|ÿØÿ|GIF8[79]a|RIFF....WEBP)/s, fileKindText.picture],
  [/^(PK\p{Cc}\p{Cc}|Rar!\p{Cc}|7z¼¯|ÐÏ\p{Cc}à|\{\\rtf)/u, fileKindText.archive],
];

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

export const refuseForeign = (found: Wording, wanted: Wording): Refusal =>
  refuse('foreign', say(fileFaultText.foreign, { found, wanted }));

export const refuseTooLarge = (limit: number = LIMITS.fileBytes): Refusal =>
  refuse('limit', say(limitText.fileBytes, { limit: inMegabytes(limit) }));

function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, the high bytes of Latin and Cyrillic letters give it away.
  const head = bytes.subarray(0, 64);
  const isHigh = (parity: number): boolean =>
    head.filter((byte, index) => index % 2 === parity && (byte === 0 || byte === 4)).length > head.length * 0.4;
  if (isHigh(1) === isHigh(0)) return undefined;
  return isHigh(1) ? 'utf-16le' : 'utf-16be';
}

/** The encoding under which a text that is not sound UTF-8 reads most like words. */
function likeliestEncodingOf(bytes: Uint8Array): string {
  const start = bytes.findIndex((byte) => byte > 127);
  const sample = bytes.subarray(Math.max(0, start - 1), start + SAMPLE);
  const read = (encoding: string): string => new TextDecoder(encoding).decode(sample);
  const [unicode, windows] = [read('utf-8'), read('windows-1251')];
  if (count(unicode, /[\u0080-\uFFFC]/g) > count(unicode, /\uFFFD/g)) return 'utf-8';
  if (count(windows, /[a-z][а-я]|[а-я][a-z]/gi) > count(windows, /[а-я]{2}/gi) * 2) return 'windows-1252';
  // Excel's "CSV (MS-DOS)" is the other encoding that Russian Windows still writes.
  return count(read('ibm866'), /[а-я]/gi) > count(windows, /[а-я]/gi) * 1.1 ? 'ibm866' : 'windows-1251';
}

function soundUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeBytes(bytes: Uint8Array, keepDamaged: boolean): Reading<string> {
  const wide = utf16Of(bytes);
  const sound = wide ? new TextDecoder(wide).decode(bytes) : soundUtf8(bytes);
  if (sound !== undefined) return succeed(sound);
  const encoding = likeliestEncodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  const damage = encoding === 'utf-8' ? text.indexOf('\uFFFD') : text.length;
  // A last letter cut in half is left for the parser, which says that the file is cut short.
  if (keepDamaged || damage >= text.length - 1) return succeed(text.slice(0, damage));
  return refuse('broken', say(placeText.line, { line: lineAt(text, damage), cause: fileFaultText.damagedText }));
}

/** The line, from 1, that holds a character. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let index = 0; index < offset; index++) {
    const code = text.charCodeAt(index);
    if (code === 10 || (code === 13 && text.charCodeAt(index + 1) !== 10)) line++;
  }
  return line;
}

export interface DecodeOptions {
  /** What the file should be, for the message when it is something else. */
  readonly wanted: Wording;
  readonly maxBytes?: number;
  /** Give the text up to the first damage, instead of refusing it. */
  readonly keepDamaged?: boolean;
}

/** Text as Notepad, spreadsheets and editors save it: UTF-8 or UTF-16, with a mark or not, or Windows-1251. */
export function decodeText(input: Uint8Array | string, options: DecodeOptions): Reading<string> {
  const { wanted, maxBytes = LIMITS.fileBytes, keepDamaged = false } = options;
  if (input.length > maxBytes) return refuseTooLarge(maxBytes);
  const head = typeof input === 'string' ? '' : String.fromCharCode(...input.subarray(0, 16));
  const signature = SIGNATURES.find(([pattern]) => pattern.test(head));
  if (signature) return refuseForeign(signature[1], wanted);

  const decoded = typeof input === 'string' ? succeed(input) : decodeBytes(input, keepDamaged);
  if (!decoded.ok) return decoded;
  const text = withoutPadding(decoded.value);
  if (!/\S/.test(text)) return refuse('broken', say(fileFaultText.empty));
  if (text.slice(0, 64).includes('\0')) return refuse('broken', say(fileFaultText.binary));
  if (/^\s*<[!?a-z]/i.test(text.slice(0, 256))) return refuseForeign(fileKindText.markup, wanted);
  return succeed(text);
}

/** Drops byte order marks, the end mark of DOS, and the zeros that a power cut leaves. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && (text.charCodeAt(end - 1) === 0 || text.charCodeAt(end - 1) === 26)) end--;
  return text.slice(0, end).replace(/^\uFEFF+/, '');
}
