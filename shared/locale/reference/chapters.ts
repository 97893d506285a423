import { catalogue } from '../phrase';

export const chapterText = catalogue({
  world: { en: 'The table and the figures', ru: 'Стол и фигурки' },
  standing: { en: 'Standing', ru: 'Где можно стоять' },
  ground: { en: 'Moving on the ground', ru: 'Движение по земле' },
  manoeuvre: { en: 'Битвы Fantasy: manoeuvre', ru: 'Битвы Fantasy: манёвр' },
  takeoff: { en: 'Take-off', ru: 'Взлёт' },
  flight: { en: 'Flight', ru: 'Полёт' },
  robogear: { en: 'Robogear: the turn', ru: 'Robogear: ход' },
  infantry: { en: 'Infantry', ru: 'Пехота' },
  vehicles: { en: 'Vehicles', ru: 'Бронетехника' },
  sight: { en: 'Sight', ru: 'Видимость' },
  shooting: { en: 'Shooting', ru: 'Стрельба' },
  melee: { en: 'Melee', ru: 'Рукопашный бой' },
  cards: { en: 'Битвы Fantasy: combat', ru: 'Битвы Fantasy: бой' },
});

export const basisMeaningText = catalogue({
  book: { en: 'The rule book says so.', ru: 'Так написано в правилах.' },
  reading: {
    en: 'The book is silent or unclear, and this is how we read it.',
    ru: 'Правила молчат или неясны, и мы читаем их так.',
  },
  house: {
    en: 'That part of the book is lost, and this stands in for it.',
    ru: 'Эта часть правил утрачена, и здесь дана замена.',
  },
});

export const referenceText = catalogue({
  title: { en: 'Rules reference', ru: 'Справочник правил' },
  intro: {
    en: 'Parapet applies two fan rule sets for Tehnolog’s miniatures: the Dragon rules 2.0 for Битвы Fantasy, of which one page in five survives, and Robogear rules whose tables have lost their numbers. Every rule says where it comes from.',
    ru: 'Parapet применяет два любительских свода правил для миниатюр «Технолога»: правила Дракона 2.0 для «Битв Fantasy», от которых уцелела одна страница из пяти, и правила Robogear, в таблицах которых утрачены числа. У каждого правила указано, откуда оно.',
  },
  ours: { en: 'We add:', ru: 'Мы добавляем:' },
  search: { en: 'Search the rules', ru: 'Поиск по правилам' },
  contents: { en: 'Contents', ru: 'Содержание' },
  nothing: { en: 'No rule mentions “{query}”.', ru: 'В правилах ничего нет по запросу «{query}».' },
});

export const tableText = catalogue({
  woundTable: { en: 'Wound table', ru: 'Таблица ранений' },
  corner: { en: 'Strength ↓ Defence →', ru: 'Сила ↓ Защита →' },
  type: { en: 'Type', ru: 'Тип' },
  still: { en: 'Stood still', ru: 'С места' },
  half: { en: 'Up to ½ Move', ru: 'До ½ Движения' },
  far: { en: 'Further', ru: 'Дальше' },
  steady: { en: 'Vehicles fire it as if still', ru: 'Техника стреляет как с места' },
  allShots: { en: 'all', ru: 'все' },
  halfShots: { en: 'half, rounded up', ru: 'половина, вверх' },
  yes: { en: 'yes', ru: 'да' },
  no: { en: 'no', ru: 'нет' },
});
