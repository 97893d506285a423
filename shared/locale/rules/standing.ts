import { catalogue } from '../phrase';

export const standText = catalogue({
  offTable: {
    en: 'Cannot stand: the base is {over, number, cm} cm off the table.',
    ru: 'Встать нельзя: подставка выходит за край стола на {over, number, cm} см.',
  },
  noFloor: {
    en: 'Cannot stand: there is no floor here at {elevation, number, cm} cm.',
    ru: 'Встать нельзя: на высоте {elevation, number, cm} см здесь нет опоры.',
  },
  unsteady: {
    en: 'Cannot stand steadily: the base is {over, number, cm} cm too far over the edge.',
    ru: 'Устойчиво не встать: подставка свисает с края на {over, number, cm} см больше допустимого.',
  },
  noRoom: {
    en: 'Cannot stand: the figure overlaps {name} by {over, number, cm} cm.',
    ru: 'Встать нельзя: фигурке мешает «{name}», не хватает {over, number, cm} см.',
  },
  fits: {
    en: 'Can stand here, with {spare, number, cm} cm to spare.',
    ru: 'Встать можно, запас {spare, number, cm} см.',
  },
  fitsEasily: {
    en: 'Can stand here, with at least {spare, number, cm} cm to spare.',
    ru: 'Встать можно, запас не меньше {spare, number, cm} см.',
  },
});

export const findingText = catalogue({
  about: { en: '{name}. {what}', ru: '{name}. {what}' },
  deadLadder: {
    en: '{name} leads nowhere: there is no place to stand by its {end, select, foot {foot} other {head}}, at {height, number, cm} cm.',
    ru: '«{name}» никуда не ведёт: у {end, select, foot {нижнего} other {верхнего}} конца, на высоте {height, number, cm} см, негде встать.',
  },
});
