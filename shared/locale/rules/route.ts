import { catalogue } from '../phrase';

export const routeText = catalogue({
  found: {
    en: 'It gets there in {turns, plural, one {# turn} other {# turns}}, by a way of {distance, number, cm} cm.',
    ru: 'Добраться можно за {turns, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}, путь — {distance, number, cm} см.',
  },
  withDie: {
    en: '{found} On foot, that takes a {die} each turn.',
    ru: '{found} Пешие ходы посчитаны для броска {die}.',
  },
  intoMelee: {
    en: '{found} The last move ends short, in melee with {name}.',
    ru: '{found} Последний ход обрывается рукопашной с противником «{name}».',
  },
  alreadyThere: { en: 'It is already there.', ru: 'Юнит уже на месте.' },
  noWay: { en: 'There is no way to get there.', ru: 'Пути туда нет.' },
  gaveUp: {
    en: 'The search gave up: it found no route on which every turn can end, but one may exist. Try the moves by hand.',
    ru: 'Поиск остановлен: не нашлось маршрута, на котором можно закончить каждый ход, но он может существовать. Проверьте ходы вручную.',
  },
  tooLong: {
    en: 'The search gave up after {turns, number} turns. A longer route may exist.',
    ru: 'Поиск остановлен после {turns, number} ходов. Более длинный маршрут может существовать.',
  },
  noLanding: { en: 'An aircraft cannot come down there.', ru: 'Самолёту там не сесть.' },
});
