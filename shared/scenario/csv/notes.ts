import { csvFaultText, csvNoteText } from '../../locale/csv';
import { say, type Phrase, type Wording } from '../../locale/phrase';
import { placeText } from '../../locale/reading';
import { excerpt } from '../../formats/reading';

const MOST_NAMES = 20;
const MOST_NOTES = 200;

const shortened = (items: (Phrase | number)[]): (Phrase | number)[] =>
  items.length > MOST_NAMES
    ? [...items.slice(0, MOST_NAMES), say(csvNoteText.others, { n: items.length - MOST_NAMES })]
    : items;

export const quoted = (names: Iterable<string>): (Phrase | number)[] =>
  shortened([...new Set(names)].map((name) => say(csvNoteText.quoted, { name: excerpt(name) })));

/** Everything that an import skipped, merged or assumed. */
export class Notes {
  private readonly placed: Phrase[] = [];
  private readonly named = new Map<Wording, string[]>();
  private readonly skipped: number[] = [];

  /** About a row, or about one cell if it has a heading. */
  at({ line, heading }: { line: number; heading?: string }, cause: Phrase | Wording): void {
    const place = heading && say(csvFaultText.column, { name: excerpt(heading) });
    this.placed.push(place ? say(placeText.linePlace, { line, place, cause }) : say(placeText.line, { line, cause }));
  }

  /** One sentence for all the names that it is said of. */
  about(wording: Wording, name: string): void {
    if (!this.named.get(wording)?.push(name)) this.named.set(wording, [name]);
  }

  skip(line: number): void {
    this.skipped.push(line);
  }

  list(): Phrase[] {
    const placed = this.placed.toSorted((a, b) => Number(a.params.line) - Number(b.params.line));
    return [
      ...placed.slice(0, MOST_NOTES),
      ...(placed.length > MOST_NOTES ? [say(csvNoteText.moreNotes, { n: placed.length - MOST_NOTES })] : []),
      ...[...this.named].map(([wording, names]) => say(wording, { names: quoted(names) })),
      ...(this.skipped.length > 0 ? [say(csvNoteText.ignoredRows, { lines: shortened(this.skipped) })] : []),
    ];
  }
}
