import type { Phrase } from '../locale/phrase';
import { LIMITS } from './limits';

/** `newer` and `foreign` files are sound, but not for this reader: they must be left alone. */
export type RefusalReason = 'broken' | 'newer' | 'foreign' | 'limit';

export interface Refusal {
  readonly ok: false;
  readonly reason: RefusalReason;
  /** Whole sentences, each with its place and its cause. */
  readonly faults: readonly Phrase[];
}

export interface Success<Value> {
  readonly ok: true;
  readonly value: Value;
  /** What the user should know, though it did not stop the reading. */
  readonly notes: readonly Phrase[];
  /** Present when a log was read only up to its last good entry: the faults that ended it. */
  readonly dropped?: readonly Phrase[];
}

export type Reading<Value> = Success<Value> | Refusal;

export const refuse = (reason: RefusalReason, ...faults: Phrase[]): Refusal => ({ ok: false, reason, faults });
export const succeed = <Value>(value: Value, notes: readonly Phrase[] = []): Success<Value> => ({
  ok: true,
  value,
  notes,
});

export type Path = readonly (string | number)[];

/** A fault inside a document, before it is given its line. The cause is a clause, with no full stop. */
export interface Problem {
  readonly path: Path;
  readonly cause: Phrase;
  readonly pastLimit?: boolean;
}

/** The first few problems of a lazy check, so that a hopeless file is refused quickly. */
export function firstProblems(problems: Iterable<Problem>): Problem[] {
  const first: Problem[] = [];
  for (const problem of problems) if (first.push(problem) > LIMITS.faults) break;
  return first;
}

/** A document in which any value may be missing, because it was wrong. A point is whole or missing. */
export type Draft<Value> = Value extends readonly [unknown, ...unknown[]]
  ? Value
  : Value extends readonly (infer Entry)[]
    ? readonly (Draft<Entry> | undefined)[]
    : Value extends object
      ? { readonly [Key in keyof Value]?: Draft<Value[Key]> }
      : Value;

export type JsonObject = Record<string, unknown>;
export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Names that differ only in case, spaces, dashes, underscores or Unicode form are one name. */
export const foldName = (name: string): string =>
  name.length > 200
    ? name
    : name
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[\s_-]+/g, '');

/** The problems of a part of a document, as seen from the whole. */
export const under = (prefix: Path, problems: Iterable<Problem>): Problem[] =>
  Array.from(problems, (problem) => ({ ...problem, path: [...prefix, ...problem.path] }));

/** A value as a message quotes it: short, and on one line. */
export function excerpt(value: unknown): string {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  return (text.length > 40 ? `${text.slice(0, 40)}…` : text).replace(/\p{Cc}+/gu, ' ');
}
