import { catalogue } from './phrase';

export const stockProfileText = catalogue({
  dragon: { en: 'Dragon', ru: 'Дракон' },
  warrior: { en: 'Warrior', ru: 'Воин' },
  champion: { en: 'Hero on foot', ru: 'Пеший герой' },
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
  'wolf-chief': { en: 'Wolf chieftain', ru: 'Вожак волков' },
  'wolf-axeman': { en: 'Wolf axeman', ru: 'Волк с топором' },
  'wolf-spearman': { en: 'Wolf spearman', ru: 'Волк с копьём' },
  'wolf-slinger': { en: 'Wolf slinger', ru: 'Волк с пращой' },
  'wolf-scout': { en: 'Wolf scout', ru: 'Волк-лазутчик' },
  'boar-chief': { en: 'Boar warchief', ru: 'Вождь вепрей' },
  'boar-hammerer': { en: 'Boar hammerer', ru: 'Вепрь с молотом' },
  'boar-shieldman': { en: 'Boar shield-bearer', ru: 'Вепрь со щитом' },
  'boar-berserk': { en: 'Boar berserker', ru: 'Вепрь-берсерк' },
  'boar-thrower': { en: 'Boar axe-thrower', ru: 'Вепрь-метатель' },
  'watch-sergeant': { en: 'Watch sergeant', ru: 'Десятник стражи' },
  'watch-archer': { en: 'Watch archer', ru: 'Лучник стражи' },
  'watch-crossbowman': { en: 'Watch crossbowman', ru: 'Арбалетчик стражи' },
  'watch-pikeman': { en: 'Watch pikeman', ru: 'Пикинёр стражи' },
  'watch-lookout': { en: 'Watch lookout', ru: 'Дозорный стражи' },
  'guard-captain': { en: 'Guard captain', ru: 'Капитан гвардии' },
  'guard-swordsman': { en: 'Guard swordsman', ru: 'Гвардеец-мечник' },
  'guard-halberdier': { en: 'Guard halberdier', ru: 'Гвардеец с алебардой' },
  'guard-bannerman': { en: 'Guard standard-bearer', ru: 'Гвардеец-знаменосец' },
  'guard-marksman': { en: 'Guard marksman', ru: 'Гвардеец-стрелок' },
});

export const stockSquadText = catalogue({
  wolves: { en: 'Grey Wolves', ru: 'Серые волки' },
  boars: { en: 'Iron Boars', ru: 'Железные вепри' },
  watch: { en: 'Wall Watch', ru: 'Стража стен' },
  guard: { en: 'Keep Guard', ru: 'Гвардия замка' },
  rifles: { en: 'Rifle squad', ru: 'Стрелковое отделение' },
  stormers: { en: 'Assault squad', ru: 'Штурмовое отделение' },
});

export const stockWeaponText = catalogue({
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
  hexagon: { en: 'Hexagonal building', ru: 'Дом-шестигранник' },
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
  roof: { en: 'Roof', ru: 'Крыша' },
  post: { en: 'Corner post', ru: 'Угловая опора' },
  ladder: { en: 'Inner ladder', ru: 'Внутренняя лестница' },
  summit: { en: 'Hilltop', ru: 'Вершина холма' },
});
