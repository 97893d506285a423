import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { say, type Phrase } from '../locale/phrase';
import { fileFaultText, limitText, placeText, syntaxText } from '../locale/reading';
import { LIMITS } from './limits';
import { excerpt, isObject, refuse, succeed, type JsonObject, type Reading, type Refusal } from './reading';

export const JSONC = { allowTrailingComma: true } as const;

export interface BrokenJson extends Refusal {
  /** The top-level field that was being read at the first fault, and the document up to its last whole entry. */
  readonly salvage?: { readonly field: string; readonly value: JsonObject };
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

class StopParsing extends Error {}

/** The parser keeps a string for each escape in a text and each space in a run, so a flood of them fills the memory. */
const isFlooded = (source: string): boolean =>
  source.split('\\', 4 * LIMITS.values).length === 4 * LIMITS.values ||
  RegExp(`(?<![ \\t])[ \\t]{${LIMITS.values}}`).test(source);

/** JSON as people write it, with comments and trailing commas. A repeated field is a fault. */
export function parseJson(source: string): Reading<unknown> | BrokenJson {
  const tooMany = say(limitText.values, { limit: LIMITS.values });
  if (isFlooded(source)) return refuse('limit', tooMany);
  const top: unknown[] = [];
  const open: (unknown[] | JsonObject)[] = [top];
  const faults = new Map<number, Phrase>();
  let [field, topField, hasComments, errors, values] = ['', '', false, 0, 0];
  let pastLimit: Phrase | undefined;
  let salvage: BrokenJson['salvage'];

  const stopAt = (limit: Phrase): never => {
    pastLimit = limit;
    throw new StopParsing();
  };
  const put = (value: unknown): void => {
    if (values++ > LIMITS.values) stopAt(tooMany);
    const parent = open.at(-1)!;
    if (Array.isArray(parent)) parent.push(value);
    else setField(parent, field, value);
  };
  const begin = (container: unknown[] | JsonObject, line: number): void => {
    put(container);
    if (open.push(container) <= LIMITS.nesting + 1) return;
    stopAt(say(placeText.line, { line: line + 1, cause: say(limitText.nesting, { limit: LIMITS.nesting }) }));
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
    if (faults.size >= LIMITS.faults || errors > LIMITS.faults * 10) throw new StopParsing();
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
        onObjectBegin: (_offset, _length, line) => begin({}, line),
        onArrayBegin: (_offset, _length, line) => begin([], line),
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
    if (!(error instanceof StopParsing)) throw error;
    if (pastLimit && errors === 0) return refuse('limit', pastLimit);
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
