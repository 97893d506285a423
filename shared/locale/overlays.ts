import { catalogue } from './phrase';

export const overlayNameText = catalogue({
  takeoff: { en: 'Take-off map', ru: 'Схема взлёта' },
  sight: { en: 'Sight and fire', ru: 'Обзор и обстрел' },
  reach: { en: 'Reach in 1–3 turns', ru: 'Куда дойдёт за 1–3 хода' },
  passable: { en: 'Where it can pass', ru: 'Где может пройти' },
});

export const overlayText = catalogue({
  title: { en: 'Overlay', ru: 'Слой поверх схемы' },
  about: {
    en: 'An overlay shows what the rules make of the map, and follows your edits.',
    ru: 'Слой показывает, как правила видят схему, и обновляется вслед за правками.',
  },
  action: { en: 'Overlay: {name}', ru: 'Слой: {name}' },
  hide: { en: 'Hide the overlay', ru: 'Убрать слой' },
  unit: { en: 'For', ru: 'Для кого' },
  needsDragon: { en: 'Place a dragon to see this overlay.', ru: 'Поставьте дракона, чтобы увидеть этот слой.' },
  needsUnit: { en: 'Place a unit to see this overlay.', ru: 'Поставьте юнит, чтобы увидеть этот слой.' },
  needsMover: {
    en: 'Place a unit that moves by itself to see this overlay.',
    ru: 'Поставьте юнит, который движется сам, чтобы увидеть этот слой.',
  },
  level: { en: 'The target is', ru: 'Цель находится' },
  body: {
    en: 'The target is a body {height, number, cm} cm tall, like “{name}”, with no wings or hull.',
    ru: 'Цель — тело ростом {height, number, cm} см, как у юнита «{name}», без крыльев и корпуса.',
  },
  die: { en: 'On foot, with a die of {die}.', ru: 'Пешком — при броске {die}.' },
  approximate: {
    en: 'Turns 2 and 3 are approximate: a route may need one more.',
    ru: 'Второй и третий ходы — приблизительно: маршруту может понадобиться ещё один.',
  },
  floors: {
    en: 'Where floors overlap, the top one is shown. The floor filter below the map uncovers the others.',
    ru: 'Где этажи перекрываются, показан верхний. Нижние открывает фильтр этажей под схемой.',
  },
});

export const sightKeyText = catalogue({
  hidden: { en: 'Out of sight', ru: 'Не видно' },
  seen: { en: 'In sight', ru: 'Видно' },
  inRange: { en: 'In sight and in range', ru: 'Видно и простреливается' },
  blind: { en: 'Out of sight, but in range', ru: 'Не видно, но простреливается' },
});

export const takeoffKeyText = catalogue({
  clear: { en: 'Can take off', ru: 'Взлетит' },
  ledge: { en: 'By the ledge rule', ru: 'Взлетит с уступа' },
  walk: { en: 'Must walk first', ru: 'Сначала надо отойти' },
  trapped: { en: 'Trapped for good', ru: 'Сядет, но не выберется' },
  cannotStand: { en: 'Cannot stand', ru: 'Не встанет' },
});

export const reachKeyText = catalogue({
  first: { en: 'In 1 turn', ru: 'За 1 ход' },
  second: { en: 'In 2 turns', ru: 'За 2 хода' },
  third: { en: 'In 3 turns', ru: 'За 3 хода' },
});

export const passableKeyText = catalogue({
  stand: { en: 'Can get there and stop', ru: 'Дойдёт и встанет' },
  pass: { en: 'Can only pass through', ru: 'Только пройдёт' },
  cutOff: { en: 'Fits, but no way over the ground', ru: 'Уместится, но по земле не дойдёт' },
});
