import { catalogue } from '../phrase';

export const areaRuleText = catalogue({
  cannotStand: {
    en: 'Cannot stand: {name} is closed to this kind of unit, and the base is {over, number, cm} cm inside it.',
    ru: 'Встать нельзя: участок «{name}» закрыт для таких юнитов, а подставка заходит на него на {over, number, cm} см.',
  },
  cannotEnter: {
    en: 'Cannot pass: {name} is closed to this kind of unit.',
    ru: 'Пройти нельзя: участок «{name}» закрыт для таких юнитов.',
  },
  noWay: {
    en: 'There is no way to get there that keeps out of the areas closed to this kind of unit.',
    ru: 'Пути туда нет: мешают участки, закрытые для таких юнитов.',
  },
  coverCaveat: { en: 'Cover in an area is a house rule.', ru: 'Укрытие на участке — домашнее правило.' },
  cover: { en: '{seen} It is in cover in {name}.', ru: '{seen} Укрытие даёт участок «{name}».' },
});
