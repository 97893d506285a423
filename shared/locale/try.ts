import { catalogue } from './phrase';

export const tryText = catalogue({
  tab: { en: 'Try', ru: 'Проба' },
  unit: { en: 'Unit', ru: 'Юнит' },
  pickUnit: { en: 'Click a unit on the map', ru: 'Щёлкните юнит на схеме' },
  leave: { en: 'Back to overlays', ru: 'Вернуться к слоям' },
  numbered: { en: '{name} {n}', ru: '{name} {n}' },
  ofSide: { en: '{name} ({side})', ru: '{name} ({side})' },
});

export const measureText = catalogue({
  name: { en: 'Measure', ru: 'Рулетка' },
  start: {
    en: 'Click a point or a unit to measure from. Alt ignores units and snapping.',
    ru: 'Щёлкните точку или юнит, откуда мерить. Alt отключает привязку и выбор юнитов.',
  },
  end: { en: 'Click the other end. Escape clears.', ru: 'Щёлкните второй конец. Escape сбрасывает.' },
  reading: { en: '{length} · {steps}', ru: '{length} · {steps}' },
  slope: { en: '{onMap, number, cm} cm seen from above', ru: '{onMap, number, cm} см по схеме' },
  result: { en: '{reading}. Click to measure again.', ru: '{reading}. Щёлкните, чтобы мерить заново.' },
});

export const tryMoveText = catalogue({
  name: { en: 'Move', ru: 'Ход' },
  title: { en: 'Try a move', ru: 'Проба хода' },
  travelled: { en: '{n, number, cm} cm covered', ru: 'пройдено {n, number, cm} см' },
  endTurn: { en: 'Next turn', ru: 'Следующий ход' },
  way: { en: 'How', ru: 'Способ' },
  path: { en: 'By waypoints', ru: 'По точкам' },
  route: { en: 'Find a route', ru: 'Найти маршрут' },
  die: { en: 'The die shows', ru: 'На кубике' },
  run: { en: 'Run', ru: 'Бегом' },
  breakOff: { en: 'Break off', ru: 'Выйти из боя' },
  level: { en: 'Change level', ru: 'Сменить высоту' },
  stance: { en: 'Change stance', ru: 'Сменить положение' },
  back: { en: 'Take back the last order', ru: 'Отменить последний приказ' },
  restart: { en: 'Start again', ru: 'Начать заново' },
  steps: {
    en: '{spent, number, exact} of {allowance, plural, one {# step} other {# steps}}',
    ru: '{spent, number, exact} из {allowance, plural, one {# шага} few {# шагов} many {# шагов} other {# шага}}',
  },
  points: {
    en: '{spent, number, cm} of {allowance, plural, one {# point} other {# points}}',
    ru: '{spent, number, cm} из {allowance, plural, one {# пункта} few {# пунктов} many {# пунктов} other {# пункта}}',
  },
  waypoint: {
    en: 'Click waypoints. Backspace takes one back, Escape starts again.',
    ru: 'Щёлкайте по точкам пути. Backspace убирает последнюю, Escape начинает заново.',
  },
  vehicleWaypoint: {
    en: 'Click waypoints; turns are put in. Shift reverses or sidesteps. Backspace takes one back.',
    ru: 'Щёлкайте по точкам пути, повороты добавятся сами. Shift — задний ход или вбок. Backspace убирает точку.',
  },
  manWaypoint: {
    en: 'Click waypoints, or the far end of a ladder to climb it. Backspace takes one back.',
    ru: 'Щёлкайте по точкам пути или по дальнему концу лестницы. Backspace убирает последнюю точку.',
  },
  destination: { en: 'Click where it should get to.', ru: 'Щёлкните, куда нужно попасть.' },
  floor: { en: 'Floor there', ru: 'Этаж в этой точке' },
  turn: { en: 'Turn {n}', ru: 'Ход {n}' },
  ifLanded: { en: 'If it lands here', ru: 'Если сесть здесь' },
  nextTurn: { en: 'Taking off from here', ru: 'Взлёт с этого места' },
});

export const orderText = catalogue({
  to: { en: '{n, number, cm} cm', ru: '{n, number, cm} см' },
  turn: {
    en: '{degrees, number, cm}° {side, select, left {left} other {right}}',
    ru: '{degrees, number, cm}° {side, select, left {влево} other {вправо}}',
  },
  ladder: { en: 'ladder', ru: 'лестница' },
  ground: { en: 'land', ru: 'посадка' },
  low: { en: 'low flight', ru: 'низкий полёт' },
  high: { en: 'high flight', ru: 'высокий полёт' },
  flying: { en: 'fly', ru: 'полёт' },
  hovering: { en: 'hover', ru: 'зависание' },
  standing: { en: 'stand up', ru: 'встать' },
  crouched: { en: 'crouch', ru: 'сесть' },
  prone: { en: 'lie down', ru: 'лечь' },
});

export const tryShotText = catalogue({
  name: { en: 'Shot', ru: 'Выстрел' },
  title: { en: 'Try a shot', ru: 'Проба выстрела' },
  shooter: { en: 'Shooter', ru: 'Стрелок' },
  target: { en: 'Target', ru: 'Цель' },
  weapon: { en: 'Weapon', ru: 'Оружие' },
  weaponWithRange: { en: '{name}, {range, number, cm} cm', ru: '{name}, {range, number, cm} см' },
  moved: { en: 'Moved', ru: 'Пройдено' },
  single: { en: 'Single shot', ru: 'Одиночный' },
  ran: { en: 'Ran', ru: 'Бежал' },
  swap: { en: 'Swap the two', ru: 'Поменять местами' },
  pickShooter: { en: 'Click the shooter.', ru: 'Щёлкните стрелка.' },
  pickTarget: {
    en: 'Click a target. Shift+click picks another shooter.',
    ru: 'Щёлкните цель. Shift+щелчок выбирает другого стрелка.',
  },
  unarmed: {
    en: 'It has no weapon stats, so this gives sight and distance alone.',
    ru: 'Параметров оружия у него нет, поэтому даны только видимость и расстояние.',
  },
  melee: { en: 'Melee', ru: 'Рукопашная' },
  shotLabel: {
    en: '{distance, number, cm} cm · {chance, number, chance}',
    ru: '{distance, number, cm} см · {chance, number, chance}',
  },
});

export const oddsText = catalogue({
  volley: { en: 'Damage in all', ru: 'Суммарный урон' },
  kill: { en: 'Destroyed: {chance, number, chance}', ru: 'Уничтожение: {chance, number, chance}' },
  outcome: { en: 'Damage {damage}: {chance, number, chance}', ru: 'Урон {damage}: {chance, number, chance}' },
});
