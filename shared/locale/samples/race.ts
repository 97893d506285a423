import { catalogue } from '../phrase';

export const raceText = catalogue({
  title: { en: 'The Golden Egg Race', ru: 'Гонка за золотым яйцом' },
  summary: {
    en: 'Through the canyon or over it: every flight step counts.',
    ru: 'По ущелью или над ним: на счету каждый шаг полёта.',
  },
  briefing: {
    en: 'Once a year two clans race their dragons for the golden egg on the Eyrie. Land on the Eyrie, take the egg and bring it to your own nest.\n\nThe cliffs are too high for low flight. Winding through the canyon costs distance; climbing over costs steps. The Eyrie can only be reached from high flight. Each clan’s archers watch the other’s lane, though they cannot reach high flight, and its second dragon is there to get in the way.',
    ru: 'Раз в год два клана выпускают драконов за золотым яйцом, что лежит на Утёсе. Сядьте на Утёс, возьмите яйцо и принесите его в своё гнездо.\n\nСкалы слишком высоки для низкого полёта. Петлять по ущелью — терять расстояние, лететь поверху — терять шаги. На Утёс можно сесть только из высокого полёта. Лучники каждого клана стерегут чужой путь, хотя в высоком полёте дракона им не достать, а второй дракон нужен, чтобы мешать сопернику.',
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
  egg: { en: 'Golden egg', ru: 'Золотое яйцо' },
  archers: { en: 'Archers', ru: 'Лучники' },
  post: { en: 'Archers’ post', ru: 'Пост лучников' },
  home: { en: 'The egg is in the nest', ru: 'Яйцо в гнезде' },
  homeRule: {
    en: 'A clan wins if, at the end of a turn, its dragon stands in its own nest with the egg.',
    ru: 'Клан побеждает, если в конце хода его дракон стоит с яйцом в своём гнезде.',
  },
  aheadRule: {
    en: 'When time runs out, the clan that has the egg wins.',
    ru: 'Когда время выйдет, побеждает клан, у которого яйцо.',
  },
  ahead: { en: 'Ahead at sunset', ru: 'Впереди на закате' },
});
