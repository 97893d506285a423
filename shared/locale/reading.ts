import { catalogue } from './phrase';

/** Why a file as a whole cannot be read. */
export const fileFaultText = catalogue({
  empty: { en: 'The file is empty.', ru: 'Файл пуст.' },
  binary: {
    en: 'This is not a text file: it is damaged, or belongs to another program.',
    ru: 'Это не текстовый файл: он повреждён или создан другой программой.',
  },
  damagedText: {
    en: 'some letters are damaged (they are not valid UTF-8); type them again',
    ru: 'часть букв повреждена (это не UTF-8); наберите их заново',
  },
  foreign: { en: 'This is {found}, not {wanted}.', ru: 'Это {found}, а не {wanted}.' },
  importMap: {
    en: 'Bring it in with “Import Universal VTT” in the File menu, or with “parapet import”.',
    ru: 'Загрузите её командой «Импорт Universal VTT» в меню «Файл» или через «parapet import».',
  },
  unnamed: {
    en: 'This is not {wanted}: such a file has "format": "{name}" at its top.',
    ru: 'Это не {wanted}: в начале такого файла стоит "format": "{name}".',
  },
  newer: {
    en: 'A newer Parapet saved this file: it is {name} version {found}, and this one reads up to version {known}. Update Parapet; the file was left as it is.',
    ru: 'Файл сохранён более новой версией Parapet: это {name} версии {found}, а эта программа читает версии до {known}. Обновите Parapet; файл не изменён.',
  },
  more: {
    en: 'There are more faults; only the first {n} are listed.',
    ru: 'Есть и другие ошибки; показаны только первые {n}.',
  },
  comments: {
    en: 'The file has comments. Saving it from Parapet will drop them.',
    ru: 'В файле есть комментарии. При сохранении из Parapet они пропадут.',
  },
});

export const fileKindText = catalogue({
  'parapet-scenario': { en: 'a scenario', ru: 'сценарий' },
  'parapet-game': { en: 'the record of a game', ru: 'запись партии' },
  'parapet-box': { en: 'a box of pieces', ru: 'коробка с деталями' },
  'parapet-settings': { en: 'a settings file', ru: 'файл настроек' },
  'parapet-recovery': { en: 'a recovery copy', ru: 'резервная копия' },
  vtt: { en: 'a Universal VTT map', ru: 'карта Universal VTT' },
  csv: { en: 'a CSV table', ru: 'таблица CSV' },
  json: { en: 'a JSON file', ru: 'файл JSON' },
  pdf: { en: 'a PDF document', ru: 'документ PDF' },
  picture: { en: 'a picture', ru: 'изображение' },
  archive: { en: 'an archive or an office document', ru: 'архив или офисный документ' },
  markup: { en: 'a web page or an XML file', ru: 'веб-страница или файл XML' },
  named: { en: 'a file of the format “{name}”', ru: 'файл формата «{name}»' },
});

export const limitText = catalogue({
  fileBytes: { en: 'The file is larger than the limit of {limit} MB.', ru: 'Файл больше предела в {limit} МБ.' },
  nesting: {
    en: 'brackets are nested deeper than the limit of {limit}',
    ru: 'вложенность скобок больше предела ({limit})',
  },
  values: {
    en: 'The file holds more values than the limit of {limit, number}.',
    ru: 'Значений в файле больше предела ({limit, number}).',
  },
  entries: {
    en: '{n, number} entries are more than the limit of {limit, number}',
    ru: 'записей ({n, number}) больше предела ({limit, number})',
  },
  characters: {
    en: 'the text is longer than the limit of {limit, number} characters',
    ru: 'длина текста больше предела ({limit, number})',
  },
  points: {
    en: 'the walls and outlines have {n, number} points in all, more than the limit of {limit, number}',
    ru: 'всего точек в стенах и контурах ({n, number}) больше предела ({limit, number})',
  },
  pictureBytes: {
    en: 'the picture is larger than the limit of {limit} MB',
    ru: 'изображение больше предела в {limit} МБ',
  },
  picturePixels: {
    en: 'the picture is {width} × {height} pixels; the limit is {side} on a side and {millions} million in all',
    ru: 'размер изображения {width} × {height} пикс.; предел — {side} по стороне и {millions} млн всего',
  },
});

export const syntaxText = catalogue({
  cutShort: {
    en: 'the file ends too soon: it was cut short, or a closing bracket is missing',
    ru: 'файл обрывается: он сохранён не до конца или не хватает закрывающей скобки',
  },
  unexpected: { en: '“{text}” makes no sense here', ru: '«{text}» здесь неуместно' },
  bare: {
    en: '“{text}” is not a number, and text needs straight double quotes',
    ru: '«{text}» — не число, а текст пишется в прямых двойных кавычках',
  },
  decimalComma: {
    en: 'a comma inside a number needs quotes: write {point} or "{comma}"',
    ru: 'число с запятой нужно взять в кавычки: напишите {point} или "{comma}"',
  },
  missing: { en: '“{mark}” is missing before “{text}”', ru: 'перед «{text}» не хватает «{mark}»' },
  noValue: { en: 'a value is missing before “{text}”', ru: 'перед «{text}» не хватает значения' },
  openText: { en: 'a text has no closing quote', ru: 'у текста нет закрывающей кавычки' },
  openComment: { en: 'a comment is never closed', ru: 'комментарий не закрыт' },
  escape: {
    en: 'a text has a stray backslash or control character; write a backslash as \\\\',
    ru: 'в тексте лишняя обратная косая черта или управляющий символ; черта пишется как \\\\',
  },
  afterEnd: { en: '“{text}” comes after the end of the document', ru: '«{text}» стоит после конца документа' },
  repeatedField: {
    en: 'the field “{name}” is given twice; keep one',
    ru: 'поле «{name}» указано дважды; оставьте одно',
  },
});

