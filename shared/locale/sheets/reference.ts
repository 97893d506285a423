import { catalogue } from '../phrase';

export const referenceSheetText = catalogue({
  key: {
    en: '† House rule: the book’s is lost.   * Changed for this scenario.   Lengths are in cm.',
    ru: '† Домашнее правило: книжное утрачено.   * Изменено для этого сценария.   Длины в сантиметрах.',
  },
  steps: { en: 'Steps', ru: 'Шаги' },
  walking: {
    en: 'Walk up to as many steps as the die shows; round the distance up once.',
    ru: 'Пешком — не больше шагов, чем выпало на кубике; путь округляют вверх один раз.',
  },
  immobile: { en: 'The umpire moves guns and machines.', ru: 'Орудия и машины передвигает ведущий.' },
  flight: { en: 'Flight', ru: 'Полёт' },
  flightOf: { en: 'Flight: {names}', ru: 'Полёт: {names}' },
  allowance: {
    en: '{steps} a turn, for distance and for changes of level. A dragon walks or flies, never both.',
    ru: '{steps} за ход — на путь и смену высоты. За один ход дракон либо идёт, либо летит.',
  },
  level: { en: 'Level', ru: 'Уровень' },
  height: { en: 'Height', ru: 'Высота' },
  cm: { en: 'cm', ru: 'см' },
  upTo: { en: 'Up to', ru: 'Не выше' },
  clears: { en: 'Clears', ru: 'Пройдёт\nнад' },
  anything: { en: 'all', ru: 'всем' },
  up: { en: 'Steps\nup', ru: 'Шагов\nвверх' },
  down: { en: 'Steps\ndown', ru: 'Шагов\nвниз' },
  immune: { en: 'In high flight a dragon is no target.', ru: 'В высоком полёте дракон неуязвим.' },
  sweep: { en: 'To take off, turn the figure a full circle.', ru: 'Для взлёта поверните фигурку на полный круг.' },
  reach: {
    en: '{name}: {reach, number, cm} from the axis, at heights {bottom, number, cm}–{top, number, cm}.',
    ru: '{name}: {reach, number, cm} от оси на высоте {bottom, number, cm}–{top, number, cm}.',
  },
  ahead: { en: 'Take-off, ruled ahead', ru: 'Взлёт: готовые решения' },
  aheadOf: { en: 'Take-off, ruled ahead: {names}', ru: 'Взлёт, готовые решения: {names}' },
  terrainOnly: {
    en: 'By the terrain alone: other figures may be in the way.',
    ru: 'Только по ландшафту: другие фигурки могут помешать.',
  },
  atStart: { en: 'Take-off on turn 1', ru: 'Взлёт на первом ходу' },
  climbing: { en: 'What each figure climbs', ru: 'Кто на что забирается' },
  others: { en: 'All others', ru: 'Все остальные' },
  everyone: { en: 'All', ru: 'Все' },
  free: { en: 'Free', ru: 'Свободно' },
  forHalf: { en: 'For half\nhis points', ru: 'За половину\nпунктов' },
  withHelp: { en: 'With a\ncomrade', ru: 'Вдвоём' },
  movement: { en: 'Movement', ru: 'Движение' },
  infantry: {
    en: 'A point of Move is 1 cm. Running doubles it, with no shooting, and never two turns in a row. Crouched or prone halves it, and rerolls a missed single shot. Within {engage, number, exact} cm{mark} of enemy infantry, the move ends in melee.',
    ru: 'Пункт Движения — 1 см. Бег удваивает путь, но без стрельбы и не два хода подряд. Сидя и лёжа путь вдвое короче, а одиночный промах перебрасывается. В {engage, number, exact} см{mark} от вражеской пехоты движение кончается рукопашной.',
  },
  driving: {
    en: 'Straight forward or back; turning on the spot is free.',
    ru: 'Только прямо вперёд или назад; поворот на месте бесплатный.',
  },
  drivers: { en: 'Tracks and wheels', ru: 'Гусеницы и колёса' },
  walker: { en: 'Sideways costs 2 points a cm.', ru: 'Боком — 2 пункта за сантиметр.' },
  aircraft: {
    en: 'Flies straight, turning up to 90° at a time, at a height of {altitude, number, cm} cm{mark}. Hovering costs a third of Move.',
    ru: 'Летит прямо, поворачивая до 90° за раз, на высоте {altitude, number, cm} см{mark}. Зависание стоит треть Движения.',
  },
  shooting: { en: 'Shooting', ru: 'Стрельба' },
  toHit: {
    en: 'Name the target, then measure. A die at or above Accuracy hits. A second die plus Piercing, at or above the wound table’s number, penetrates.',
    ru: 'Назовите цель, потом измерьте. Кубик не ниже Точности — попадание. Второй кубик плюс Бронебойность не ниже числа из таблицы — пробитие.',
  },
  type: { en: 'Type', ru: 'Тип' },
  shotsOf: { en: 'Shots', ru: 'Выстрелы' },
  still: { en: 'Stood\nstill', ru: 'Стоял' },
  half: { en: 'Up to\n½ Move', ru: 'Прошёл\nдо ½ Дв' },
  far: { en: 'Further', ru: 'Дальше' },
  steady: { en: 'A vehicle fires these as if it stood still: {types}.', ru: 'Техника стреляет как с места: {types}.' },
  woundTable: { en: 'Wound table', ru: 'Таблица ранений' },
  woundCorner: { en: 'Strength \\ Defence', ru: 'Сила \\ Защита' },
  melee: { en: 'Melee', ru: 'Рукопашная' },
  strike: {
    en: 'Both strike at once, a die for each Attack: 3+ with the higher Combat, 5+ against more than double, otherwise 4+. Then penetrate with the striker’s Strength, for 1 damage.',
    ru: 'Бьют одновременно, по кубику на Атаку: 3+ при большей Боеспособности, 5+ против большей более чем вдвое, иначе 4+. Затем пробитие по Силе бойца, урон 1.',
  },
  changed: { en: 'Changed options', ru: 'Изменённые настройки' },
  change: { en: '{value} instead of {usual}', ru: '{value} вместо {usual}' },
  on: { en: 'yes', ru: 'да' },
  off: { en: 'no', ru: 'нет' },
});

export const aheadText = catalogue({
  room: { en: 'Room to take off', ru: 'Есть где взлететь' },
  ledge: { en: 'By the ledge rule', ru: 'По правилу уступа' },
  blocked: { en: 'No take-off', ru: 'Взлететь нельзя' },
});

export const reportText = catalogue({
  report: { en: 'Battle report', ru: 'Отчёт о битве' },
  unfinished: { en: 'The game is not over', ru: 'Игра не окончена' },
  side: { en: 'Side', ru: 'Сторона' },
  left: { en: 'Figures left', ru: 'Осталось фигурок' },
  losses: { en: 'Losses', ru: 'Потери' },
  scored: { en: 'scored\u00a0{n}', ru: 'набрано\u00a0{n}' },
  quiet: { en: 'Nothing was recorded in this turn.', ru: 'В этом ходу ничего не записано.' },
  move: { en: 'Recorded move', ru: 'Записанный путь' },
  shot: { en: 'Shot', ru: 'Выстрел' },
  fell: { en: 'Destroyed here', ru: 'Уничтожен здесь' },
  lastKnown: {
    en: 'Each map shows the figures where they were last recorded at the end of its turn.',
    ru: 'На каждой схеме фигурки стоят там, где их последний раз отметили к концу хода.',
  },
});
