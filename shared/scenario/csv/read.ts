import { csvFaultText } from '../../locale/csv';
import { say } from '../../locale/phrase';
import type { FileText } from '../../formats/decode';
import { refuse, succeed, type Reading } from '../../formats/reading';
import type { Profile, Weapon } from '../types';
import { Builder, type CsvContext } from './build';
import { CellReader } from './cells';
import { gather } from './gather';
import { readLines } from './lines';
import { Notes } from './notes';
import { readRows, unknownHeadings } from './rows';
import { isSideways, turnUpright } from './sideways';

export const CSV_EXTENSIONS = ['csv', 'tsv', 'txt'];

export interface ArmyTable {
  readonly profiles: Profile[];
  /** From a table of weapons that names no profile to carry them. */
  readonly weapons: Weapon[];
  /** From squads' cards, with the id of each man's profile. */
  readonly squads: { name: string; members: string[] }[];
}

/** Profiles and weapons from a spreadsheet's CSV. It is refused only if it gives neither; the rest is in the notes. */
export function readProfilesCsv(input: FileText, context: CsvContext): Reading<ArmyTable> {
  const sheet = readLines(input);
  if (!sheet.ok) return sheet;
  const { lines, delimiter } = sheet.value;
  const notes = new Notes();
  const rows = readRows(isSideways(lines) ? turnUpright(lines, notes) : lines, delimiter, notes);
  if (!rows) return refuse('broken', unknownHeadings(lines));
  const gathered = gather(rows, notes);
  const builder = new Builder(context, new CellReader(notes, delimiter !== ','), notes);
  const [profiles, weapons] = [builder.profiles(gathered.profiles), builder.weapons(gathered.loose)];
  if (profiles.length + weapons.length === 0) return refuse('broken', say(csvFaultText.noRows), ...notes.list());
  const idOf = new Map(
    gathered.profiles.flatMap(({ figures }, index) => figures.map((row) => [row, profiles[index]!.id])),
  );
  const squads = [...new Set(rows.flatMap(({ squad }) => squad ?? []))].map((name) => ({
    name,
    members: rows.flatMap((row) => (row.squad === name && idOf.get(row)) || []),
  }));
  return succeed({ profiles, weapons, squads }, notes.list());
}
