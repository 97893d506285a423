import { catalogue } from './phrase';

export const objectiveText = catalogue({
  destroy: { en: 'Destroy: {targets}', ru: 'Уничтожить: {targets}' },
  destroyEnemy: { en: 'Destroy the enemy', ru: 'Уничтожить противника' },
  hold: { en: 'Hold {place}', ru: 'Удерживать {place}' },
  reach: { en: 'Reach {place}', ru: 'Занять {place}' },
  carry: { en: 'Carry the load to {place}', ru: 'Доставить груз в {place}' },
  zone: { en: '“{name}”', ru: 'зону «{name}»' },
  markedZone: { en: 'the marked zone', ru: 'отмеченную зону' },
  markedPlace: { en: 'the marked place', ru: 'отмеченную точку' },
  onFloor: { en: '{place}, at a height of {height, number, cm} cm', ru: '{place} на высоте {height, number, cm} см' },
  umpires: { en: 'As the umpire decides', ru: 'По решению ведущего' },
  worth: {
    en: '{n, plural, one {# point} other {# points}}',
    ru: '{n, plural, one {# очко} few {# очка} many {# очков} other {# очка}}',
  },
  worthEachTurn: { en: '{worth} a turn', ru: '{worth} за ход' },
});
