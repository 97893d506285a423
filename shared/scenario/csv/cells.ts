import type * as z from 'zod';
import { csvNoteText } from '../../locale/csv';
import { say, type Phrase } from '../../locale/phrase';
import { valueFaultText } from '../../locale/reading';
import { conform } from '../../formats/conform';
import { readNumber } from '../../formats/numbers';
import { parseJson } from '../../formats/parseJson';
import { excerpt, isObject, type JsonObject } from '../../formats/reading';
import { plainCardNumber, type CardNumber } from '../cardNotation';
import { profileProblems } from '../check';
import { cardSchema, profileSchema, weaponSchema } from '../schema';
import { fieldOf, isCardColumn, isWeaponColumn, isWordsColumn, kindNamed, type Column } from './columns';
import type { Notes } from './notes';
import { DASH, type Cell, type Row } from './rows';

export const ARCS = ['front', 'side', 'rear'] as const;

/** What a spreadsheet makes of 9/7/5. */
const DATE = /^(\d\d?)[./](\d\d?)[./](?:20|19)?(\d\d)$/;
const TEXTS: readonly Column[] = [
  'weapon.name',
  'weapon.type',
  'card.permit',
  'card.abilities',
  'card.fire',
  'card.roar',
];
const LETTERED: readonly Column[] = ['manoeuvre', 'card.melee', 'card.shooting', 'card.armour'];
const cardShape = { ...cardSchema.shape, ...cardSchema.shape.gun.unwrap().shape };
const moreSchema = profileSchema.omit({ id: true }).partial();

function schemaOf(column: Column): z.ZodType {
  if (column === 'more') return moreSchema;
  if (ARCS.some((arc) => arc === column)) return profileSchema.shape.health;
  const shape: Record<string, z.ZodType> = isWeaponColumn(column)
    ? weaponSchema.shape
    : isCardColumn(column)
      ? cardShape
      : profileSchema.shape;
  return shape[fieldOf(column)]!;
}

/** Reads cells for what they mean. One that makes no sense is left out, with a note. */
export class CellReader {
  constructor(
    private readonly notes: Notes,
    private readonly commaIsDecimal: boolean,
  ) {}

  /** The sound values of a row, by field. A card's dash is `null`. */
  fields({ cells }: Pick<Row, 'cells'>): JsonObject {
    const values = [...cells].map(([column, cell]) => [fieldOf(column), this.value(cell, column)] as const);
    return Object.fromEntries(values.filter(([, value]) => value !== undefined));
  }

  leaveOut(cell: Cell, cause: Phrase): undefined {
    this.notes.at(cell, say(csvNoteText.cellLeftOut, { cause }));
  }

  private value(cell: Cell, column: Column): unknown {
    if (cell.text === DASH) return null;
    const meant = this.meaning(cell, column);
    if (meant === undefined) return undefined;
    const { draft, problems } = conform(schemaOf(column), meant);
    const [problem] = column === 'more' ? [...problems, ...profileProblems(draft ?? {}, [])] : problems;
    return problem ? this.leaveOut(cell, problem.cause) : draft;
  }

  private meaning(cell: Cell, column: Column): unknown {
    const found = excerpt(cell.text);
    if (column === 'kind') return kindNamed(cell.text) ?? this.leaveOut(cell, say(csvNoteText.unknownKind, { found }));
    if (column === 'more') {
      const parsed = parseJson(cell.text);
      if (parsed.ok && isObject(parsed.value)) return parsed.value;
      return this.leaveOut(cell, say(valueFaultText.invalid, { found }));
    }
    if ((column === 'card.fire' || column === 'card.roar') && /^(\+|есть)$/i.test(cell.text)) return true;
    if (isWordsColumn(column) || TEXTS.includes(column)) return cell.text;
    if (LETTERED.includes(column)) return plainCardNumber(fieldOf(column) as CardNumber, cell.text);
    return (column === 'defence' && this.arcs(cell)) || this.number(cell, column);
  }

  private arcs(cell: Cell): JsonObject | undefined {
    const slashed = cell.text.split('/');
    const date = /^\d\d?\/\d\d?\/[1-9]\d$/.test(cell.text) ? undefined : DATE.exec(cell.text)?.slice(1).map(Number);
    if (date) this.notes.at(cell, say(csvNoteText.date, { found: cell.text, meant: date.join('/') }));
    const values = date ?? slashed;
    return values.length === 3 ? Object.fromEntries(ARCS.map((arc, index) => [arc, values[index]])) : undefined;
  }

  private number(cell: Cell, column: Column): number | string | undefined {
    const { text, heading } = cell;
    // Points do run into thousands, so there 1,200 and 1.200 are both in doubt.
    const isDoubtful = column === 'points' && /^\d+[.,]\d{3}$/.test(text);
    const number = isDoubtful ? readNumber(text.replace('.', ',')) : readNumber(text, this.commaIsDecimal);
    if (typeof number === 'object') return this.leaveOut(cell, say(number.wording, { ...number.params, found: text }));
    if (column !== 'weapon.piercing' || !/^(ap|ар)(?!\p{L})/iu.test(heading) || !number || number > 0)
      return number ?? text;
    this.notes.about(csvNoteText.negativePiercing, heading);
    return -number;
  }
}
