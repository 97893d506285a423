import { decodeText } from '@shared/formats/decode';
import { withEncoding } from '@shared/formats/encoding';
import { inMegabytes, LIMITS } from '@shared/formats/limits';
import { parseJson } from '@shared/formats/parseJson';
import { askText } from '@shared/locale/cli';
import { say, type Wording } from '@shared/locale/phrase';
import { fileKindText } from '@shared/locale/reading';
import { CommandFailure } from './command';

/** The JSON list on standard input. It is read like a file, so that what PowerShell or Notepad makes of the list is understood too. */
export async function readInputList(notAList: Wording): Promise<unknown[]> {
  if (process.stdin.isTTY) throw new CommandFailure([notAList]);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LIMITS.fileBytes)
      throw new CommandFailure([say(askText.tooLong, { limit: inMegabytes(LIMITS.fileBytes) })]);
  }
  const text = decodeText(withEncoding(Buffer.concat(chunks)), { wanted: fileKindText.json });
  const parsed = text.ok ? parseJson(text.value) : text;
  if (parsed.ok && Array.isArray(parsed.value)) return parsed.value;
  throw new CommandFailure([notAList, ...(parsed.ok || size === 0 ? [] : parsed.faults)]);
}
