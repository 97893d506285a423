import { say, type Wording } from '../locale/phrase';
import { fileFaultText, fileKindText, limitText, placeText } from '../locale/reading';
import { inMegabytes, LIMITS } from './limits';
import { refuse, succeed, type Reading, type Refusal } from './reading';

export interface EncodedText {
  readonly bytes: Uint8Array;
  /** As `TextDecoder` names it. */
  readonly encoding: string;
}

export type FileText = EncodedText | string;

const SIGNATURES: readonly (readonly [RegExp, Wording])[] = [
  [/^%PDF-/, fileKindText.pdf],
  [/^(.PNG\r\n|ÿØÿ|GIF8[79]a|RIFF....WEBP)/s, fileKindText.picture],
  [/^(PK\p{Cc}\p{Cc}|Rar!\p{Cc}|7z¼¯|ÐÏ\p{Cc}à|\{\\rtf)/u, fileKindText.archive],
];

export const refuseForeign = (found: Wording, wanted: Wording): Refusal =>
  refuse('foreign', say(fileFaultText.foreign, { found, wanted }));

/** As a stream, a last letter cut in half is dropped, and the parser says that the file is cut short. */
const decodeBytes = ({ bytes, encoding }: EncodedText): string =>
  new TextDecoder(encoding).decode(bytes, { stream: true });

/** The text before a damaged letter among sound Russian words. Read on, such a file would be garbled all through. */
function beforeDamage({ bytes }: EncodedText, decoded: string): string | undefined {
  const text = decodeBytes({ bytes, encoding: 'utf-8' });
  const damage = text.indexOf('\uFFFD');
  return damage >= 0 && text !== decoded && /[а-я]{3}/i.test(text) ? text.slice(0, damage) : undefined;
}

export interface DecodeOptions {
  /** What the file should be, for the message when it is something else. */
  readonly wanted: Wording;
  readonly maxBytes?: number;
  /** Give the text up to the first damage, instead of refusing it. */
  readonly keepDamaged?: boolean;
}

/** The text of a file, or what the file is instead. */
export function decodeText(input: FileText, options: DecodeOptions): Reading<string> {
  const { wanted, maxBytes = LIMITS.fileBytes, keepDamaged = false } = options;
  const { length } = typeof input === 'string' ? input : input.bytes;
  if (length > maxBytes) return refuse('limit', say(limitText.fileBytes, { limit: inMegabytes(maxBytes) }));
  const head = typeof input === 'string' ? '' : String.fromCharCode(...input.bytes.subarray(0, 16));
  const signature = SIGNATURES.find(([pattern]) => pattern.test(head));
  if (signature) return refuseForeign(signature[1], wanted);

  const decoded = typeof input === 'string' ? input : decodeBytes(input);
  const sound = typeof input === 'string' ? undefined : beforeDamage(input, decoded);
  if (sound !== undefined && !keepDamaged) {
    const line = sound.split(/\r\n?|\n/).length;
    return refuse('broken', say(placeText.line, { line, cause: fileFaultText.damagedText }));
  }
  const text = withoutPadding(sound ?? decoded);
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
