import { catalogue } from './phrase';
import { shortStatText, statText } from './terms';

/** The headings that Parapet writes. Files made with them are promised to open for ever: add, never reword. */
export const columnText = catalogue({
  name: { en: 'Name', ru: 'Название' },
  kind: { en: 'Kind', ru: 'Вид' },
  points: { en: 'Points', ru: 'Очки' },
  move: { en: statText.move.en, ru: shortStatText.move.ru },
  combat: { en: statText.combat.en, ru: shortStatText.combat.ru },
  accuracy: { en: statText.accuracy.en, ru: shortStatText.accuracy.ru },
  attacks: { en: statText.attacks.en, ru: shortStatText.attacks.ru },
  defence: { en: statText.defence.en, ru: shortStatText.defence.ru },
  front: { en: 'Front defence', ru: shortStatText.front.ru },
  side: { en: 'Side defence', ru: shortStatText.side.ru },
  rear: { en: 'Rear defence', ru: shortStatText.rear.ru },
  health: { en: statText.health.en, ru: shortStatText.health.ru },
  strength: { en: 'Melee strength', ru: 'Сила в рукопашной' },
  manoeuvre: { en: 'Manoeuvre', ru: 'Манёвр' },
  height: { en: 'Height, cm', ru: 'Рост, см' },
  baseRadius: { en: 'Base radius, cm', ru: 'Радиус подставки, см' },
  gearHeight: { en: 'Gear height, cm', ru: 'Высота ходовой, см' },
  obstacle: { en: 'Obstacle', ru: 'Препятствие' },
  estimate: { en: 'Estimate', ru: 'Оценка' },
  'weapon.name': { en: 'Weapon', ru: 'Оружие' },
  'weapon.type': { en: 'Weapon type', ru: 'Тип оружия' },
  'weapon.range': statText.range,
  'weapon.shots': statText.shots,
  'weapon.strength': { en: 'Weapon strength', ru: 'Сила оружия' },
  'weapon.piercing': statText.piercing,
  'weapon.damage': statText.damage,
  id: { en: 'Id', ru: 'Код' },
  'weapon.id': { en: 'Weapon id', ru: 'Код оружия' },
  more: { en: 'Figure (JSON)', ru: 'Фигурка (JSON)' },
});

export const cellText = catalogue({
  yes: { en: 'yes', ru: 'да' },
  no: { en: 'no', ru: 'нет' },
  assault: { en: 'assault', ru: 'штурмовое' },
  rapid: { en: 'rapid', ru: 'скорострельное' },
  heavy: { en: 'heavy', ru: 'тяжёлое' },
});

export const csvFaultText = catalogue({
  noHeader: {
    en: 'No row of headings was found. One row must name the columns, as in: Name, Kind, Move, Combat, Accuracy.',
    ru: 'Не найдена строка заголовков. В одной из строк должны быть названия столбцов, например: Название, Вид, Дв, Бс, Тч.',
  },
  noRows: { en: 'The table has headings and no rows.', ru: 'В таблице есть заголовки, но нет строк.' },
  tooManyRows: {
    en: 'The table has more rows than the limit of {limit, number}.',
    ru: 'Строк в таблице больше предела ({limit, number}).',
  },
  column: { en: 'column “{name}”', ru: 'столбец «{name}»' },
  repeatedColumn: {
    en: 'the columns “{first}” and “{second}” mean the same; keep one',
    ru: 'столбцы «{first}» и «{second}» означают одно и то же; оставьте один',
  },
  quote: { en: 'a quoted cell is not closed properly', ru: 'в ячейке неверно закрыта кавычка' },
  longRow: {
    en: 'the row has more cells than there are headings; a cell with “{mark}” in it needs quotes',
    ru: 'в строке больше ячеек, чем заголовков; ячейку со знаком «{mark}» нужно взять в кавычки',
  },
  nameless: { en: 'the row has no name', ru: 'в строке нет названия' },
  conflict: {
    en: '“{found}” differs from “{earlier}” on line {line}, which has the same name',
    ru: '«{found}» расходится с «{earlier}» в строке {line} с тем же названием',
  },
  twoDefences: {
    en: 'give one Defence, or front, side and rear, not both',
    ru: 'укажите либо одну Защиту, либо лобовую, боковую и тыловую',
  },
});

export const csvNoteText = catalogue({
  ignoredColumns: { en: 'Columns that were not read: {names}.', ru: 'Не прочитаны столбцы: {names}.' },
  ignoredRows: {
    en: 'Skipped as titles or totals: lines {lines}.',
    ru: 'Пропущены как заголовки или итоги строки: {lines}.',
  },
  guessedKind: {
    en: 'No kind was given for {names}: taken as “{kind}”.',
    ru: 'Не указан вид, принят «{kind}»: {names}.',
  },
  guessedSize: {
    en: 'No size was given for {names}: stock estimates were used. Measure the figures.',
    ru: 'Не указаны размеры, взяты типовые оценки: {names}. Измерьте фигурки.',
  },
  guessedType: {
    en: 'No weapon type was given for {names}: taken as assault.',
    ru: 'Не указан тип оружия, принято штурмовое: {names}.',
  },
  unknownTypes: {
    en: 'Add these weapon types in the Rules panel before firing them: {names}.',
    ru: 'Чтобы стрелять, добавьте на панели «Правила» типы оружия: {names}.',
  },
  quoted: { en: '“{name}”', ru: '«{name}»' },
});
