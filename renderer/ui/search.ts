const fold = (text: string): string => text.toLowerCase().replaceAll('ё', 'е');

/** A test that a text has every typed word in it, in any order and case. */
export function searchFor(query: string): (text: string) => boolean {
  const words = fold(query).split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => fold(text).includes(word));
}
