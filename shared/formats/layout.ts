import { isObject } from './reading';

/** Wide enough for an ordinary piece or unit to take one line, and so one line of a diff. */
const WIDTH = 160;
const INDENT = '  ';

const fieldsOf = (value: object): [string, unknown][] =>
  Object.entries(value).filter(([, field]) => field !== undefined);
const plain = (value: unknown): string => JSON.stringify(value) ?? 'null';

/** The value on one line, if it takes no more than `room` characters. */
function inline(value: unknown, room: number): string | undefined {
  if (typeof value === 'string' && value.length > room) return undefined;
  if (typeof value !== 'object' || value === null) return plain(value);
  const isList = Array.isArray(value);
  // Joined at the end: a string that grows by `+=` keeps all its parts alive, which a large file pays for.
  const parts: string[] = [];
  let used = 0;
  for (const [name, entry] of isList ? value.entries() : fieldsOf(value)) {
    const head = isList ? '' : `${plain(name)}: `;
    used += head.length + (parts.length > 0 ? ', '.length : 0);
    const part = inline(entry, room - used);
    if (part === undefined || used + part.length + 4 > room) return undefined;
    used += part.length;
    parts.push(head + part);
  }
  const text = parts.join(', ');
  return isList ? `[${text}]` : text ? `{ ${text} }` : '{}';
}

/** Numbers and points flow along the line; anything larger gets a line of its own. */
const flows = (entry: unknown): boolean =>
  typeof entry === 'number' || (Array.isArray(entry) && entry.length <= 3 && entry.every((n) => typeof n === 'number'));

function flow(entries: readonly unknown[], room: number): string[] {
  const lines: string[] = [];
  for (const entry of entries) {
    const text = inline(entry, Infinity)!;
    if (lines.length > 0 && lines.at(-1)!.length + text.length + 2 <= room) lines[lines.length - 1] += `, ${text}`;
    else lines.push(text);
  }
  return lines;
}

function block(value: unknown, indent: string, used: number): string {
  if (typeof value !== 'object' || value === null) return plain(value);
  const isTopList = indent === INDENT && Array.isArray(value) && value.some(isObject);
  const oneLine = indent === '' || isTopList ? undefined : inline(value, WIDTH - indent.length - used);
  if (oneLine !== undefined) return oneLine;

  const inner = indent + INDENT;
  const wrap = (open: string, lines: string[], close: string): string =>
    lines.length === 0 ? open + close : `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
  if (!Array.isArray(value)) {
    const lines = fieldsOf(value).map(([name, field]) => `${plain(name)}: ${block(field, inner, name.length + 4)}`);
    return wrap('{', lines, '}');
  }
  const lines = value.every(flows) ? flow(value, WIDTH - inner.length) : value.map((entry) => block(entry, inner, 0));
  return wrap('[', lines, ']');
}

/** Strict JSON, laid out to be read and diffed, with a newline at the end. */
export const layOut = (value: unknown): string => `${block(value, '', 0)}\n`;
