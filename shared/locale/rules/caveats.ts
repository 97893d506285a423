import { catalogue } from '../phrase';

/** The parts of the movement rules that we filled in. A ruling that leans on one says so. */
export const caveatText = catalogue({
  standingForAll: {
    en: 'The book says this of the Dragon; applying it to other units is our reading.',
    ru: 'В правилах это сказано о Драконе; к другим юнитам мы применяем это по своей трактовке.',
  },
  footing: {
    en: 'We read “steadily” as the inner circle of the base lying wholly on the surface.',
    ru: '«Устойчиво» мы понимаем так: внутренний круг подставки целиком лежит на поверхности.',
  },
  ledge: {
    en: 'What counts as a narrow ledge, and as its open edge, is our reading.',
    ru: 'Какой уступ считать узким и где его открытый край — наша трактовка.',
  },
  rise: {
    en: 'How a rise is measured, and what a unit passes under, is our reading.',
    ru: 'Как измерять подъём и под чем юнит проходит — наша трактовка.',
  },
  warriorRise: {
    en: 'That a warrior, like the Dragon, climbs his own height is our reading.',
    ru: 'То, что воин, как и Дракон, преодолевает препятствия в свой рост, — наша трактовка.',
  },
  wholeSteps: {
    en: 'Rounding the turn’s whole distance up to steps, once, is our reading.',
    ru: 'Весь путь за ход округляется до целых шагов вверх один раз — это наша трактовка.',
  },
  manoeuvreBonus: {
    en: 'Adding the profile’s manoeuvre to the die follows club cards, not the book.',
    ru: 'Прибавка манёвра к кубику взята с клубных карточек, а не из правил.',
  },
  ladder: {
    en: 'Who uses a ladder, where he steps off and what he pays is our reading.',
    ru: 'Кто пользуется лестницей, где с неё сходит и сколько за это платит — наша трактовка.',
  },
  perch: {
    en: 'The ceiling over a perch, and when an obstacle is judged, is our reading.',
    ru: 'Потолок над местом взлёта или пикирования и момент проверки препятствия — наша трактовка.',
  },
  flyingUnder: {
    en: 'That it flies under whatever is at or above its head is our reading.',
    ru: 'Дракон пролетает под тем, что не ниже его головы, — это наша трактовка.',
  },
  noWay: {
    en: 'What bars a way, and where a unit can stop, rests partly on our reading.',
    ru: 'Что преграждает путь и где юнит может остановиться — отчасти наша трактовка.',
  },
  landing: {
    en: 'Landing on the highest surface under the axis is our reading.',
    ru: 'Посадка на самую высокую поверхность под осью фигурки — наша трактовка.',
  },
  climb: {
    en: 'Paying half of this turn’s allowance for each climb, on top of the distance, is our reading.',
    ru: 'Половина пунктов этого хода за каждый подъём, сверх расстояния, — наша трактовка.',
  },
  help: {
    en: 'How near the comrade must be, and that he may follow for free, is our reading.',
    ru: 'Как близко должен стоять товарищ и то, что он перелезает следом бесплатно, — наша трактовка.',
  },
  stance: { en: 'When he may change stance is our reading.', ru: 'Когда можно менять положение — наша трактовка.' },
  runStanding: {
    en: 'That he must be standing to run is our reading.',
    ru: 'Бежать можно только стоя — это наша трактовка.',
  },
  engage: {
    en: 'The book gives “2” with no unit; the distance, and that the two must see each other, are our reading.',
    ru: 'В правилах стоит «2» без единиц; само расстояние и то, что бойцы должны видеть друг друга, — наша трактовка.',
  },
  fighting: {
    en: 'That a fighting man must break off before he moves is our reading.',
    ru: 'Сражающийся должен выйти из боя, прежде чем двигаться, — это наша трактовка.',
  },
  freeTurning: {
    en: 'That turning costs nothing is our reading.',
    ru: 'Поворот ничего не стоит — это наша трактовка.',
  },
  slant: {
    en: 'Pricing a slanting leg as its length along plus twice its length across is our reading.',
    ru: 'Шаг наискось стоит длину вдоль плюс двойную длину поперёк — это наша трактовка.',
  },
  turnsAddUp: {
    en: 'That turns add up until it has flown its base’s diameter is our reading.',
    ru: 'Повороты складываются, пока самолёт не пролетит диаметр подставки, — это наша трактовка.',
  },
  hover: {
    en: 'Paying for every turn of hovering, and landing as stopping it, is our reading.',
    ru: 'Плата за каждый ход зависания и посадка как выход из него — наша трактовка.',
  },
  aircraftLanding: {
    en: 'That landing and taking off are free, with no rotation check, is our reading.',
    ru: 'Посадка и взлёт бесплатны и не требуют проверки поворотом — это наша трактовка.',
  },
});
