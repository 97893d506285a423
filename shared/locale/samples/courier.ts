import { catalogue } from '../phrase';

export const courierText = catalogue({
  title: { en: 'Courier Down', ru: 'Сбитый курьер' },
  summary: {
    en: 'Robogear: tanks, infantry and aircraft race to a wreck.',
    ru: 'Robogear: танки, пехота и авиация спешат к обломкам.',
  },
  briefing: {
    en: 'A courier has crashed beside an abandoned outpost with the fleet’s codes on board. The rescue force must carry the case back to its landing ground in the west. The raiders want it taken east.\n\nThe rescuers have their aircraft from the start. The raiders are faster on the ground, and their aircraft arrives on turn 2. Each side also has a secret order.\n\nThe side with more points after turn 8 wins.',
    ru: 'У заброшенной заставы разбился курьер с шифрами флота. Спасателям нужно доставить кейс на свою площадку на западе. Рейдеры хотят увезти его на восток.\n\nСамолёт спасателей в воздухе с самого начала. Рейдеры быстрее на земле, а их самолёт прибывает на 2-м ходу. У каждой стороны есть и тайный приказ.\n\nПобеждает тот, у кого после 8-го хода больше очков.',
  },
  specialRules: {
    en: 'Only an infantryman can pick up the case, by ending his move on it. He cannot run with it, and drops it if he is destroyed.\nHe may hand it to a friendly vehicle or landed aircraft that he touches.',
    ru: 'Поднять кейс может только пехотинец, закончив на нём движение. С кейсом нельзя бежать; погибший роняет его.\nКейс можно передать своей машине или приземлившемуся самолёту, стоя вплотную.',
  },
  rescuers: { en: 'Rescue force', ru: 'Спасатели' },
  raiders: { en: 'Raiders', ru: 'Рейдеры' },
  search: { en: 'Search party', ru: 'Поисковая группа' },
  cover: { en: 'Covering squad', ru: 'Отряд прикрытия' },
  jackals: { en: 'Jackals', ru: 'Шакалы' },
  hyenas: { en: 'Hyenas', ru: 'Гиены' },
  falcon: { en: 'Falcon', ru: 'Сокол' },
  vulture: { en: 'Vulture', ru: 'Гриф' },
  wreck: { en: 'Wreck', ru: 'Обломки' },
  mast: { en: 'Radio tower', ru: 'Радиовышка' },
  west: { en: 'West', ru: 'Запад' },
  east: { en: 'East', ru: 'Восток' },
  pad: { en: 'Landing ground', ru: 'Площадка' },
  pass: { en: 'Pass', ru: 'Перевал' },
  outpost: { en: 'Outpost', ru: 'Застава' },
  rescue: { en: 'Carry the case to the landing ground.', ru: 'Доставьте кейс на площадку.' },
  steal: { en: 'Carry the case to the pass.', ru: 'Доставьте кейс к перевалу.' },
  signal: { en: 'Send a signal from the top of the radio tower.', ru: 'Передайте сигнал с верха радиовышки.' },
  downFalcon: { en: 'Shoot down Falcon.', ru: 'Сбейте «Сокола».' },
  holdOutpost: { en: 'Hold the outpost.', ru: 'Удерживайте заставу.' },
});