/** What is wrong with one value. */
export const valueFaultText = catalogue({
  missing: { en: 'this is required, and is missing', ru: 'обязательное значение не указано' },
  wrongType: { en: 'expected {wanted}, found “{found}”', ru: 'ожидается {wanted}, а указано «{found}»' },
  notOneOf: { en: '“{found}” is not one of: {options}', ru: '«{found}» не подходит; допустимо: {options}' },
  ambiguous: {
    en: '“{found}” could mean {small} or {large}; write one of those',
    ru: '«{found}» может означать {small} или {large}; напишите одно из двух',
  },
  atLeast: { en: '{found} is out of range: the least is {limit}', ru: '{found} вне диапазона: минимум {limit}' },
  above: {
    en: '{found} is out of range: it must be above {limit}',
    ru: '{found} вне диапазона: нужно больше {limit}',
  },
  atMost: { en: '{found} is out of range: the limit is {limit}', ru: '{found} вне диапазона: предел {limit}' },
  huge: { en: 'the number is too large', ru: 'слишком большое число' },
  tooFew: { en: 'needs at least {limit} entries, has {n}', ru: 'записей нужно не меньше {limit}, а указано {n}' },
  slip: {
    en: 'this field is kept, but has no effect; perhaps “{meant}” was meant',
    ru: 'это поле сохранится, но ни на что не влияет; возможно, имелось в виду «{meant}»',
  },
  notTime: {
    en: '“{found}” is not a time such as 2026-01-10T18:00:00Z',
    ru: '«{found}» — не время вида 2026-01-10T18:00:00Z',
  },
  blank: { en: 'this cannot be empty', ru: 'значение не может быть пустым' },
  invalid: { en: '“{found}” is not allowed here', ru: 'значение «{found}» здесь недопустимо' },
});

export const valueKindText = catalogue({
  number: { en: 'a number', ru: 'число' },
  int: { en: 'a whole number', ru: 'целое число' },
  string: { en: 'text', ru: 'текст' },
  boolean: { en: 'true or false', ru: 'true или false' },
  array: { en: 'a list', ru: 'список' },
  tuple: { en: 'a list of {n} values', ru: 'список из {n} значений' },
  object: { en: 'an object with named fields', ru: 'объект с именованными полями' },
});

/** Faults of meaning in a scenario. */
export const scenarioFaultText = catalogue({
  repeatedId: { en: 'the id “{id}” is used twice', ru: 'идентификатор «{id}» повторяется' },
  unknownId: { en: '“{id}” is unknown: it is not in {list}', ru: '«{id}» не найден в списке {list}' },
  upsideDown: {
    en: 'the top ({top, number, exact}) is below the bottom ({bottom, number, exact})',
    ru: 'верх ({top, number, exact}) ниже низа ({bottom, number, exact})',
  },
  crossed: {
    en: 'the outline crosses itself near ({x, number, cm}, {y, number, cm})',
    ru: 'контур пересекает сам себя около точки ({x, number, cm}; {y, number, cm})',
  },
  flat: {
    en: 'the outline has no area: it needs three points that are not on one line',
    ru: 'у контура нет площади: нужны три точки не на одной прямой',
  },
  noLength: { en: 'the wall has no length', ru: 'у стены нулевая длина' },
  wrongFlight: {
    en: '“{flight}” is not for the kind “{kind}”, which allows: {options}',
    ru: '«{flight}» не подходит для вида «{kind}»; допустимо: {options}',
  },
  groupLoop: { en: 'the group is inside itself', ru: 'группа вложена сама в себя' },
  groupDepth: {
    en: 'groups are nested deeper than the limit of {limit}',
    ru: 'вложенность групп больше предела ({limit})',
  },
  notPicture: {
    en: 'this is not a PNG, JPEG or WebP picture held in the file; Parapet follows no paths or links',
    ru: 'это не вложенное в файл изображение PNG, JPEG или WebP; по путям и ссылкам Parapet не переходит',
  },
});

/** How a fault's place is put before its cause. */
export const placeText = catalogue({
  line: { en: 'Line {line}: {cause}.', ru: 'Строка {line}: {cause}.' },
  linePlace: { en: 'Line {line}, {place}: {cause}.', ru: 'Строка {line}, {place}: {cause}.' },
  place: { en: '{place}: {cause}.', ru: '{place}: {cause}.' },
  refused: { en: 'That cannot be done: {cause}.', ru: 'Так нельзя: {cause}.' },
  nowhere: { en: 'Fault: {cause}.', ru: 'Ошибка: {cause}.' },
  entry: { en: '{noun} “{name}”', ru: '{noun} «{name}»' },
  namedEntry: { en: '{noun} “{name}” ({id})', ru: '{noun} «{name}» ({id})' },
  within: { en: '{outer}, {inner}', ru: '{outer}, {inner}' },
});

/** What one entry of a list is called. */
export const entryText = catalogue({
  terrain: { en: 'Piece', ru: 'Деталь' },
  pieces: { en: 'Piece', ru: 'Деталь' },
  units: { en: 'Unit', ru: 'Юнит' },
  profiles: { en: 'Profile', ru: 'Армлист' },
  weapons: { en: 'Weapon', ru: 'Оружие' },
  parts: { en: 'Part', ru: 'Часть' },
  sides: { en: 'Side', ru: 'Сторона' },
  squads: { en: 'Squad', ru: 'Отряд' },
  groups: { en: 'Group', ru: 'Группа' },
  zones: { en: 'Zone', ru: 'Зона' },
  objectives: { en: 'Objective', ru: 'Задача' },
  labels: { en: 'Label', ru: 'Надпись' },
});
