import { chardet } from 'jschardet';
import type { EncodedText } from './decode';
import { LIMITS } from './limits';

/** Unlimited, the library has too many to choose from by a few words. CP866 is Excel's "CSV (MS-DOS)". */
const ENCODINGS = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1251', 'cp866'];

/** Text as Notepad, spreadsheets and editors save it: UTF-8 or UTF-16, with a mark or not, or a code page. */
export function withEncoding(bytes: Uint8Array): EncodedText {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    noMatchEncoding: 'utf-8',
    maxBytes: LIMITS.fileBytes,
  });
  // The library names encodings as Python does, where plain UTF-16 leaves the byte order to the mark.
  const name = encoding === 'UTF-16' && bytes[0] === 0xfe ? 'utf-16be' : (encoding ?? 'utf-8');
  return { bytes, encoding: name.replace(/-sig$|-(?=[lb]e$)/i, '') };
}
