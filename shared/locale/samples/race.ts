import { catalogue } from '../phrase';

export const raceText = catalogue({
  title: { en: 'The Golden Egg Race', ru: 'Гонка за золотым яйцом' },
  summary: {
    en: 'Through the canyon or over it: every flight step counts.',
    ru: 'По ущелью или над ним: на счету каждый шаг полёта.',
  },
  briefing: {
    en: 'Once a year two clans race their dragons for the golden egg on the Eyrie. Land on the Eyrie, take the egg and bring it to your own nest.\n\nThe cliffs are too high for low flight. Winding through the canyon costs distance; climbing over costs steps. The Eyrie can only be reached from high flight, and it has room for one dragon. The second dragon of each clan is there to get in the way.',
    ru: 'Раз в год два клана выпускают драконов за золотым яйцом, что лежит на Утёсе. Сядьте на Утёс, возьмите яйцо и принесите его в своё гнездо.\n\nСкалы слишком высоки для низкого полёта. Петлять по ущелью — терять расстояние, лететь поверху — терять шаги. На Утёс можно сесть только из высокого полёта, и места там хватит одному. Второй дракон клана нужен, чтобы мешать сопернику.',
  },
  specialRules: {
    en: 'Roll for initiative each turn.\nA dragon with the egg has 12 flight steps instead of 15.\nFire does no damage in this race. A dragon that is hit drops the egg on the surface under it; any dragon that lands or walks there picks it up.',
    ru: 'Инициатива разыгрывается каждый ход.\nУ дракона с яйцом 12 шагов полёта вместо 15.\nОгонь в этой гонке не наносит урона. При попадании дракон роняет яйцо на поверхность под собой; его подбирает любой дракон, который туда сядет или дойдёт.',
  },
  red: { en: 'Sunset clan', ru: 'Клан Заката' },
  blue: { en: 'Storm clan', ru: 'Клан Грозы' },
  redFirst: { en: 'Spark', ru: 'Искра' },
  redSecond: { en: 'Cinder', ru: 'Пепел' },
  blueFirst: { en: 'Gale', ru: 'Шквал' },
  blueSecond: { en: 'Thunder', ru: 'Гром' },
  start: { en: 'Start', ru: 'Старт' },
  nest: { en: 'Nest', ru: 'Гнездо' },
  cliff: { en: 'Cliff', ru: 'Обрыв' },
  needle: { en: 'Needle', ru: 'Игла' },
  eyrie: { en: 'Eyrie', ru: 'Утёс' },
  fetch: { en: 'Bring the golden egg to your nest.', ru: 'Принесите золотое яйцо в своё гнездо.' },
  egg: { en: 'Golden egg', ru: 'Золотое яйцо' },
  first: { en: 'Land on the Eyrie.', ru: 'Сядьте на Утёс.' },
});
