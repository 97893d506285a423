import { cellText, columnText } from '../../locale/csv';
import type { Wording } from '../../locale/phrase';
import { shortStatText, statText, unitKindText } from '../../locale/terms';
import type { UnitKind } from '../types';

export type Column = keyof typeof columnText;
export const COLUMNS = Object.keys(columnText) as Column[];
export const isWeaponColumn = (column: Column): boolean => column.startsWith('weapon.');
export const isCardColumn = (column: Column): boolean => column.startsWith('card.');
/** Those in which “no” is a name or an answer, and not an empty cell. */
export const isWordsColumn = (column: Column): boolean =>
  ['id', 'name', 'weapon.id', 'obstacle', 'estimate'].includes(column);
/** The field of a profile, a card or a weapon that a column holds. */
export const fieldOf = (column: Column): string => column.replace(/^(weapon|card)\./, '');

/** Headings that may be the profile's or the weapon's; the rest of the row decides. */
const SHARED = {
  anyName: ['name', 'weapon.name'],
  anyType: ['kind', 'weapon.type'],
  anyStrength: ['strength', 'weapon.strength'],
  anyD: ['defence', 'weapon.damage'],
} as const;
type Heading = Column | keyof typeof SHARED;

/** Letters and digits only, so that case, spacing, punctuation and ё make no difference. */
const foldWords = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/[^\p{L}\p{N}]+/gu, '');

function dictionary<Meaning extends string>(
  ...tables: Partial<Record<Meaning, Wording | string>>[]
): Map<string, Meaning> {
  const entries = tables.flatMap((table) => Object.entries(table) as [Meaning, Wording | string][]);
  return new Map(
    entries.flatMap(([meaning, words]) =>
      [meaning, ...(typeof words === 'string' ? words.split(', ') : [words.en, words.ru])].map(
        (word) => [foldWords(word), meaning] as const,
      ),
    ),
  );
}

const { move, combat, accuracy, attacks, defence, health, structure } = statText;
const { structure: shortStructure, ...shortStats } = shortStatText;

const HEADINGS = dictionary<Heading>(
  columnText,
  shortStats,
  { move, combat, accuracy, attacks, defence, health },
  { health: structure },
  {
    name: 'unit, unit name, model name, profile, model, figure, юнит, армлист, модель, фигурка, боец, наименование отряда, название отряда, наименование юнита, название юнита, имя бойца',
    kind: 'unit type, class, тип юнита, класс, род войск',
    points: 'cost, pts, стоимость, цена',
    attacks: 'атаки',
    // The digit is a common slip for the letter З.
    defence: 'defense, 3',
    front: 'front defense, лобовая, лобовая защита, защита лобовая',
    side: 'side defense, боковая, боковая защита, защита боковая',
    rear: 'rear defense, тыловая, тыловая защита, защита тыловая',
    health: `${shortStructure.ru}, wounds, lives, жизни, жизней, жизнь, Зд/Пр, Health/Structure, Здоровье/Прочность`,
    manoeuvre: 'maneuver',
    'card.melee': 'рукоп. бой, рукопашная, рукопашка, рукоп., ближний бой, рб',
    'card.armour': 'armor',
    'card.abilities': 'ability, способность, умения, особенности, свойства',
    'card.fire': 'fire, огонь',
    'card.roar': 'roar, рёв',
    'card.toHit': 'to hit',
    height: 'рост, высота',
    baseRadius: 'radius, радиус, радиус подставки, радиус основания',
    gearHeight: 'высота ходовой',
    'weapon.name': 'weapons, вооружение, название оружия',
    'weapon.range': 'range, дальн, дистанция',
    'weapon.shots': 'выстрелов, скорострельность',
    'weapon.piercing': 'ap, ар, бб',
    'weapon.damage': 'dmg',
    anyName: 'name, название, имя, наименование',
    anyType: 'type, тип',
    anyStrength: 'strength, s, сила, с',
    anyD: 'd',
  },
);

