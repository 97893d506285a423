import { round, roundPoint, scale } from '../../geometry/vector';
import { columnText, csvNoteText } from '../../locale/csv';
import { say } from '../../locale/phrase';
import { excerpt, isObject } from '../../formats/reading';
import { flightsOf } from '../accessors';
import { withoutRobogearStats } from '../cardNotation';
import { patched } from '../patch';
import { STOCK_WEAPON_TYPES, tidyProfile } from '../tidy';
import type { Part, Profile, UnitKind, Weapon, WeaponType } from '../types';
import { cardWith, looksLikeCard } from './card';
import { ARCS, type CellReader } from './cells';
import { isCardColumn, stockTypeNamed, type Column } from './columns';
import { nameKey, type Gathered } from './gather';
import type { Notes } from './notes';
import { DASH, type Row } from './rows';

export interface CsvContext {
  /** A row with the id or the name of one of these updates it, and keeps whatever the table does not give. */
  readonly known?: readonly Profile[];
  /** The first of each kind lends its figure to rows that give no size, and shows whether the kind has a card. */
  readonly stock: readonly Profile[];
  /** The club's own types, which a table may call by id or by name. */
  readonly weaponTypes?: Readonly<Record<string, WeaponType>>;
}

type Given = Partial<Profile> & Pick<Profile, 'id' | 'kind'>;

const MELEE = /^(melee|close|рукопаш|ближн|холодн)/i;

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

const scaledPart = (part: Part, factor: number): Part => ({
  ...part,
  outline: part.outline.map((point) => roundPoint(scale(point, factor), 3)),
  bottom: round((part.bottom ?? 0) * factor),
  top: round(part.top * factor),
});

