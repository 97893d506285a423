import { catalogue } from '../phrase';

export const edgeText = catalogue({
  top: { en: 'North edge', ru: 'Северный край' },
  right: { en: 'East edge', ru: 'Восточный край' },
  bottom: { en: 'South edge', ru: 'Южный край' },
  left: { en: 'West edge', ru: 'Западный край' },
});

/** Before a tape distance, as in "west 20". */
export const fromEdgeText = catalogue({
  top: { en: 'north', ru: 'сев.' },
  right: { en: 'east', ru: 'вост.' },
  bottom: { en: 'south', ru: 'юж.' },
  left: { en: 'west', ru: 'зап.' },
});

/** The corners, clockwise from north. A lone Russian З would read as a 3. */
export const compassText = catalogue({
  n: { en: 'N', ru: 'сев.' },
  ne: { en: 'NE', ru: 'СВ' },
  e: { en: 'E', ru: 'вост.' },
  se: { en: 'SE', ru: 'ЮВ' },
  s: { en: 'S', ru: 'юж.' },
  sw: { en: 'SW', ru: 'ЮЗ' },
  w: { en: 'W', ru: 'зап.' },
  nw: { en: 'NW', ru: 'СЗ' },
});

export const zoneKindText = catalogue({
  deployment: { en: 'Deployment zone', ru: 'Зона расстановки' },
  exit: { en: 'Exit', ru: 'Выход' },
  objective: { en: 'Objective zone', ru: 'Зона задачи' },
});

export const mapText = catalogue({
  table: {
    en: 'Table {width, number, cm} × {depth, number, cm} cm',
    ru: 'Стол {width, number, cm} × {depth, number, cm} см',
  },
  first: { en: 'first turn: {side}', ru: 'первый ход: {side}' },
  simultaneous: { en: 'simultaneous turns', ru: 'одновременные ходы' },
  pointsLimit: { en: 'limit: {points}', ru: 'лимит: {points}' },
  briefing: { en: 'Briefing', ru: 'Вводная' },
  specialRules: { en: 'Special rules', ru: 'Особые правила' },
  objectives: { en: 'Objectives', ru: 'Задачи' },
  notes: { en: 'Notes on the map', ru: 'Надписи на схеме' },
  piece: { en: 'Piece, height (floor/top)', ru: 'Элемент, высота (пол/верх)' },
  darker: { en: 'Taller is darker', ru: 'Выше — темнее' },
  raised: { en: 'Parapet or arch', ru: 'Парапет, арка' },
  ladder: { en: 'Ladder (up)', ru: 'Лестница (вверх)' },
  reserve: { en: 'Where a reserve enters', ru: 'Выход резерва' },
  anchor: { en: 'Measure to here', ru: 'Точка замера' },
  objective: { en: 'Objective', ru: 'Задача' },
  inset: { en: '{squares}: floor at {height, number, cm} cm', ru: '{squares}: ярус {height, number, cm} см' },
  groundInset: { en: '{squares}: on the ground', ru: '{squares}: на земле' },
  floors: { en: 'Floors that hide each other', ru: 'Ярусы, которые закрывают друг друга' },
  enlargement: { en: 'Enlargement {squares}', ru: 'Участок {squares} крупно' },
  enlarged: {
    en: 'Pieces and figures are numbered on the enlargements that follow.',
    ru: 'Номера элементов и фигурок — на крупных схемах участков дальше.',
  },
  takeoffMap: { en: 'Take-off map for “{name}”:', ru: 'Схема взлёта для «{name}»:' },
});

