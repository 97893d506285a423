import type * as z from 'zod';
import { columnText, csvFaultText } from '../../locale/csv';
import { say, type Phrase } from '../../locale/phrase';
import { placeText, valueFaultText } from '../../locale/reading';
import { profileProblems } from '../check';
import { conform } from '../../formats/conform';
import { readNumber } from '../../formats/numbers';
import { parseJson } from '../../formats/parseJson';
import { excerpt, isObject, type JsonObject, type Problem } from '../../formats/reading';
import { profileSchema, weaponSchema } from '../schema';
import { STOCK_WEAPON_TYPES, tidyProfile } from '../tidy';
import type { Profile, UnitKind, Weapon, WeaponType } from '../types';
import { COLUMNS, fieldOf, kindNamed, stockTypeNamed, type Column } from './columns';
import { faultAt, nameKey, type Gathered } from './gather';
import type { Cell, Row } from './rows';

export interface CsvContext {
  /** A row with the id or the name of one of these updates it, and keeps whatever the table does not give. */
  readonly known?: readonly Profile[];
  /** The first of each kind lends its figure to rows that give no size. */
  readonly stock?: readonly Profile[];
  /** The club's own types, which a table may call by id or by name. */
  readonly weaponTypes?: Readonly<Record<string, WeaponType>>;
}

const TEXT_FIELDS = ['id', 'name', 'kind', 'type', 'obstacle', 'estimate', 'more'];
const ARCS = ['front', 'side', 'rear'] as const;

/** Gives ids made from names, each once. */
function idGiver(taken: Set<string>): (name: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    const stem = (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['item']).join('-');
    let [id, count] = [stem, counts.get(stem) ?? 1];
    while (taken.has(id)) id = `${stem}-${++count}`;
    counts.set(stem, count);
    taken.add(id);
    return id;
  };
}

const textsOf = (rows: readonly Row[], column: Column): string[] =>
  rows.flatMap(({ cells }) => cells.get(column)?.text ?? []);

/** Turns cells into profiles and weapons, keeping count of the faults and of what it had to assume. */
export class Builder {
  readonly faults: Phrase[] = [];
  readonly assumed = {
    infantry: [] as string[],
    tracked: [] as string[],
    size: [] as string[],
    type: [] as string[],
    unknownTypes: [] as string[],
  };

  constructor(
    private readonly context: CsvContext,
    private readonly commaIsDecimal: boolean,
  ) {}

  profiles(rows: readonly Gathered[]): Profile[] {
    const { known = [] } = this.context;
    const claimed = new Set(textsOf(rows, 'id'));
    const byId = new Map(known.map((profile) => [profile.id, profile]));
    const unclaimed = known.filter(({ id }) => !claimed.has(id));
    const byName = new Map(unclaimed.map((profile) => [nameKey(profile.name ?? profile.id), profile]));
    const freshId = idGiver(new Set([...claimed, ...byId.keys()]));
    return rows.map((row) => {
      const [id, name] = [row.cells.get('id')?.text, row.cells.get('name')?.text];
      const old = id === undefined ? byName.get(nameKey(name)) : byId.get(id);
      return this.profile(row, old ?? { id: id ?? freshId(name!) });
    });
  }

  weapons(rows: readonly Row[], known: readonly Weapon[] = []): Weapon[] {
    const taken = new Set(textsOf(rows, 'weapon.id'));
    const freshId = idGiver(taken);
    return rows.map((row) => {
      const fields = this.fields(row);
      const name = String(fields.name ?? fields.id ?? 'weapon');
      const old = known.find((weapon) =>
        fields.id ? weapon.id === fields.id : nameKey(weapon.name) === nameKey(name),
      );
      fields.id ??= old && !taken.has(old.id) ? old.id : freshId(name);
      taken.add(String(fields.id));
      if (fields.type === undefined && !old) this.assumed.type.push(name);
      fields.type = this.weaponType(String(fields.type ?? old?.type ?? 'assault'));
      return this.check(weaponSchema, { ...old, ...fields }, row, 'weapon.');
    });
  }

  private weaponType(text: string): string {
    const own = Object.entries(this.context.weaponTypes ?? {});
    const match =
      own.find(([id]) => id === text) ?? own.find(([id, { name }]) => [id, name].map(nameKey).includes(nameKey(text)));
    const type = match?.[0] ?? stockTypeNamed(text) ?? text;
    if (!match && !STOCK_WEAPON_TYPES.includes(type)) this.assumed.unknownTypes.push(type);
    return type;
  }