/** Turns rows into profiles and weapons, with a note of all that it has to assume. */
export class Builder {
  constructor(
    private readonly context: CsvContext,
    private readonly cells: CellReader,
    private readonly notes: Notes,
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

  /** A melee weapon is no weapon here: it gives its `owner` a strength, if he has none. */
  weapons(rows: readonly Row[], known: readonly Weapon[] = [], owner?: { strength?: unknown }): Weapon[] {
    const [taken, used] = [new Set(textsOf(rows, 'weapon.id')), new Set<string>()];
    const freshId = idGiver(taken);
    return rows.flatMap((row) => {
      const fields: Partial<Weapon> = this.cells.fields(row);
      const name = fields.name ?? fields.id ?? 'weapon';
      const old = known.find((weapon) =>
        fields.id ? weapon.id === fields.id : nameKey(weapon.name) === nameKey(name),
      );
      const { range, strength, type = 'assault' } = { ...old, ...fields };
      if (range === undefined || strength === undefined) {
        const strikes = owner && range === undefined && MELEE.test(type) && (owner.strength ?? strength) === strength;
        if (strikes && strength !== undefined) owner.strength = strength;
        const wording = strikes && strength !== undefined ? csvNoteText.meleeWeapon : csvNoteText.weaponLeftOut;
        const lacks = columnText[range === undefined ? 'weapon.range' : 'weapon.strength'];
        this.notes.at(row, say(wording, { name: excerpt(name), lacks }));
        return [];
      }
      const wanted = fields.id ?? (old && !taken.has(old.id) ? old.id : undefined);
      const id = wanted === undefined || used.has(wanted) ? freshId(name) : wanted;
      for (const ids of [taken, used]) ids.add(id);
      if (fields.type === undefined && !old) this.notes.about(csvNoteText.guessedType, name);
      return { ...old, ...fields, id, range, strength, type: this.weaponType(type) };
    });
  }

  private weaponType(text: string): string {
    const own = Object.entries(this.context.weaponTypes ?? {});
    const match =
      own.find(([id]) => id === text) ?? own.find(([id, { name }]) => [id, name].map(nameKey).includes(nameKey(text)));
    const type = match?.[0] ?? stockTypeNamed(text) ?? text;
    if (!match && !STOCK_WEAPON_TYPES.includes(type)) this.notes.about(csvNoteText.unknownTypes, type);
    return type;
  }

  private profile(row: Gathered, old: Partial<Profile> & Pick<Profile, 'id'>): Profile {
    const label = (row.cells.get('name') ?? row.cells.get('id'))!.text;
    const own = new Map([...row.cells].filter(([column]) => !isCardColumn(column)));
    const onCard = new Map([...row.cells].filter(([column]) => isCardColumn(column)));
    const { front, side, rear, more, ...fields } = this.cells.fields({ cells: own });
    const base = { ...old, ...(more as object) };
    const kind = (fields.kind as UnitKind | undefined) ?? base.kind ?? this.guessKind(row, label);
    const model = this.context.stock.find((profile) => profile.kind === kind) ?? this.context.stock[0]!;
    let arms = row.weapons;

    if (model.card && (base.card || looksLikeCard(row))) {
      // A gun's Range is the card's, where no Strength makes it a Robogear weapon's.
      const shot =
        model.card.gun && arms.find(({ cells }) => cells.has('weapon.range') && !cells.has('weapon.strength'));
      if (shot && !onCard.has('card.range')) onCard.set('card.range', shot.cells.get('weapon.range')!);
      arms = arms.filter((weapon) => weapon !== shot);
      fields.card = cardWith(base.card ?? {}, this.cells.fields({ cells: onCard }), model, label, this.notes);
    } else {
      const unread = new Map([...onCard].filter(([, { text }]) => text !== DASH));
      const armour = !own.has('defence') && unread.get('card.armour');
      if (armour) Object.assign(fields, this.cells.fields({ cells: new Map([['defence', armour]]) }));
      if (unread.size > (armour ? 1 : 0)) this.notes.about(csvNoteText.notCard, label);
      fields.card = undefined;
    }

    const arc = ARCS.map((column) => own.get(column)).find(Boolean);
    const arcs = { ...(isObject(old.defence) && old.defence), ...patched({}, { front, side, rear }) };
    if (arc && ARCS.every((name) => name in arcs)) {
      const plain = own.get('defence') ?? onCard.get('card.armour');
      if (fields.defence !== undefined) this.cells.leaveOut(plain!, say(csvNoteText.twoDefences));
      fields.defence = arcs;
    } else if (arc) this.notes.at(arc, csvNoteText.missingArc);

    const weapons = this.weapons(arms, old.weapons, fields.card ? undefined : fields);
    if (weapons.length > 0) fields.weapons = weapons;
    if (fields.manoeuvre === 0 && base.manoeuvre !== 0) fields.manoeuvre = undefined;
    const kept = fields.card && !base.card ? withoutRobogearStats(base) : base;
    return tidyProfile(this.withFigure(patched({ ...kept, kind }, fields), model, label));
  }

  private guessKind(row: Gathered, label: string): UnitKind {
    const has = (column: Column): boolean => (row.cells.get(column)?.text ?? DASH) !== DASH;
    const defence = row.cells.get('defence') ?? row.cells.get('card.armour');
    let kind: UnitKind & keyof typeof csvNoteText = 'infantry';
    if (looksLikeCard(row))
      kind = has('card.fire') ? 'dragon' : has('card.toHit') || has('card.crew') ? 'gun' : 'warrior';
    else if (has('front') || /[./].*[./]/.test(defence?.text ?? '')) kind = 'tracked';
    this.notes.about(csvNoteText[kind], label);
    return kind;
  }

  /** Fills in what the table does not say of the figure from the stock one of its kind. */
  private withFigure(given: Given, model: Profile, label: string): Profile {
    const { height = model.height } = given;
    // Without wings a dragon could take off anywhere. Hulls and barrels fit only the stock body.
    const needsWings = flightsOf(given.kind).includes('low') && !given.parts?.length;
    const factor = needsWings ? height / model.height : 1;
    const { baseRadius = round(model.baseRadius * factor), gearHeight = model.gearHeight } = given;
    const isSized = given.height !== undefined && given.baseRadius !== undefined;
    if (isSized && !needsWings) return { ...given, height, baseRadius };
    if (!isSized) this.notes.about(csvNoteText.guessedSize, label);
    if (needsWings) this.notes.about(csvNoteText.guessedWings, label);
    const lends = needsWings || (given.height === undefined && !given.parts);
    const parts = lends ? model.parts?.map((part) => scaledPart(part, factor)) : given.parts;
    return { ...given, height, baseRadius, ...patched({}, { gearHeight, parts }), estimate: true };
  }
}
