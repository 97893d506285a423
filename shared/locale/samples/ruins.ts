import { catalogue } from '../phrase';

export const ruinsText = catalogue({
  title: { en: 'Dead Quarter', ru: 'Мёртвый квартал' },
  summary: {
    en: 'Robogear: equal patrols fight for three points among ruins.',
    ru: 'Robogear: равные патрули бьются за три точки в руинах.',
  },
  briefing: {
    en: 'Two patrols enter a ruined town from opposite ends. Both want the square, the pump house and the depot.\n\nWindows give a line of fire to those who stand close to them, and the upper floors overlook the streets. The walkers step over crates and barricades; the scout cars must go round, and keep out of the trees and the flooded craters.\n\nA point is held by the side that alone has units in it at the end of a turn. Cover adds 1 to the number needed to hit.',
    ru: 'Два патруля входят в разрушенный город с разных концов. Обоим нужны площадь, водокачка и склад.\n\nИз окон можно стрелять, если подойти к ним вплотную, а со вторых этажей видны улицы. Шагоходы переступают через ящики и баррикады, броневикам придётся объезжать и их, и деревья, и затопленные воронки.\n\nТочку удерживает сторона, чьи юниты в конце хода стоят в ней одни. Укрытие добавляет 1 к числу, нужному для попадания.',
  },
  red: { en: 'Southern patrol', ru: 'Южный патруль' },
  blue: { en: 'Northern patrol', ru: 'Северный патруль' },
  rifles: { en: 'Rifle squad', ru: 'Стрелковый отряд' },
  raiders: { en: 'Assault squad', ru: 'Штурмовой отряд' },
  outskirts: { en: 'Outskirts', ru: 'Окраина' },
  barricade: { en: 'Barricade', ru: 'Баррикада' },
  monument: { en: 'Monument', ru: 'Памятник' },
  square: { en: 'Square', ru: 'Площадь' },
  pump: { en: 'Pump house', ru: 'Водокачка' },
  depot: { en: 'Depot', ru: 'Склад' },
  squareHold: { en: 'Hold the square.', ru: 'Удерживайте площадь.' },
  pumpHold: { en: 'Hold the pump house.', ru: 'Удерживайте водокачку.' },
  depotHold: { en: 'Hold the depot.', ru: 'Удерживайте склад.' },
  hunt: { en: 'Destroy the enemy walker.', ru: 'Уничтожьте вражеский шагоход.' },
  redHouse: { en: 'Bakery', ru: 'Пекарня' },
  blueHouse: { en: 'Post office', ru: 'Почта' },
  redSchool: { en: 'School', ru: 'Школа' },
  blueSchool: { en: 'Library', ru: 'Библиотека' },
  redPark: { en: 'Old park', ru: 'Старый парк' },
  bluePark: { en: 'Orchard', ru: 'Сад' },
});
