import { csvFaultText } from '../../locale/csv';
import { say, type Phrase } from '../../locale/phrase';
import { placeText } from '../../locale/reading';
import { excerpt } from '../../formats/reading';
import { isWeaponColumn, type Column } from './columns';
import type { Cell, Row, TableRow } from './rows';

/** The cells that describe one profile, from however many rows. */
export interface Gathered extends Row {
  readonly cells: Map<Column, Cell>;
  readonly weapons: Row[];
}

export const faultAt = ({ line, heading }: Omit<Cell, 'text'>, cause: Phrase): Phrase =>
  say(placeText.linePlace, { line, place: say(csvFaultText.column, { name: excerpt(heading) }), cause });

export const nameKey = (name: string | undefined): string | undefined => name?.toLowerCase().replace(/\s+/g, ' ');

/**
 * Joins rows into profiles: by id, else by name, and a row with neither goes on from the one above.
 * Weapons in a table that has no profiles are loose.
 */
export function gather(rows: readonly TableRow[]): { profiles: Gathered[]; loose: Row[]; faults: Phrase[] } {
  const [profiles, loose, faults]: [Gathered[], Row[], Phrase[]] = [[], [], []];
  const [byId, byName] = [new Map<string, Gathered>(), new Map<string, Gathered>()];
  let above: Gathered | undefined;
  for (const { line, cells, hasOwners } of rows) {
    const weapon = { line, cells: new Map([...cells].filter(([column]) => isWeaponColumn(column))) };
    const [id, name] = [cells.get('id')?.text, nameKey(cells.get('name')?.text)];
    const hasStats = [...cells.keys()].some((column) => !isWeaponColumn(column) && column !== 'points');
    if (!hasOwners && !hasStats && weapon.cells.size > 0) {
      loose.push(weapon);
      continue;
    }
    let profile = id !== undefined ? byId.get(id) : name !== undefined ? byName.get(name) : above;
    if (id === undefined && name === undefined && (!profile || weapon.cells.size === 0)) {
      faults.push(say(placeText.line, { line, cause: csvFaultText.nameless }));
      continue;
    }
    if (!profile) profiles.push((profile = { line, cells: new Map(), weapons: [] }));
    if (id !== undefined) byId.set(id, profile);
    if (name !== undefined) byName.set(name, profile);
    above = profile;

    if (weapon.cells.size > 0) profile.weapons.push(weapon);
    for (const [column, cell] of cells) {
      const earlier = profile.cells.get(column);
      if (isWeaponColumn(column)) continue;
      if (!earlier) profile.cells.set(column, cell);
      else if (nameKey(earlier.text) !== nameKey(cell.text)) {
        const values = { found: excerpt(cell.text), earlier: excerpt(earlier.text), line: earlier.line };
        faults.push(faultAt(cell, say(csvFaultText.conflict, values)));
      }
    }
  }
  return { profiles, loose, faults };
}
