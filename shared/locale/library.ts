import { catalogue } from './phrase';

export const stockProfileText = catalogue({
  dragon: { en: 'Dragon', ru: 'Дракон' },
  warrior: { en: 'Warrior', ru: 'Воин' },
  rider: { en: 'Mounted hero', ru: 'Конный герой' },
  cannon: { en: 'Cannon', ru: 'Пушка' },
  catapult: { en: 'Catapult', ru: 'Катапульта' },
  trooper: { en: 'Trooper', ru: 'Стрелок' },
  raider: { en: 'Assault trooper', ru: 'Штурмовик' },
  gunner: { en: 'Rocket trooper', ru: 'Ракетчик' },
  tank: { en: 'Tank', ru: 'Танк' },
  buggy: { en: 'Scout car', ru: 'Броневик' },
  walker: { en: 'Walker', ru: 'Шагоход' },
  aircraft: { en: 'Gunship', ru: 'Самолёт' },
});

export const stockWeaponText = catalogue({
  breath: { en: 'Fire breath', ru: 'Огненное дыхание' },
  crossbow: { en: 'Crossbow', ru: 'Арбалет' },
  lance: { en: 'Javelin', ru: 'Дротик' },
  ball: { en: 'Cannonball', ru: 'Ядро' },
  stone: { en: 'Stone', ru: 'Камень' },
  rifle: { en: 'Rifle', ru: 'Винтовка' },
  carbine: { en: 'Carbine', ru: 'Карабин' },
  launcher: { en: 'Rocket launcher', ru: 'Ракетомёт' },
  cannon: { en: 'Tank gun', ru: 'Танковая пушка' },
  machinegun: { en: 'Machine gun', ru: 'Пулемёт' },
  autocannon: { en: 'Autocannon', ru: 'Автопушка' },
  rockets: { en: 'Rockets', ru: 'Ракеты' },
});

/** The parts of stock figures. A part's name is stored as its key here, so it reads in either language. */
export const figurePartText = catalogue({
  wings: { en: 'Wings', ru: 'Крылья' },
  tail: { en: 'Tail', ru: 'Хвост' },
  head: { en: 'Head', ru: 'Голова' },
  hull: { en: 'Hull', ru: 'Корпус' },
  barrel: { en: 'Barrel', ru: 'Ствол' },
});

export const stockPieceText = catalogue({
  wall: { en: 'Wall', ru: 'Стена' },
  rampart: { en: 'Wall with walk', ru: 'Стена с парапетом' },
  gate: { en: 'Gate, open', ru: 'Ворота, открытые' },
  'gate-shut': { en: 'Gate, shut', ru: 'Ворота, закрытые' },
  'square-tower': { en: 'Square tower', ru: 'Квадратная башня' },
  'round-tower': { en: 'Round tower', ru: 'Круглая башня' },
  keep: { en: 'Keep', ru: 'Донжон' },
  balcony: { en: 'Balcony', ru: 'Балкон' },
  ladder: { en: 'Ladder', ru: 'Приставная лестница' },
  stair: { en: 'Stair', ru: 'Лестница' },
  ruin: { en: 'Ruin with windows', ru: 'Руины с окнами' },
  rock: { en: 'Rock', ru: 'Скала' },
  hill: { en: 'Hill', ru: 'Холм' },
  crate: { en: 'Crate', ru: 'Ящик' },
});

export const piecePartText = catalogue({
  parapet: { en: 'Parapet', ru: 'Парапет' },
  arch: { en: 'Gateway', ru: 'Арка ворот' },
  doors: { en: 'Gate doors', ru: 'Створки ворот' },
  sill: { en: 'Window sill', ru: 'Подоконник' },
  lintel: { en: 'Window lintel', ru: 'Перемычка окна' },
  floor: { en: 'Upper floor', ru: 'Второй этаж' },
  summit: { en: 'Hilltop', ru: 'Вершина холма' },
});
