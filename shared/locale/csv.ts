import { cardText } from './army';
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
  'card.melee': cardText.melee,
  'card.shooting': cardText.shooting,
  'card.armour': cardText.armour,
  'card.permit': cardText.permit,
  'card.abilities': cardText.abilities,
  'card.fire': cardText.fire,
  'card.roar': cardText.roar,
  'card.range': cardText.range,
  'card.toHit': cardText.toHit,
  'card.crew': cardText.crew,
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
  unknownHeadings: {
    en: 'Line {line} looks like the headings, but Parapet does not know {names}. Rename them, as in: Name, Kind, Move, Combat, Accuracy.',
    ru: 'Строка {line} похожа на заголовки, но Parapet не знает таких: {names}. Переименуйте их, например: Название, Вид, Дв, Бс, Тч.',
  },
  noRows: {
    en: 'The table has headings, and no rows that can be read.',
    ru: 'В таблице есть заголовки, но нет строк, которые можно прочитать.',
  },
  tooManyRows: {
    en: 'The table has more rows than the limit of {limit, number}.',
    ru: 'Строк в таблице больше предела ({limit, number}).',
  },
  column: { en: 'column “{name}”', ru: 'столбец «{name}»' },
});

/** Those without a full stop follow their line and column. */
export const csvNoteText = catalogue({
  cellLeftOut: { en: '{cause}; the cell is left out', ru: '{cause}; ячейка пропущена' },
  unknownKind: { en: '“{found}” is not a kind of unit', ru: '«{found}» — не вид юнита' },
  repeatedColumn: {
    en: 'the columns “{first}” and “{second}” mean the same; the first is read',
    ru: 'столбцы «{first}» и «{second}» означают одно и то же; прочитан первый',
  },
  quote: {
    en: 'a quote is not closed properly, so the quotes of this row are read as text',
    ru: 'кавычка закрыта неверно, поэтому кавычки в этой строке прочитаны как текст',
  },
  longRow: {
    en: 'the row has more cells than there are headings, and is left out; a cell with “{mark}” in it needs quotes',
    ru: 'в строке больше ячеек, чем заголовков, и она пропущена; ячейку со знаком «{mark}» нужно взять в кавычки',
  },
  nameless: { en: 'the row has no name, and is left out', ru: 'в строке нет названия, и она пропущена' },
  conflict: {
    en: '“{found}” differs from “{earlier}” on line {line}, which is kept',
    ru: '«{found}» расходится с «{earlier}» в строке {line}; оставлено первое',
  },
  repeatedRow: { en: 'the same as line {line}; they are one army list', ru: 'повтор строки {line}; это один армлист' },
  repeatedId: {
    en: 'an earlier row has this id, so this one gets another',
    ru: 'этот код уже занят выше, выдан другой',
  },
  otherLoadOut: {
    en: 'it has the name of line {line}, but differs from it; it becomes “{name}”',
    ru: 'название как в строке {line}, а содержание другое; это будет «{name}»',
  },
  twoDefences: {
    en: 'front, side and rear Defence are given too',
    ru: 'указаны ещё и лобовая, боковая и тыловая Защита',
  },
  missingArc: {
    en: 'front, side and rear Defence are needed together, and are left out',
    ru: 'лобовая, боковая и тыловая Защита нужны вместе; они пропущены',
  },
  date: {
    en: '“{found}” is a date, which a spreadsheet makes of {meant}; it is read as {meant}',
    ru: '«{found}» — дата, в которую таблица превращает {meant}; прочитано как {meant}',
  },
  meleeWeapon: {
    en: '“{name}” is a melee weapon; its Strength becomes the figure’s melee strength',
    ru: '«{name}» — оружие ближнего боя; его Сила стала силой фигурки в рукопашной',
  },
  weaponLeftOut: {
    en: 'the weapon “{name}” has nothing under “{lacks}”, and is left out',
    ru: 'у оружия «{name}» не заполнено поле «{lacks}», и оно пропущено',
  },
  moreNotes: { en: 'Further notes on rows and cells: {n}.', ru: 'Других замечаний о строках и ячейках: {n}.' },
  others: { en: '{n} more', ru: 'ещё {n}' },
  joined: {
    en: 'Weapons in further rows were given to the army list of the same name: {names}.',
    ru: 'Оружие из следующих строк отдано армлисту с тем же названием: {names}.',
  },
  negativePiercing: {
    en: 'Under {names}, a negative number is a bonus: −1 is read as Piercing +1.',
    ru: 'В столбце {names} отрицательное число — это бонус: −1 прочитано как Бронебойность +1.',
  },
  ignoredColumns: { en: 'Columns that were not read: {names}.', ru: 'Не прочитаны столбцы: {names}.' },
  ignoredRows: {
    en: 'Skipped as titles or totals: lines {lines}.',
    ru: 'Пропущены как заголовки или итоги строки: {lines}.',
  },
  infantry: { en: 'Taken as infantry, for want of a kind: {names}.', ru: 'Вид не указан, принята пехота: {names}.' },
  tracked: {
    en: 'Taken as tracked vehicles, for want of a kind: {names}.',
    ru: 'Вид не указан, принята гусеничная техника: {names}.',
  },
  warrior: { en: 'Taken as warriors, for want of a kind: {names}.', ru: 'Вид не указан, приняты воины: {names}.' },
  dragon: { en: 'Taken as dragons, for want of a kind: {names}.', ru: 'Вид не указан, приняты драконы: {names}.' },
  gun: { en: 'Taken as guns, for want of a kind: {names}.', ru: 'Вид не указан, приняты орудия: {names}.' },
  guessedGun: {
    en: 'The stock gun’s numbers fill the gaps in {names}.',
    ru: 'Недостающие числа взяты у типового орудия: {names}.',
  },
  notCard: {
    en: 'These fight by Robogear’s stats, so a card’s columns were not read for them: {names}.',
    ru: 'Сражаются по характеристикам Robogear, поэтому столбцы карточки для них не прочитаны: {names}.',
  },
  guessedWings: {
    en: 'The stock dragon’s wings, tail and head were scaled to {names}, as an estimate. They decide a take-off, so measure them.',
    ru: 'Крылья, хвост и голова взяты у типового дракона в масштабе, как оценка: {names}. От них зависит взлёт — измерьте их.',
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

export const csvChangeText = catalogue({
  added: { en: 'New', ru: 'Новый' },
  changed: { en: 'Changed', ru: 'Изменён' },
  same: { en: 'Unchanged', ru: 'Без изменений' },
  inUse: {
    en: '{n, plural, one {# unit uses} other {# units use}} it',
    ru: 'на столе {n, plural, one {# юнит} few {# юнита} many {# юнитов} other {# юнита}}',
  },
  holds: { en: '{name}: {now}', ru: '{name}: {now}' },
  differs: { en: '{name}: {was} → {now}', ru: '{name}: {was} → {now}' },
  carries: { en: '“{name}”', ru: '«{name}»' },
  gains: { en: 'gains “{name}”', ru: 'получает «{name}»' },
  loses: { en: 'loses “{name}”', ru: 'теряет «{name}»' },
  weapon: { en: '“{name}” ({changes})', ru: '«{name}» ({changes})' },
  figure: { en: 'the figure’s outlines or flight', ru: 'контуры фигурки или полёт' },
  line: { en: '{effect}: “{name}”', ru: '{effect}: «{name}»' },
});
