import type * as z from 'zod';
import type { Draft, JsonObject, Problem } from './reading';

/** A kind of JSON file that Parapet stores. Every version needs a frozen sample in tests/fixtures/formats/. */
export interface DocumentFormat<Value> {
  /** The file's `format` field. */
  readonly name: string;
  /** The version that is written, and the newest that is read. */
  readonly version: number;
  /** Gives the fields, their ranges and their order in the file. Transforms are not applied. */
  readonly schema: z.ZodType<Value>;
  /** `migrations[n]` turns version n into n + 1. It gets the file unchecked, and keeps what it does not know. */
  readonly migrations?: Readonly<Record<number, (old: JsonObject) => JsonObject>>;
  /** Corrects slips that only the whole document can resolve, before it is checked. */
  readonly respell?: (draft: Draft<Value>) => Draft<Value>;
  /** Faults of meaning. It also sees broken files, so that all faults are told at once. */
  readonly check?: (draft: Draft<Value>) => Iterable<Problem>;
  /** Irons out harmless untidiness in a sound document. */
  readonly tidy?: (value: Value) => Value;
  /** The last field, if it is a list of which a damaged tail may be dropped. */
  readonly log?: string;
}

export const defineFormat = <Value>(format: DocumentFormat<Value>): DocumentFormat<Value> => format;
