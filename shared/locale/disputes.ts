import { catalogue } from './phrase';

/** What to measure when the map cannot tell. */
export const doubtText = catalogue({
  close: { en: 'Too close to call', ru: 'Надо мерить' },
  byMap: { en: 'Too close to call from the map.', ru: 'По схеме не рассудить.' },
  onlyByMap: { en: 'Too close to call. By the map: {verdict}', ru: 'Надо мерить. По схеме: {verdict}' },
  between: {
    en: 'Measure between the nearest points of {name} and {target}: the limit is {limit, number, cm} cm.',
    ru: 'Измерьте между ближайшими точками фигурок «{name}» и «{target}»: предел {limit, number, cm} см.',
  },
  moved: { en: 'Measure how far {name} moved.', ru: 'Измерьте, сколько прошёл юнит «{name}».' },
  standing: {
    en: 'Put {name} down there, and see whether it stands and fits.',
    ru: 'Поставьте туда фигурку «{name}» и посмотрите, стоит ли она и помещается ли.',
  },
  sweep: {
    en: 'Measure from the centre of the base of {name} to {other}, or turn the figure.',
    ru: 'Измерьте от центра фигурки «{name}» до препятствия «{other}» или поверните её.',
  },
  turnIt: { en: 'Turn {name} a full circle on the table.', ru: 'Поверните фигурку «{name}» на столе на полный круг.' },
  obstacle: { en: 'Measure {other}, and the way past it.', ru: 'Измерьте препятствие «{other}» и путь мимо него.' },
  height: {
    en: 'Measure how high the top of {other} is above the table.',
    ru: 'Измерьте, на какой высоте от стола верх препятствия «{other}».',
  },
  path: { en: 'Measure the whole path of {name}.', ru: 'Измерьте весь путь фигурки «{name}».' },
  arc: {
    en: 'See which side of {target} faces {name}: the shooter is near the 45° line.',
    ru: 'Проверьте, каким бортом «{target}» стоит к стрелку «{name}»: он у самой линии 45°.',
  },
  unconfirmed: {
    en: 'Not confirmed this turn: {names}.',
    ru: 'В этот ход не уточняли: {names}.',
  },
  confirm: { en: 'As on the map', ru: 'Как на схеме' },
});

export const springGunText = catalogue({
  immune: {
    en: '{name} is in high flight, and is no legal target.',
    ru: '«{name}» в высоком полёте: по такой цели стрелять нельзя.',
  },
  level: {
    en: '{name} is {distance, number, cm} cm away. Fire, and record the result.',
    ru: 'До цели «{name}» {distance, number, cm} см. Стреляйте и запишите результат.',
  },
  aloft: {
    en: '{name} is {distance, number, cm} cm away and {height, number, cm} cm up. Fire at that height.',
    ru: 'До цели «{name}» {distance, number, cm} см, она на высоте {height, number, cm} см. Стреляйте на эту высоту.',
  },
});

export const verdictText = catalogue({
  back: { en: 'Done', ru: 'Готово' },
  thinking: { en: 'Looking for a way…', ru: 'Ищем путь…' },
  sayYes: { en: 'Overrule: yes', ru: 'Ведущий: да' },
  sayNo: { en: 'Overrule: no', ru: 'Ведущий: нет' },
  overruledVerdict: { en: 'The rules say otherwise. {verdict}', ru: 'По правилам иначе. {verdict}' },
  umpireYes: { en: 'Umpire: yes', ru: 'Ведущий: да' },
  umpireNo: { en: 'Umpire: no', ru: 'Ведущий: нет' },
  withdraw: { en: 'Back to the rules', ru: 'Вернуть как по правилам' },
  outOfRange: { en: 'A miss: out of range', ru: 'Промах: недолёт' },
  tape: { en: 'By the tape', ru: 'По рулетке' },
  pathByTape: { en: 'The whole path, by the tape', ru: 'Весь путь по рулетке' },
  topByTape: { en: 'Top of {name}, by the tape', ru: 'Верх препятствия «{name}» по рулетке' },
  moved: { en: 'Moved this turn', ru: 'Прошёл за ход' },
  single: { en: 'One aimed shot', ru: 'Одиночный выстрел' },
  arc: { en: 'Struck in the', ru: 'Куда попадает' },
  hit: { en: 'Hit', ru: 'Попал' },
  shotsLeft: {
    en: '{left, plural, one {# shot} other {# shots}} left; click a figure for another target.',
    ru: '{left, plural, one {Остался # выстрел} few {Осталось # выстрела} many {Осталось # выстрелов} other {Осталось # выстрела}}. Щёлкните по фигурке, чтобы сменить цель.',
  },
  nextTarget: { en: 'Click the next shot’s target.', ru: 'Щёлкните по цели следующего выстрела.' },
  roll: { en: 'Roll on screen', ru: 'Бросить на экране' },
  faces: { en: 'Enter the faces', ru: 'Ввести кубики' },
  sideDie: { en: 'The die of {name}', ru: 'Кубик стороны «{name}»' },
  unitDie: {
    en: '{name}: {roll, select, hit {the die to hit} reroll {the reroll} melee {the melee die} armour {an armour die} fire {the die of the fire on him} roar {the die against the roar} other {the die to penetrate}}',
    ru: '{name}: {roll, select, hit {кубик на попадание} reroll {переброс} melee {кубик рукопашной} armour {кубик брони} fire {кубик огня по нему} roar {кубик против рёва} other {кубик на пробивание}}',
  },
  atFriend: { en: 'Friendly fire', ru: 'Огонь по своим' },
  takeBack: { en: 'Take back the last die', ru: 'Убрать последний кубик' },
  noLosses: { en: 'No casualties', ru: 'Без потерь' },
  wounds: { en: 'Wounds by {name}', ru: 'Раны от: {name}' },
  record: { en: 'Record', ru: 'Записать' },
  endsAt: { en: 'Ends the turn', ru: 'В конце хода' },
  landed: { en: 'Landed', ru: 'Сел' },
  low: { en: 'Low', ru: 'Низко' },
  high: { en: 'High', ru: 'Высоко' },
  running: { en: 'Running', ru: 'Бегом' },
  onFoot: { en: 'On foot, with a die of {die} or more.', ru: 'Пешком, если на кубике {die} или больше.' },
  inTurns: {
    en: 'The best way takes {turns, plural, one {# turn} other {# turns}}.',
    ru: 'Лучший путь займёт {turns, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}.',
  },
  never: { en: 'There is no way to stand there.', ru: 'Встать там не получится никаким путём.' },
  putThere: { en: 'It went there', ru: 'Переставить туда' },
  theyFight: { en: 'They fight', ru: 'Бой завязался' },
  itLanded: { en: 'It landed', ru: 'Приземлился' },
  tookOff: { en: 'It took off: {level}', ru: 'Взлетел: {level}' },
});