export function headingOf(cell: string): Heading | undefined {
  if (cell.length > 60) return undefined;
  const bare = cell.replace(/\(.*\)|\[.*\]|[,\s_](cm|см)\.?\s*$/gi, '');
  return HEADINGS.get(foldWords(cell)) ?? HEADINGS.get(foldWords(bare));
}

/** Which of a repeated heading is the profile's: the first, unless the weapon's columns lead and it is among them. */
function profilesOwn(headings: readonly (Heading | undefined)[], heading: Heading): number {
  const [first, last] = [headings.indexOf(heading), headings.lastIndexOf(heading)];
  const placesOf = (columns: Column[]): number[] =>
    columns.map((column) => headings.indexOf(column)).filter((place) => place >= 0);
  const weapons = placesOf(COLUMNS.filter(isWeaponColumn));
  const stats = placesOf(COLUMNS.filter((column) => !isWeaponColumn(column)));
  const gap = (place: number): number => Math.min(...weapons.map((other) => Math.abs(other - place)));
  return Math.min(...weapons) < Math.min(...stats) && gap(first) < gap(last) ? last : first;
}

/** The column that each cell of a row of headings names. */
export function columnsOf(cells: readonly string[]): (Column | undefined)[] {
  const headings = cells.map(headingOf);
  const has = (heading: Heading): boolean => headings.includes(heading);
  const plain = COLUMNS.filter(has);
  const hasWeapons = plain.some(isWeaponColumn);
  const hasStats = plain.some((column) => !isWeaponColumn(column) && column !== 'name' && column !== 'points');
  return headings.map((heading, index) => {
    if (heading === undefined || !(heading in SHARED)) return heading as Column | undefined;
    const [own, weapon] = SHARED[heading as keyof typeof SHARED];
    if (!hasWeapons || has(weapon)) return own;
    if (has(own)) return weapon;
    if (headings.indexOf(heading) !== headings.lastIndexOf(heading))
      return index === profilesOwn(headings, heading) ? own : weapon;
    // A weapon cannot do without a strength; a profile can.
    if (!hasStats || heading === 'anyStrength') return weapon;
    return heading !== 'anyName' && has('weapon.name') && index > headings.indexOf('weapon.name') ? weapon : own;
  });
}

const KINDS = dictionary<UnitKind>(unitKindText, {
  warrior: 'hero, герой, всадник',
  gun: 'cannon, пушка',
  machine: 'catapult, машина, катапульта',
  infantry: 'пехотинец',
  tracked: 'tank, гусеничная, гусеничный, танк',
  wheeled: 'колёсная, колёсный',
  aircraft: 'авиация',
});
const { assault, rapid, heavy } = cellText;
const WEAPON_TYPES = dictionary({ assault, rapid, heavy }, { rapid: 'rapid fire, скорострельный' });

/** The meaning of a word, or of its beginning, as in «скоростр.», if that has only one. */
function lookUp<Meaning>(words: ReadonlyMap<string, Meaning>, text: string): Meaning | undefined {
  const typed = foldWords(text);
  const begun = new Set([...words].flatMap(([word, meaning]) => (word.startsWith(typed) ? [meaning] : [])));
  return words.get(typed) ?? (typed.length >= 3 && begun.size === 1 ? [...begun][0] : undefined);
}

export const kindNamed = (text: string): UnitKind | undefined => lookUp(KINDS, text);
export const stockTypeNamed = (text: string): string | undefined => lookUp(WEAPON_TYPES, text);

/** A spreadsheet would run such a cell as a formula; an apostrophe in front keeps it text. */
const FORMULA = /^'*\s*[=+\-@]/;
export const guardText = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);
export const unguardText = (text: string): string => (text[0] === "'" && FORMULA.test(text) ? text.slice(1) : text);

const TOTAL =
  /^((grand |sub-?)?totals?( points| pts| cost)?|sum|сумма|(общий )?итог|(итого|всего)(,? очков| по .*)?)\s*:?$/i;
export const isTotal = (text = ''): boolean => TOTAL.test(text);
