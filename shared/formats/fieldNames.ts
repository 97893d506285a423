import { foldName, type JsonObject } from './reading';

const foldedNames = new WeakMap<object, Map<string, string>>();

/** A schema's spelling of a field's name; an unknown name stays as it is. */
export function knownName(shape: object, name: string): string {
  if (Object.hasOwn(shape, name)) return name;
  if (!foldedNames.has(shape)) foldedNames.set(shape, new Map(Object.keys(shape).map((key) => [foldName(key), key])));
  return foldedNames.get(shape)!.get(foldName(name)) ?? name;
}

/** A field's name as it was typed in an object, in whatever case. */
export const typedName = (object: JsonObject, name: string): string =>
  Object.keys(object).find((key) => foldName(key) === foldName(name)) ?? name;

export const looseField = (object: JsonObject, name: string): unknown =>
  object[name] ?? object[typedName(object, name)];

/** Whether one letter is added, dropped or changed, or two are swapped. In a file, short names are too alike to tell. */
export function isSlipOf(typed: string, name: string, shortest = 5): boolean {
  if (name.length < shortest || Math.abs(typed.length - name.length) > 1) return false;
  const [a, b] = [typed.toLowerCase().replace('maneuver', 'manoeuvr'), name.toLowerCase()];
  const at = [...b].findIndex((letter, index) => letter !== a[index]);
  if (at < 0) return true;
  const agree = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB);
  return agree(1, 1) || agree(1, 0) || agree(0, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && agree(2, 2));
}
