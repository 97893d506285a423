import { readFile } from 'node:fs/promises';
import type { DocumentFormat } from '@shared/formats/format';

export interface Stored {
  /** Whatever could be made of the file. The caller checks each field. */
  readonly fields: unknown;
  readonly state: 'sound' | 'missing' | 'damaged' | 'newer';
}

function parseOrNothing(text: string): { version?: unknown } | undefined {
  try {
    return JSON.parse(text) as { version?: unknown };
  } catch {
    return undefined;
  }
}

/**
 * Reads a small file of Parapet's own. These are read at every start, so the full reader, with its
 * migrations and its tolerance, is loaded only for one that is not plain JSON of the current version.
 */
export async function readStored<Value>(
  path: string,
  version: number,
  loadFormat: () => Promise<DocumentFormat<Value>>,
): Promise<Stored> {
  const bytes = await readFile(path).catch(() => undefined);
  if (!bytes) return { fields: undefined, state: 'missing' };
  const fields = parseOrNothing(bytes.toString());
  if (fields?.version === version) return { fields, state: 'sound' };

  const { readDocument } = await import('@shared/formats/read');
  const { withEncoding } = await import('@shared/formats/encoding');
  const reading = readDocument(withEncoding(bytes), await loadFormat());
  if (reading.ok) return { fields: reading.value, state: 'sound' };
  return { fields, state: reading.reason === 'newer' ? 'newer' : 'damaged' };
}