export const placingText = catalogue({
  packing: { en: 'From the box', ru: 'Взять из коробки' },
  placing: { en: 'On the table', ru: 'Поставить на стол' },
  how: {
    en: 'Lay the tape from the two table edges to the corner named, which the map marks with a dot. The angle, clockwise from north, is that of the piece’s longer side from that corner. Lengths are in cm.',
    ru: 'Отмерьте рулеткой от двух краёв стола до указанного угла: на схеме он отмечен точкой. Курс — направление длинной стороны от этого угла, по часовой стрелке от севера. Длины в сантиметрах.',
  },
  ragged: {
    en: 'A piece with no angle is measured to its centre or to both ends, and turned as on the map.',
    ru: 'Элемент без курса отмеряют до центра или до обоих концов и поворачивают по схеме.',
  },
  end: { en: 'end', ru: 'конец' },
  places: { en: 'Marking out', ru: 'Разметка стола' },
  place: { en: 'Zone or place', ru: 'Зона или место' },
  point: { en: 'Point', ru: 'Точка' },
  within: { en: 'within {size}', ru: 'в пределах {size}' },
  load: { en: 'Load', ru: 'Груз' },
  goal: { en: 'Place to reach', ru: 'Куда дойти' },
  long: { en: '{length, number, cm}\u00a0long', ru: 'длина\u00a0{length, number, cm}' },
  piece: { en: 'Piece', ru: 'Элемент' },
  size: { en: 'Size', ru: 'Размер' },
  height: { en: 'Height', ru: 'Высота' },
  corner: { en: 'Corner', ru: 'Угол' },
  centre: { en: 'centre', ru: 'центр' },
  foot: { en: 'foot', ru: 'низ' },
  figures: { en: 'Figures', ru: 'Фигурки' },
  fromEdges: { en: 'From the edges', ru: 'От краёв' },
  angle: { en: 'Angle', ru: 'Курс' },
  raisedBy: { en: '{height, number, cm}\u00a0up', ru: 'на\u00a0выс.\u00a0{height, number, cm}' },
  joined: { en: 'to\u00a0{number}', ru: 'к\u00a0{number}' },
  asOne: {
    en: 'A group is measured once: join each piece marked “to” to that number, as on the map.',
    ru: 'Группу отмеряют один раз: элементы с пометкой «к» приставьте к указанному по схеме.',
  },
});

export const sideText = catalogue({
  sheet: { en: 'Sheet for “{side}”', ru: 'Лист стороны «{side}»' },
  figures: {
    en: '{n, plural, one {# figure} other {# figures}}',
    ru: '{n, plural, one {# фигурка} few {# фигурки} many {# фигурок} other {# фигурки}}',
  },
  ofLimit: { en: '{points} of {limit}', ru: '{points} из {limit}' },
  keepSecret: { en: 'do not show this page to the other side', ru: 'не показывайте эту страницу сопернику' },
  umpireOnly: { en: 'Holds every side’s secrets', ru: 'Здесь тайны всех сторон' },
  secret: { en: 'Secret.', ru: 'Тайная задача.' },
  roster: { en: 'Roster', ru: 'Состав' },
  unit: { en: 'Unit', ru: 'Юнит' },
  height: { en: 'Height', ru: 'Рост' },
  manoeuvre: { en: 'Die', ru: 'Кубик' },
  wounds: { en: 'Figures and wounds', ru: 'Фигурки и раны' },
  points: { en: 'Points', ru: 'Очки' },
  total: { en: 'Total', ru: 'Всего' },
  reserve: { en: 'enters on turn {turn}', ru: 'выходит на {turn}-м ходу' },
  allEstimates: { en: 'Sizes and stats are estimates.', ru: 'Размеры и характеристики приблизительные.' },
  estimates: { en: '* Sizes and stats are estimates.', ru: '* Размеры и характеристики приблизительные.' },
  weapon: { en: 'Weapon', ru: 'Оружие' },
  carriedBy: { en: 'Carried by', ru: 'У кого' },
  deployment: { en: 'Where they start', ru: 'Расстановка' },
  inRank: { en: 'rank, {pitch, number, cm}\u00a0apart', ru: 'ряд через\u00a0{pitch, number, cm}' },
  asOnMap: { en: 'as on the map', ru: 'по схеме' },
  bySquad: { en: 'A squad is measured to its middle.', ru: 'Отряд отмеряют до его середины.' },
  facing: { en: 'Facing', ru: 'Курс' },
  turnTrack: { en: 'Turns and score', ru: 'Ходы и счёт' },
  turn: { en: 'Turn', ru: 'Ход' },
  score: { en: 'Score', ru: 'Счёт' },
  reserves: { en: 'Reserves', ru: 'Резервы' },
});
