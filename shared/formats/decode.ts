import { detect } from 'jschardet';
import { say, type Wording } from '../locale/phrase';
import { fileFaultText, fileKindText, limitText, placeText } from '../locale/reading';
import { inMegabytes, LIMITS } from './limits';
import { refuse, succeed, type Reading, type Refusal } from './reading';

/** Unlimited, the library has too many to choose from by a few words. CP866 is Excel's "CSV (MS-DOS)". */
const CODE_PAGES = ['cp1251', 'cp866', 'cp1252'];

const SIGNATURES: readonly (readonly [RegExp, Wording])[] = [
  [/^%PDF-/, fileKindText.pdf],
  [/^(.PNG\r\n|ÿØÿ|GIF8[79]a|RIFF....WEBP)/s, fileKindText.picture],
  [/^(PK\p{Cc}\p{Cc}|Rar!\p{Cc}|7z¼¯|ÐÏ\p{Cc}à|\{\\rtf)/u, fileKindText.archive],
];

export const refuseForeign = (found: Wording, wanted: Wording): Refusal =>
  refuse('foreign', say(fileFaultText.foreign, { found, wanted }));

/** Only the letters beyond ASCII tell code pages apart, and in JSON the library would lose them among the rest. */
function codePageOf(bytes: Uint8Array): string {
  const letters = bytes.filter((byte, index) => (byte | bytes[index - 1]! | bytes[index + 1]!) > 127);
  return detect(letters, { detectEncodings: CODE_PAGES }).encoding ?? 'windows-1251';
}

/** Unicode is read without the library, whose first call takes 0.1 s, and which mistakes the byte order of UTF-16. */
function decodeBytes(bytes: Uint8Array, keepDamaged: boolean): Reading<string> {
  const zero = bytes.subarray(0, 128).indexOf(0);
  const isLittleEndian = bytes[0] === 0xff || (bytes[0] !== 0xfe && zero % 2 === 1);
  if (zero >= 0) return succeed(new TextDecoder(isLittleEndian ? 'utf-16le' : 'utf-16be').decode(bytes));
  try {
    // As a stream, a last letter cut in half is dropped, and the parser says that the file is cut short.
    return succeed(new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true }));
  } catch {
    const text = new TextDecoder().decode(bytes);
    // A whole Russian word shows that this is UTF-8 with damage, which a code page would garble all through.
    if (!/[а-я]{3}/i.test(text)) return succeed(new TextDecoder(codePageOf(bytes)).decode(bytes));
    const sound = text.slice(0, text.indexOf('\uFFFD'));
    const line = sound.split(/\r\n?|\n/).length;
    return keepDamaged
      ? succeed(sound)
      : refuse('broken', say(placeText.line, { line, cause: fileFaultText.damagedText }));
  }
}

export interface DecodeOptions {
  /** What the file should be, for the message when it is something else. */
  readonly wanted: Wording;
  readonly maxBytes?: number;
  /** Give the text up to the first damage, instead of refusing it. */
  readonly keepDamaged?: boolean;
}

/** Text as Notepad, spreadsheets and editors save it: UTF-8 or UTF-16, with a mark or not, or a code page. */
export function decodeText(input: Uint8Array | string, options: DecodeOptions): Reading<string> {
  const { wanted, maxBytes = LIMITS.fileBytes, keepDamaged = false } = options;
  if (input.length > maxBytes) return refuse('limit', say(limitText.fileBytes, { limit: inMegabytes(maxBytes) }));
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
