import * as z from 'zod';
import { say, type Phrase } from '../locale/phrase';
import { limitText, syntaxText, valueFaultText } from '../locale/reading';
import { LIMITS } from './limits';
import { isSlipOf, knownName, looseField } from './fieldNames';
import { notOneOf, problemOf, wrongType } from './issues';
import { readBoolean, readNumber, strictTime } from './numbers';
import { setField } from './parseJson';
import { isObject, type Draft, type JsonObject, type Problem } from './reading';
import {
  choicesOf,
  definitionOf,
  discriminatorOf,
  innerSchema,
  matchChoice,
  optionFor,
  tagsOf,
  type Schema,
} from './schemaParts';

type Shape = z.core.$ZodShape;

const MOST_DOUBTS = 5;

const isBlank = (value: unknown, schema: Schema): boolean =>
  value === undefined || value === null || (value === '' && definitionOf(innerSchema(schema)).type !== 'string');

const hasInfinity = (value: unknown): boolean =>
  typeof value === 'object' && value !== null
    ? Object.values(value).some(hasInfinity)
    : value === Infinity || value === -Infinity;

/**
 * Walks a value beside its schema. Unlike zod's own parse, it keeps unknown fields, reads what people type for what
 * they mean, stops after enough faults, and still gives back what was sound.
 */
class Conformer {
  readonly problems: Problem[] = [];
  readonly doubts: Problem[] = [];
  private readonly path: (string | number)[] = [];

  /** `shortestSlip` is the length of the shortest field name whose misspellings are doubted. */
  constructor(private readonly shortestSlip?: number) {}

  value(schema: Schema, value: unknown): unknown {
    if (this.problems.length > LIMITS.faults) return undefined;
    const definition = definitionOf(schema);
    switch (definition.type) {
      case 'optional':
      case 'default':
      case 'nullable':
        if (!isBlank(value, schema)) return this.value(definition.innerType, value);
        if (value === null && z.safeParse(schema, null).success) return null;
        return definition.type === 'default' ? definition.defaultValue : this.absent(schema);
      case 'readonly':
      case 'nonoptional':
        return this.value(definition.innerType, value);
      case 'lazy':
        return this.value(definition.getter(), value);
      case 'catch':
        return z.parse(schema, new Conformer().value(definition.innerType, value));
      case 'object':
        return isObject(value) ? this.object(definition.shape, value) : this.fail(wrongType('object', value));
      case 'record':
        return isObject(value) ? this.record(definition.valueType, value) : this.fail(wrongType('object', value));
      case 'array':
        return Array.isArray(value) ? this.list(definition, value) : this.fail(wrongType('array', value));
      case 'tuple':
        return this.tuple(definition.items, value);
      case 'union':
        return this.union(definition, value);
      default:
        return this.leaf(schema, value);
    }
  }

  private fail(cause: Phrase, pastLimit = false): undefined {
    this.problems.push({ path: [...this.path], cause, pastLimit });
  }

  private at<Result>(key: string | number, visit: () => Result): Result {
    this.path.push(key);
    const result = visit();
    this.path.pop();
    return result;
  }

  private absent(schema: Schema): undefined {
    if (schema._zod.optin !== 'optional') this.fail(say(valueFaultText.missing));
  }

  private leaf(schema: Schema, typed: unknown): unknown {
    const { type, format } = definitionOf(schema) as { type: string; format?: string };
    let value = typed;
    if (type === 'enum' || type === 'literal') value = matchChoice(choicesOf(schema), typed);
    else if (type === 'string' && typeof typed === 'number') value = String(typed);
    else if (format === 'datetime' && typeof typed === 'string') value = strictTime(typed);
    else if (type === 'boolean' && typeof typed !== 'object') value = readBoolean(String(typed)) ?? typed;
    else if (type === 'number' && typeof typed === 'string') {
      const number = readNumber(typed);
      if (typeof number === 'object') return this.fail(number);
      value = number ?? typed;
    }
    const issue = z.safeParse(schema, value).error?.issues[0];
    if (!issue) return value;
    this.problems.push(problemOf(issue, value, this.path));
  }

