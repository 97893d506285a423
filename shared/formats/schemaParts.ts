import type * as z from 'zod';
import { foldName, isObject } from './reading';

export type Schema = z.core.$ZodType;
export type Definition = z.core.$ZodTypes['_zod']['def'];

export const definitionOf = (schema: Schema): Definition => (schema as z.core.$ZodTypes)._zod.def;

/** The schema under its `optional`, `default`, `readonly` and such. */
export function innerSchema(schema: Schema): Schema {
  const definition = definitionOf(schema);
  if (definition.type === 'lazy') return innerSchema(definition.getter());
  return 'innerType' in definition ? innerSchema(definition.innerType) : schema;
}

/** The fixed values that a schema allows, if it is a literal or an enum. */
export const choicesOf = (schema: Schema | undefined): unknown[] => [...(schema?._zod.values ?? [])];

/** The choice that a value means, whatever its case and whether or not it is in quotes. */
export function matchChoice(choices: readonly unknown[], value: unknown): unknown {
  if (choices.includes(value) || typeof value === 'object') return value;
  return choices.find((choice) => foldName(String(choice)) === foldName(String(value))) ?? value;
}

/** The field by which a union's options are told apart, if it has one. */
export const discriminatorOf = (union: z.core.$ZodUnionDef): string | undefined =>
  (union as Partial<z.core.$ZodDiscriminatedUnionDef>).discriminator;

export const tagsOf = (option: Schema, field: string): unknown[] => [...(option._zod.propValues?.[field] ?? [])];

/** The option of a union that has the shape of a value: by its tag, or else by being a list or an object. */
export function optionFor(union: z.core.$ZodUnionDef, value: unknown): Schema | undefined {
  const field = discriminatorOf(union);
  if (field) return union.options.find((option) => isObject(value) && tagsOf(option, field).includes(value[field]));
  const types = isObject(value) ? ['object', 'record', 'union'] : Array.isArray(value) ? ['array', 'tuple'] : [];
  return union.options.find((option) => types.includes(definitionOf(innerSchema(option)).type));
}
