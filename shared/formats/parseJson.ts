import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { say, type Phrase } from '../locale/phrase';
import { fileFaultText, limitText, placeText, syntaxText } from '../locale/reading';
import { LIMITS } from './limits';
import { lineAt } from './decode';
import { excerpt, isObject, refuse, succeed, type JsonObject, type Reading, type Refusal } from './reading';
import { surveyJson, withoutLongGaps } from './survey';

export const JSONC = { allowTrailingComma: true } as const;

export interface BrokenJson extends Refusal {
  /** The top-level field that was being read at the first fault, and the document up to its last whole entry. */
  readonly salvage?: { readonly field: string; readonly value: JsonObject };
}

function countFields(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  const inner: unknown[] = Array.isArray(value) ? value : Object.values(value);
  return inner.reduce<number>((sum, entry) => sum + countFields(entry), inner === value ? 0 : inner.length);
}

/** Plain assignment would take a field named `__proto__` for the prototype. */
export function setField(target: JsonObject, name: string, value: unknown): void {
  if (name !== '__proto__') target[name] = value;
  else Object.defineProperty(target, name, { value, enumerable: true, writable: true, configurable: true });
}

function describeSyntax(code: ParseErrorCode, source: string, offset: number, length: number): Phrase {
  const name = printParseErrorCode(code);
  const text = excerpt(source.slice(offset, offset + length));
  if (name === 'UnexpectedEndOfComment') return say(syntaxText.openComment);
  if (offset >= source.length || (name === 'UnexpectedEndOfString' && offset + length >= source.length)) {
    return say(syntaxText.cutShort);
  }
  const whole = /(-?\d+),$/.exec(source.slice(Math.max(0, offset - 16), offset))?.[1];
  if (name === 'PropertyNameExpected' && whole && /^\d+$/.test(text)) {
    return say(syntaxText.decimalComma, { point: `${whole}.${text}`, comma: `${whole},${text}` });
  }
  switch (name) {
    case 'InvalidSymbol':
    case 'InvalidNumberFormat':
    case 'UnexpectedEndOfNumber':
      return say(offset + length >= source.length ? syntaxText.cutShort : syntaxText.bare, { text });
    case 'ColonExpected':
      return say(syntaxText.missing, { mark: ':', text });
    case 'CommaExpected':
      return say(/^[\]}]/.test(text) ? syntaxText.unexpected : syntaxText.missing, { mark: ',', text });
    case 'ValueExpected':
      return say(syntaxText.noValue, { text });
    case 'EndOfFileExpected':
      return say(syntaxText.afterEnd, { text });
    case 'UnexpectedEndOfString':
      return say(syntaxText.openText);
    case 'InvalidUnicode':
    case 'InvalidEscapeCharacter':
    case 'InvalidCharacter':
      return say(syntaxText.escape);
    default:
      return say(syntaxText.unexpected, { text });
  }
}

class EnoughFaults extends Error {}

/** The slow road: comments, trailing commas, and the line of every fault. */
function parseLeniently(source: string): Reading<unknown> | BrokenJson {
  const top: unknown[] = [];
  const open: (unknown[] | JsonObject)[] = [top];
  const faults = new Map<number, Phrase>();
  let [field, topField, hasComments, errors] = ['', '', false, 0];
  let salvage: BrokenJson['salvage'];

  const put = (value: unknown): void => {
    const parent = open.at(-1)!;
    if (Array.isArray(parent)) parent.push(value);
    else setField(parent, field, value);
  };
  const begin = (container: unknown[] | JsonObject): void => {
    put(container);
    // Recovery from a stray bracket can nest deeper than the survey counted.
    if (open.push(container) > LIMITS.nesting * 2) throw new EnoughFaults();
  };
  const fail = (line: number, cause: Phrase): void => {
    const [, root, list] = open;
    const log = isObject(root) && open.length !== 1 ? (list ?? root[topField]) : undefined;
    if (errors++ === 0 && isObject(root) && Array.isArray(log)) {
      const whole = log.slice(0, open.length > 3 ? -1 : undefined);
      salvage = { field: topField, value: { ...root, [topField]: whole } };
    }
    // The parser stumbles several times over one slip; the first says what it is.
    if (!faults.has(line)) faults.set(line, say(placeText.line, { line: line + 1, cause }));
    if (faults.size >= LIMITS.faults || errors > LIMITS.faults * 10) throw new EnoughFaults();
  };
  const end = (offset: number, _length: number, line: number): void => {
    // The parser closes what the file left open before it complains, and a cut entry must not pass for whole.
    if (offset >= source.length) fail(line, say(syntaxText.cutShort));
    open.pop();
  };

  try {
    visit(
      source,
      {
        onObjectBegin: () => begin({}),
        onArrayBegin: () => begin([]),
        onObjectEnd: end,
        onArrayEnd: end,
        onLiteralValue: put,
        onComment: () => void (hasComments = true),
        onObjectProperty: (name, _offset, _length, line) => {
          if (Object.hasOwn(open.at(-1)!, name)) fail(line, say(syntaxText.repeatedField, { name: excerpt(name) }));
          field = name;
          if (open.length === 2) topField = name;
        },
        onError: (code, offset, length, line) => {
          // Text copied from a web page is indented with no-break spaces.
          if (length > 0 && source.slice(offset, offset + length).trim() === '') return;
          // A stray bracket makes all that follows look wrong; one complaint about the end is enough.
          if (errors > 0 && printParseErrorCode(code) === 'EndOfFileExpected') return;
          if (errors === 0 && open.length === 1 && isObject(top[0]) && Array.isArray(top[0][topField])) {
            salvage = { field: topField, value: top[0] };
          }
          fail(line, describeSyntax(code, source, offset, length));
        },
      },
      JSONC,
    );
  } catch (error) {
    if (!(error instanceof EnoughFaults)) throw error;
    faults.set(-1, say(fileFaultText.more, { n: faults.size }));
  }
  if (faults.size > 0) return { ...refuse('broken', ...faults.values()), salvage };
  return succeed(top[0], hasComments ? [say(fileFaultText.comments)] : []);
}

/** The JSON in a text, on the same lines, without the fence that a chat puts round it; nothing if it is not JSON. */
export function jsonIn(text: string): string | undefined {
  const isFenced = /^\s*```/.test(text);
  const source = isFenced
    ? text
        .replace(/```\w*/, '')
        .trimEnd()
        .replace(/```$/, '')
    : text;
  return /^\s*[{[/]/.test(source) ? source : undefined;
}

/** JSON as people write it, with comments and trailing commas. A repeated field is a fault. */
export function parseJson(source: string): Reading<unknown> | BrokenJson {
  const survey = surveyJson(source);
  if (survey.tooDeepAt !== undefined) {
    const cause = say(limitText.nesting, { limit: LIMITS.nesting });
    return refuse('limit', say(placeText.line, { line: lineAt(source, survey.tooDeepAt), cause }));
  }
  if (survey.values > LIMITS.values) return refuse('limit', say(limitText.values, { limit: LIMITS.values }));
  try {
    const value: unknown = JSON.parse(source);
    if (countFields(value) === survey.fields) return succeed(value);
  } catch {
    // Not strict JSON: the lenient parser reads it, or says why not.
  }
  return parseLeniently(withoutLongGaps(source));
}