  private object(shape: Shape, typed: JsonObject): JsonObject {
    const result: JsonObject = {};
    const given = new Map<string, unknown>();
    const unknown: string[] = [];
    for (const key of Object.keys(typed)) {
      const name = knownName(shape, key);
      if (!Object.hasOwn(shape, name)) {
        // JSON cannot write such a number back.
        if (hasInfinity(typed[key])) this.at(key, () => this.fail(say(valueFaultText.huge)));
        setField(result, key, typed[key]);
        unknown.push(key);
      } else if (given.has(name)) this.at(name, () => this.fail(say(syntaxText.repeatedField, { name })));
      else given.set(name, typed[key]);
    }
    for (const name in shape) {
      const value = this.at(name, () => this.value(shape[name]!, given.get(name)));
      if (value !== undefined) result[name] = value;
    }
    if (unknown.length > 0)
      this.doubt(
        unknown,
        Object.keys(shape).filter((name) => !given.has(name)),
      );
    return result;
  }

  /** A misspelt optional field would otherwise pass for another program's, and be ignored in silence. */
  private doubt(unknown: readonly string[], absent: readonly string[]): void {
    for (const key of unknown) {
      const meant = this.doubts.length < MOST_DOUBTS && absent.find((name) => isSlipOf(key, name, this.shortestSlip));
      if (meant) this.doubts.push({ path: [...this.path, key], cause: say(valueFaultText.slip, { meant }) });
    }
  }

  private record(schema: Schema, typed: JsonObject): JsonObject {
    return Object.fromEntries(
      Object.keys(typed).map((key) => [key, this.at(key, () => this.value(schema, typed[key]))]),
    );
  }

  private list({ element, checks = [] }: z.core.$ZodArrayDef, typed: unknown[]): unknown[] | undefined {
    const n = typed.length;
    for (const check of checks) {
      const rule = (check as z.core.$ZodChecks)._zod.def;
      if (rule.check === 'max_length' && n > rule.maximum) {
        return this.fail(say(limitText.entries, { n, limit: rule.maximum }), true);
      }
      if (rule.check === 'min_length' && n < rule.minimum) {
        return this.fail(say(valueFaultText.tooFew, { n, limit: rule.minimum }));
      }
    }
    return typed.map((entry, index) => this.at(index, () => this.value(element, entry)));
  }

  private tuple(items: readonly Schema[], typed: unknown): unknown[] | undefined {
    if (!Array.isArray(typed) || typed.length !== items.length) {
      return this.fail(wrongType('tuple', typed, items.length));
    }
    const values = items.map((item, index) => this.at(index, () => this.value(item, typed[index])));
    return values.includes(undefined) ? undefined : values;
  }

  private union(union: z.core.$ZodUnionDef, typed: unknown): unknown {
    const field = discriminatorOf(union);
    if (!field) {
      for (const option of union.options) {
        const trial = new Conformer();
        const value = trial.value(option, typed);
        if (trial.problems.length === 0) return value;
      }
      return this.value(optionFor(union, typed) ?? union.options[0]!, typed);
    }
    if (!isObject(typed)) return this.fail(wrongType('object', typed));
    const tags = union.options.flatMap((option) => tagsOf(option, field));
    const tag = matchChoice(tags, looseField(typed, field));
    const option = optionFor(union, { [field]: tag });
    if (option) return this.value(option, typed);
    this.at(field, () => this.fail(notOneOf(tags, tag)));
    // Its id still counts, so that whatever refers to it is not blamed as well.
    return typeof typed.id === 'string' ? { id: typed.id } : undefined;
  }
}

export interface Conformed<Value> {
  /** The whole value, if there are no problems. */
  readonly draft: Draft<Value> | undefined;
  readonly problems: Problem[];
  /** Fields that are kept as unknown, but look like slips. */
  readonly doubts: Problem[];
}

/** Fits parsed JSON to a schema: `"Wall"` becomes `"wall"`, `"7,5"` becomes 7.5, and defaults are filled in. */
export function conform<Value>(schema: z.ZodType<Value>, value: unknown, shortestSlip?: number): Conformed<Value> {
  const conformer = new Conformer(shortestSlip);
  const draft = conformer.value(schema, value) as Draft<Value> | undefined;
  const { problems, doubts } = conformer;
  if (problems.length > 0) return { draft, problems, doubts };
  // Only zod can run a schema's refinements.
  const issues = schema.safeParse(draft).error?.issues ?? [];
  return { draft, doubts, problems: issues.slice(0, LIMITS.faults + 1).map((issue) => problemOf(issue, draft, [])) };
}
