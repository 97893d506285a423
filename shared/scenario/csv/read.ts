import { csvNoteText } from '../../locale/csv';
import { say, type Params, type Phrase, type Wording } from '../../locale/phrase';
import { fileFaultText } from '../../locale/reading';
import { unitKindText } from '../../locale/terms';
import { refuse, succeed, type Reading } from '../../formats/reading';
import { LIMITS } from '../../formats/limits';
import type { Profile, Weapon } from '../types';
import { Builder, type CsvContext } from './build';
import { gather } from './gather';
import { quoted, readRows } from './rows';

export interface ArmyTable {
  readonly profiles: Profile[];
  /** From a table of weapons that names no profile to carry them. */
  readonly weapons: Weapon[];
}

/** Profiles and weapons from a spreadsheet's CSV. Whatever had to be assumed is in the notes. */
export function readProfilesCsv(input: Uint8Array | string, context: CsvContext = {}): Reading<ArmyTable> {
  const table = readRows(input);
  if (!table.ok) return table;
  const gathered = gather(table.value.rows);
  const builder = new Builder(context, table.value.commaIsDecimal);
  const value = { profiles: builder.profiles(gathered.profiles), weapons: builder.weapons(gathered.loose) };

  const faults = [...table.value.faults, ...gathered.faults, ...builder.faults];
  if (faults.length > 0) {
    const shown = faults.sort((a, b) => Number(a.params.line) - Number(b.params.line)).slice(0, LIMITS.faults);
    return refuse(
      'broken',
      ...shown,
      ...(faults.length > shown.length ? [say(fileFaultText.more, { n: shown.length })] : []),
    );
  }
  const note = (wording: Wording, names: string[], params: Params = {}): Phrase[] =>
    names.length > 0 ? [say(wording, { names: quoted(names), ...params })] : [];
  const { assumed } = builder;
  return succeed(value, [
    ...table.notes,
    ...note(csvNoteText.guessedKind, assumed.infantry, { kind: unitKindText.infantry }),
    ...note(csvNoteText.guessedKind, assumed.tracked, { kind: unitKindText.tracked }),
    ...note(csvNoteText.guessedSize, assumed.size),
    ...note(csvNoteText.guessedType, assumed.type),
    ...note(csvNoteText.unknownTypes, assumed.unknownTypes),
  ]);
}
