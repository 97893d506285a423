import { say, type Phrase, type Wording } from '../locale/phrase';
import { fileFaultText, fileKindText, valueFaultText } from '../locale/reading';
import { LIMITS } from './limits';
import { conform } from './conform';
import { decodeText, type FileText } from './decode';
import { looseField, typedName } from './fieldNames';
import type { DocumentFormat } from './format';
import { jsonIn, parseJson } from './parseJson';
import { describeProblems } from './places';
import {
  excerpt,
  firstProblems,
  foldName,
  isObject,
  refuse,
  succeed,
  type JsonObject,
  type Problem,
  type Reading,
  type Refusal,
} from './reading';

const kindNamed = (name: string): Wording | undefined =>
  Object.entries(fileKindText).find(([key]) => key.startsWith('parapet') && foldName(key) === foldName(name))?.[1];

/** What parsed JSON says that it is, if it says. */
export function kindOfDocument(document: unknown): Wording | Phrase | undefined {
  if (!isObject(document)) return undefined;
  const name = looseField(document, 'format');
  if (isObject(document.resolution) && 'map_size' in document.resolution) return fileKindText.vtt;
  return typeof name === 'string' ? (kindNamed(name) ?? say(fileKindText.named, { name: excerpt(name) })) : undefined;
}

function refuseOtherKind(document: unknown, name: string): Refusal {
  const wanted = kindNamed(name) ?? say(fileKindText.named, { name });
  const found = kindOfDocument(document);
  if (!found) return refuse('foreign', say(fileFaultText.unnamed, { wanted, name }));
  const advice = found === fileKindText.vtt ? [say(fileFaultText.importMap)] : [];
  return refuse('foreign', say(fileFaultText.foreign, { found, wanted }), ...advice);
}

/** Brings a document up to the current version. One with no usable version is left for the schema to complain of. */
export function migrate<Value>(document: JsonObject, format: DocumentFormat<Value>): Reading<JsonObject> {
  const found = Number(excerpt(looseField(document, 'version')));
  if (found > format.version) {
    const versions = { name: format.name, found: String(found), known: format.version };
    return refuse('newer', say(fileFaultText.newer, versions));
  }
  let current = document;
  for (let version = found; version < format.version; version++) {
    const step = format.migrations?.[version];
    if (!step) break;
    try {
      current = { ...step(current), [typedName(current, 'version')]: version + 1 };
    } catch {
      // A migration is written for sound files, and may trip over anything else.
      const cause = say(valueFaultText.invalid, { found: excerpt(current) });
      return refuse('broken', ...describeProblems([{ path: [], cause }], current));
    }
  }
  return succeed(current);
}

export const refuseProblems = (problems: readonly Problem[], document: unknown, source?: string): Refusal =>
  refuse(
    problems.some(({ pastLimit }) => pastLimit) ? 'limit' : 'broken',
    ...describeProblems(problems, document, source),
  );

/** Reads JSON that is already parsed, such as a scenario inside another file. `source` gives faults their lines. */
export function readParsed<Value>(parsed: unknown, format: DocumentFormat<Value>, source?: string): Reading<Value> {
  const name = isObject(parsed) && looseField(parsed, 'format');
  if (!isObject(parsed) || typeof name !== 'string' || foldName(name) !== foldName(format.name)) {
    return refuseOtherKind(parsed, format.name);
  }
  const migrated = migrate(parsed, format);
  if (!migrated.ok) return migrated;

  const { draft: typed, problems, doubts } = conform(format.schema, migrated.value);
  const draft = typed && format.respell ? format.respell(typed) : typed;
  // After an early stop, lists that were never read would make every reference look unknown.
  if (draft && problems.length <= LIMITS.faults) problems.push(...firstProblems(format.check?.(draft) ?? []));
  if (problems.length === 0) {
    const notes = doubts.length > 0 ? describeProblems(doubts, draft, source) : [];
    return succeed(format.tidy?.(draft as Value) ?? (draft as Value), notes);
  }

  const refusal = refuseProblems(problems, draft, source);
  const { log } = format;
  const entries = log && migrated.value[log];
  if (!Array.isArray(entries) || !problems.every(({ path }) => path[0] === log && typeof path[1] === 'number')) {
    return refusal;
  }
  const sound = entries.slice(0, Math.min(...problems.map(({ path }) => Number(path[1]))));
  const shortened = readParsed({ ...migrated.value, [log!]: sound }, format, source);
  return shortened.ok ? { ...shortened, dropped: [...(shortened.dropped ?? []), ...refusal.faults] } : shortened;
}

/** Reads a stored file as people really save it, or gives all its faults. It never throws. */
export function readDocument<Value>(input: FileText, format: DocumentFormat<Value>): Reading<Value> {
  const wanted = kindNamed(format.name) ?? fileKindText.json;
  const text = decodeText(input, { wanted, keepDamaged: format.log !== undefined });
  if (!text.ok) return text;
  const source = jsonIn(text.value);
  if (source === undefined) return refuseOtherKind(undefined, format.name);

  const parsed = parseJson(source);
  if (parsed.ok) {
    const reading = readParsed(parsed.value, format, source);
    return reading.ok ? { ...reading, notes: [...parsed.notes, ...reading.notes] } : reading;
  }
  const refusal = refuse(parsed.reason, ...parsed.faults);
  if (!('salvage' in parsed) || !parsed.salvage || parsed.salvage.field !== format.log) return refusal;
  const reading = readParsed(parsed.salvage.value, format);
  if (reading.ok) return { ...reading, dropped: [...(reading.dropped ?? []), parsed.faults[0]!] };
  return reading.reason === 'broken' ? refusal : reading;
}
