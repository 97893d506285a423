import { csvNoteText } from '../../locale/csv';
import { say } from '../../locale/phrase';
import { excerpt } from '../../formats/reading';
import { isWeaponColumn, type Column } from './columns';
import type { Notes } from './notes';
import { DASH, type Cell, type Row, type TableRow } from './rows';

/** The cells that describe one profile, from however many rows. */
export interface Gathered extends Row {
  readonly cells: Map<Column, Cell>;
  readonly weapons: Row[];
  readonly first: TableRow;
  /** The first row of each figure that it stands for. */
  readonly figures: TableRow[];
}

export const nameKey = (name: string | undefined): string | undefined => name?.toLowerCase().replace(/\s+/g, ' ');

const keyOf = ({ cells }: Row, column: Column): string | undefined => nameKey(cells.get(column)?.text);
const isStat = (column: Column): boolean => !isWeaponColumn(column) && column !== 'name' && column !== 'id';

const contentOf = (...rows: Row[]): string =>
  JSON.stringify(
    rows.map((row) => [...row.cells.keys()].sort().flatMap((key) => (key === 'id' ? [] : [key, keyOf(row, key)]))),
  );

/** Whether a row is a figure of its own, and not more about an earlier one of its name or id. */
function standsAlone(row: TableRow, earlier: Gathered): boolean {
  if (row.squad !== undefined) return true;
  if (String(row.columns) !== String(earlier.first.columns)) return false;
  if (contentOf(row) === contentOf(earlier.first)) return true;
  const restated = [...row.cells.keys()].filter(
    (column) => isStat(column) && earlier.cells.has(column) && keyOf(row, column) !== DASH,
  );
  if (restated.length === 0 || !row.cells.has('id')) return restated.length > 0;
  // A row copied in a spreadsheet keeps the id of its original.
  return [...restated, 'name' as const].some(
    (column) => row.cells.has(column) && keyOf(row, column) !== keyOf(earlier, column),
  );
}

function addRow(profile: Gathered, row: Row, notes: Notes): void {
  for (const [column, cell] of row.cells) {
    const earlier = profile.cells.get(column);
    if (isWeaponColumn(column)) continue;
    if (!earlier) profile.cells.set(column, cell);
    else if (cell.text !== DASH && nameKey(earlier.text) !== nameKey(cell.text)) {
      const values = { found: excerpt(cell.text), earlier: excerpt(earlier.text), line: earlier.line };
      notes.at(cell, say(csvNoteText.conflict, values));
    }
  }
}

/** The same rows twice are one profile. Another load-out under a name is another, and gets a name of its own. */
function toldApart(profiles: readonly Gathered[], notes: Notes): Gathered[] {
  const [byContent, byName] = [new Map<string, Gathered>(), new Map<string | undefined, Gathered>()];
  const [ids, counts] = [new Set<string>(), new Map<Gathered, number>()];
  return profiles.filter((profile) => {
    const [id, content] = [profile.cells.get('id'), contentOf(profile, ...profile.weapons)];
    const hasOwnId = id !== undefined && !ids.has(id.text);
    const twin = byContent.get(content);
    if (twin && !hasOwnId) {
      twin.figures.push(profile.first);
      notes.at(profile, say(csvNoteText.repeatedRow, { line: twin.line }));
      return false;
    }
    byContent.set(content, profile);
    if (hasOwnId) ids.add(id.text);
    else if (id) {
      notes.at(id, csvNoteText.repeatedId);
      profile.cells.delete('id');
    }
    const name = profile.cells.get('name') ?? id!;
    const namesake = byName.get(nameKey(name.text));
    if (!hasOwnId) profile.cells.set('name', name);
    if (namesake && !hasOwnId) {
      const old = new Set(namesake.weapons.map((weapon) => keyOf(weapon, 'weapon.name')));
      const arms = profile.weapons.find((weapon) => !old.has(keyOf(weapon, 'weapon.name')))?.cells.get('weapon.name');
      let text = arms ? `${name.text} (${arms.text})` : name.text;
      while (byName.has(nameKey(text))) {
        counts.set(namesake, (counts.get(namesake) ?? 1) + 1);
        text = `${name.text} (${counts.get(namesake)})`;
      }
      profile.cells.set('name', { ...name, text });
      notes.at(profile, say(csvNoteText.otherLoadOut, { line: namesake.line, name: excerpt(text) }));
    }
    byName.set(keyOf(profile, 'name'), profile);
    return true;
  });
}

/**
 * Joins rows into profiles: by id, else by name, and a row with neither goes on from the one above.
 * Weapons in a table that has no profiles are loose.
 */
export function gather(rows: readonly TableRow[], notes: Notes): { profiles: Gathered[]; loose: Row[] } {
  const [profiles, loose]: [Gathered[], Row[]] = [[], []];
  const [byId, byName] = [new Map<string, Gathered>(), new Map<string, Gathered>()];
  let above: Gathered | undefined;
  for (const row of rows) {
    const { line, cells, columns } = row;
    const weapon = { line, cells: new Map([...cells].filter(([column]) => isWeaponColumn(column))) };
    const [id, name] = [cells.get('id')?.text, keyOf(row, 'name')];
    const hasStats = [...cells.keys()].some((column) => isStat(column) && column !== 'points');
    if (!columns.includes('name') && !columns.includes('id') && !hasStats && weapon.cells.size > 0) {
      loose.push(weapon);
      continue;
    }
    if (id !== undefined || name !== undefined) {
      above = id !== undefined ? byId.get(id) : byName.get(name!);
      if (!above || standsAlone(row, above))
        profiles.push((above = { line, cells: new Map(), weapons: [], first: row, figures: [row] }));
      else if (weapon.cells.size > 0 && id === undefined) notes.about(csvNoteText.joined, cells.get('name')!.text);
    } else if (!above || weapon.cells.size === 0) {
      if (cells.size > 0) notes.at(row, csvNoteText.nameless);
      above = undefined;
      continue;
    }
    if (id !== undefined) byId.set(id, above);
    if (name !== undefined) byName.set(name, above);
    addRow(above, row, notes);
    if (weapon.cells.size > 0) above.weapons.push(weapon);
  }
  return { profiles: toldApart(profiles, notes), loose };
}
