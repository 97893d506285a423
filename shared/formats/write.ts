import type { DocumentFormat } from './format';
import { layOut } from './layout';
import { setField } from './parseJson';
import { isObject, type JsonObject } from './reading';
import { definitionOf, innerSchema, optionFor, type Schema } from './schemaParts';

/** A copy with the known fields in the schema's order, so that the bytes do not depend on the order of edits. */
function inSchemaOrder(schema: Schema | undefined, value: unknown): unknown {
  if (!schema || typeof value !== 'object' || value === null) return value;
  const definition = definitionOf(innerSchema(schema));
  if (definition.type === 'union') return inSchemaOrder(optionFor(definition, value), value);
  if (definition.type === 'array' && Array.isArray(value)) {
    return value.map((entry) => inSchemaOrder(definition.element, entry));
  }
  if (definition.type === 'record') {
    return Object.fromEntries(
      Object.entries(value).map(([key, entry]) => [key, inSchemaOrder(definition.valueType, entry)]),
    );
  }
  if (definition.type !== 'object' || !isObject(value)) return value;

  const { shape } = definition;
  const ordered: JsonObject = {};
  for (const name in shape) {
    if (value[name] === undefined) continue;
    const field = definitionOf(shape[name]!);
    const isLeftOut = field.type === 'default' && isEmptyList(value[name]) && isEmptyList(field.defaultValue);
    if (!isLeftOut) ordered[name] = inSchemaOrder(shape[name], value[name]);
  }
  for (const name of Object.keys(value)) if (!Object.hasOwn(shape, name)) setField(ordered, name, value[name]);
  return ordered;
}

const isEmptyList = (value: unknown): boolean => Array.isArray(value) && value.length === 0;

/** The file's text: the same bytes for the same document, one entry to a line where it fits. */
export function writeDocument<Value>(value: Value, format: DocumentFormat<Value>): string {
  const ordered = inSchemaOrder(format.schema, value) as JsonObject;
  if (format.log === undefined) return layOut(ordered);
  // The log goes last, even after unknown fields, so that a cut costs nothing else.
  const { [format.log]: entries, ...head } = ordered;
  return layOut({ ...head, [format.log]: entries });
}
