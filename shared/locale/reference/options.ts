import { article } from './article';

export const optionArticles = {
  stepLength: article(
    ['Step length', 'Длина шага'],
    [
      'One step in Битвы Fantasy. Steps of 2.5, 3 and 4 cm are also in use.',
      'Один шаг в «Битвах Fantasy». Играют также с шагом 2,5, 3 и 4 см.',
    ],
  ),
  footing: article(
    ['Footing', 'Опора'],
    [
      'How much of the base’s radius, from 0 to 1, must rest on a surface.',
      'Какая доля радиуса основания, от 0 до 1, должна лежать на поверхности.',
    ],
  ),
  ledgeWalk: article(
    ['Walk on a ledge', 'Переход по уступу'],
    [
      'How far along a ledge a dragon looks for room or an open edge.',
      'Как далеко по уступу дракон ищет простор или открытый край.',
    ],
  ),
  shootingRange: article(
    ['Shooting range, in steps', 'Дальность стрельбы в шагах'],
    ['How far a figure with a card shoots.', 'Как далеко стреляет фигурка с карточкой.'],
  ),
  armourInMelee: article(
    ['Armour saves in melee', 'Броня спасает в рукопашной'],
    [
      'When off, a card’s armour saves against shots only.',
      'Если выключить, броня с карточки спасает только от выстрелов.',
    ],
  ),
  engageDistance: article(
    ['Engagement distance', 'Дистанция боя'],
    [
      'The book gives “2” with no unit. For inches, enter 5.08.',
      'В правилах стоит «2» без единицы. Для дюймов введите 5,08.',
    ],
  ),
  aircraftAltitude: article(
    ['Aircraft altitude', 'Высота самолётов'],
    ['How high a flying aircraft is, for sight and range.', 'Высота летящего самолёта для видимости и дальности.'],
  ),
  coverPenalty: article(
    ['Cover penalty', 'Штраф за укрытие'],
    [
      'Added to the number to hit when under half of the target shows.',
      'Прибавка к числу для попадания, если видно меньше половины цели.',
    ],
  ),
  closeCall: article(
    ['Too close to call', 'Спорный зазор'],
    [
      'In play, a margin smaller than this is left to the tape. No ruling changes.',
      'В игре меньший запас предлагается проверить рулеткой. Сами решения не меняются.',
    ],
  ),
  requireSight: article(
    ['A shot needs sight', 'Для выстрела нужна видимость'],
    [
      'When off, a unit may fire at a target that it cannot see.',
      'Если выключить, можно стрелять и по невидимой цели.',
    ],
  ),
  highFlightImmune: article(
    ['High flight is safe', 'Высокий полёт неуязвим'],
    [
      'When on, a dragon in high flight cannot be targeted.',
      'Если включено, дракона в высоком полёте нельзя выбрать целью.',
    ],
  ),
};