  private number(cell: Cell, column: Column): number | string {
    // Points do run into thousands, so there 1,200 and 1.200 are both in doubt.
    const isDoubtful = column === 'points' && /^\d+[.,]\d{3}$/.test(cell.text);
    const number = isDoubtful ? readNumber(cell.text.replace('.', ',')) : readNumber(cell.text, this.commaIsDecimal);
    if (typeof number !== 'object') return number ?? cell.text;
    this.faults.push(faultAt(cell, say(number.wording, { ...number.params, found: cell.text })));
    return 1;
  }

  private fields({ cells }: Row): JsonObject {
    return Object.fromEntries(
      [...cells].map(([column, cell]) => [
        fieldOf(column),
        TEXT_FIELDS.includes(fieldOf(column)) ? cell.text : this.number(cell, column),
      ]),
    );
  }

  private more(cell: Cell | undefined): JsonObject {
    if (!cell) return {};
    const parsed = parseJson(cell.text);
    if (parsed.ok && isObject(parsed.value)) return parsed.value;
    this.faults.push(faultAt(cell, say(valueFaultText.invalid, { found: excerpt(cell.text) })));
    return {};
  }

  private profile(row: Gathered, old: Partial<Profile>): Profile {
    const { front, side, rear, more: _more, ...fields } = this.fields(row);
    const label = String(fields.name ?? fields.id);
    const slashed = typeof fields.defence === 'string' ? fields.defence.split('/') : [];
    if (slashed.length === 3) fields.defence = Object.fromEntries(ARCS.map((arc, index) => [arc, slashed[index]]));
    if (ARCS.some((arc) => row.cells.has(arc))) {
      const plain = row.cells.get('defence');
      if (plain) this.faults.push(faultAt(plain, say(csvFaultText.twoDefences)));
      fields.defence = { front, side, rear };
    }

    const guess = isObject(fields.defence) ? 'tracked' : 'infantry';
    if (fields.kind === undefined && !old.kind) this.assumed[guess].push(label);
    const kind = fields.kind === undefined ? (old.kind ?? guess) : (kindNamed(String(fields.kind)) ?? fields.kind);
    const given = { ...old, ...this.more(row.cells.get('more')), ...fields, kind };
    const profile = this.check(profileSchema, { ...this.figureFor(given, kind as UnitKind, label), ...given }, row, '');
    const armed = row.weapons.length > 0 ? { ...profile, weapons: this.weapons(row.weapons, old.weapons) } : profile;
    this.report(profileProblems(armed, []), row, '');
    return this.faults.length > 0 ? armed : tidyProfile(armed);
  }

  private figureFor(given: Partial<Record<keyof Profile, unknown>>, kind: UnitKind, label: string): Partial<Profile> {
    if (given.height !== undefined && given.baseRadius !== undefined) return {};
    const { stock = [] } = this.context;
    const model = stock.find((profile) => profile.kind === kind) ?? stock[0];
    if (!model) return {};
    this.assumed.size.push(label);
    const { height, baseRadius, gearHeight, parts } = model;
    // Stock wings and hulls fit only the stock body.
    return { height, baseRadius, gearHeight, estimate: true, ...(given.height === undefined && { parts }) };
  }

  private check<Value>(schema: z.ZodType<Value>, fields: JsonObject, row: Row, prefix: string): Value {
    const { draft, problems } = conform(schema, fields);
    this.report(problems, row, prefix);
    return draft as Value;
  }

  private report(problems: Iterable<Problem>, { cells, line }: Row, prefix: string): void {
    for (const { path, cause } of problems) {
      const isArc = path[0] === 'defence' && path.length > 1 && !cells.has('defence');
      const field = path[0] === 'weapons' ? 'weapon.id' : `${prefix}${path[isArc ? 1 : 0]}`;
      const column = COLUMNS.find((known) => known === field) ?? 'more';
      const cell = cells.get(column);
      const place = say(csvFaultText.column, { name: columnText[column] });
      this.faults.push(cell ? faultAt(cell, cause) : say(placeText.linePlace, { line, place, cause }));
    }
  }
}
