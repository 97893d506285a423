import { visit } from 'jsonc-parser';
import { say, type Phrase } from '../locale/phrase';
import { entryText, fileFaultText, placeText } from '../locale/reading';
import { LIMITS } from './limits';
import { JSONC } from './parseJson';
import { excerpt, foldName, isObject, type Path, type Problem } from './reading';

interface Branch {
  line?: number;
  readonly inner: Map<string | number, Branch>;
}

const keyOf = (step: string | number): string | number => (typeof step === 'string' ? foldName(step) : step);

/** The line of each path in the text; for a missing field, that of the object that lacks it. */
function linesOf(source: string, paths: readonly Path[]): (number | undefined)[] {
  const root: Branch = { inner: new Map() };
  const trails = paths.map((path) => {
    const trail = [root];
    for (const key of path.map(keyOf)) {
      const { inner } = trail.at(-1)!;
      trail.push(inner.get(key) ?? inner.set(key, { inner: new Map() }).get(key)!);
    }
    return trail;
  });

  const open: { branch?: Branch; key: string | number }[] = [];
  const arrive = (line: number): Branch | undefined => {
    const parent = open.at(-1);
    const branch = parent ? parent.branch?.inner.get(keyOf(parent.key)) : root;
    if (typeof parent?.key === 'number') parent.key++;
    if (branch) branch.line = line + 1;
    return branch;
  };
  visit(
    source,
    {
      onObjectBegin: (_offset, _length, line) => void open.push({ branch: arrive(line), key: '' }),
      onArrayBegin: (_offset, _length, line) => void open.push({ branch: arrive(line), key: 0 }),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty: (name) => void (open.at(-1)!.key = name),
      onLiteralValue: (_value, _offset, _length, line) => void arrive(line),
    },
    JSONC,
  );
  return trails.map((trail) => trail.findLast((branch) => branch.line !== undefined)?.line);
}

function entryName(list: string | number | undefined, entry: unknown): Phrase | undefined {
  if (typeof list !== 'string' || !Object.hasOwn(entryText, list) || !isObject(entry)) return undefined;
  const noun = entryText[list as keyof typeof entryText];
  const [name, id] = [entry.name, entry.id].map((text) => (typeof text === 'string' ? excerpt(text) : ''));
  if (name && id && foldName(name) !== foldName(id)) return say(placeText.namedEntry, { noun, name, id });
  const label = id || name;
  return label ? say(placeText.entry, { noun, name: label }) : undefined;
}

/** A path in words, as in: Profile “tank”, Weapon “cannon”, range. */
function placeOf(document: unknown, path: Path): Phrase | string {
  const parts: (Phrase | string)[] = [];
  let fields = '';
  let value = document;
  for (const [index, step] of path.entries()) {
    value = (value as Record<string, unknown> | null | undefined)?.[step];
    const name = typeof step === 'number' ? entryName(path[index - 1], value) : undefined;
    if (name) parts.push(name);
    fields = name ? '' : typeof step === 'number' ? `${fields}[${step}]` : `${fields && `${fields}.`}${excerpt(step)}`;
  }
  if (fields || parts.length === 0) parts.push(fields);
  return parts.reduce((outer, inner) => say(placeText.within, { outer, inner }));
}

/** Sentences for the problems of a document; with its text, they have their lines and come in the file's order. */
export function describeProblems(problems: readonly Problem[], document: unknown, source?: string): Phrase[] {
  const shown = problems.slice(0, LIMITS.faults);
  const paths = shown.map(({ path }) => path);
  const lines = source === undefined ? [] : linesOf(source, paths);
  const faults = shown
    .map(({ path, cause }, index) => ({ cause, place: placeOf(document, path), line: lines[index] ?? 0 }))
    .sort((a, b) => a.line - b.line)
    .map((fault) => {
      if (fault.line) return say(fault.place ? placeText.linePlace : placeText.line, fault);
      return say(fault.place ? placeText.place : placeText.nowhere, fault);
    });
  return problems.length > shown.length ? [...faults, say(fileFaultText.more, { n: shown.length })] : faults;
}
