import { catalogue } from './phrase';

/** The headings over the numbers that an attack asks of the dice. */
export const needText = catalogue({
  shots: { en: 'Shots', ru: 'Выстрелов' },
  blows: { en: 'Blows', ru: 'Ударов' },
  hit: { en: 'To hit', ru: 'Попадание' },
  reroll: { en: 'To hit, with a reroll', ru: 'Попадание с перебросом' },
  penetrate: { en: 'To penetrate', ru: 'Пробивание' },
  damage: { en: 'Damage', ru: 'Урон' },
  piercing: {
    en: 'The wound table asks for {table}; Piercing {piercing} is already counted.',
    ru: 'По таблице ранений нужно {table}; Бронебойность {piercing} уже учтена.',
  },
  dice: { en: 'Dice', ru: 'Кубиков' },
  bonus: { en: 'Adds to the die', ru: 'К кубику' },
  armour: { en: 'Target’s armour', ru: 'Броня цели' },
  wound: { en: 'Wounds on', ru: 'Ранит на' },
  kill: { en: 'Kills on', ru: 'Убивает на' },
  flee: { en: 'Runs on', ru: 'Бежит на' },
  chance: { en: 'Chance', ru: 'Шанс' },
  who: { en: 'Who, and at whom', ru: 'Кто и по кому' },
});

/** What the dice did to one target. */
export const effectText = catalogue({
  name: { en: '{name}', ru: '{name}' },
  miss: { en: 'No effect', ru: 'Без последствий' },
  held: { en: 'Hit, but unharmed', ru: 'Задет, но цел' },
  damage: { en: 'Damage {damage}', ru: 'Урон {damage}' },
  wounded: { en: 'Wounded', ru: 'Ранен' },
  flees: { en: 'Runs', ru: 'Бежит' },
  saves: { en: 'Armour', ru: 'Броня' },
  face: { en: 'The die shows {face}', ru: 'Выпало {face}' },
  losesLife: { en: '{name} loses a life', ru: '«{name}» теряет жизнь' },
  nobody: { en: 'Nobody is hurt', ru: 'Все целы' },
  damageDone: { en: 'Damage done: {damage}', ru: 'Нанесён урон: {damage}' },
  fled: { en: 'Put to flight: {count}', ru: 'Обращено в бегство: {count}' },
  singed: { en: 'Wounded: {count}', ru: 'Ранено: {count}' },
});

export const powerText = catalogue({
  heard: {
    en: '{count, plural, one {# enemy warrior is} other {# enemy warriors are}} within {range, number, cm} cm. Each rolls a die, and may run to the edge of the roar.',
    ru: 'Вражеских воинов не дальше {range, number, cm} см: {count}. Каждый бросает кубик и может отбежать туда, где рёв уже не действует.',
  },
  unheard: {
    en: 'No enemy warrior is within the {range, number, cm} cm that the roar reaches.',
    ru: 'Рёв действует на {range, number, cm} см, а вражеских воинов так близко нет.',
  },
  moreTargets: {
    en: 'Click up to {most} warriors in all. A second click leaves one out.',
    ru: 'Можно выбрать воинов: до {most}. Повторный щелчок снимает выбор.',
  },
});

export const squadText = catalogue({
  volley: { en: 'Squad’s volley', ru: 'Залп отряда' },
  fight: { en: 'Squad fights', ru: 'Отряд в бой' },
  fires: {
    en: '{count} of {all} can fire. Those who cannot hit “{target}”, or fire after it has fallen, take the nearest of its squad.',
    ru: 'Стреляют: {count} из {all}. Кто не достаёт до цели «{target}» или стреляет после её гибели, бьёт по ближайшему из её отряда.',
  },
  fights: {
    en: '{count} of {all} can fight. Each takes on the enemy whom he has the best chance to hurt.',
    ru: 'Дерутся: {count} из {all}. Каждый выбирает противника, против которого у него лучший шанс.',
  },
  noVolley: {
    en: 'Nobody in the squad can harm “{target}” or its comrades. {why}',
    ru: 'Никто в отряде не может поразить цель «{target}» или её товарищей. {why}',
  },
  noFight: {
    en: 'Nobody in the squad is engaged and has yet to fight.',
    ru: 'В отряде нет никого, кто связан боем и ещё не дрался.',
  },
  remove: { en: 'Remove the squad', ru: 'Убрать отряд' },
  about: { en: '{what}: {name}', ru: '{what}: {name}' },
  men: { en: 'Its men', ru: 'Состав' },
  hint: {
    en: 'Drag the squad by its name or by any of its men. Each goes as far as he can.',
    ru: 'Тяните отряд за название или за любого бойца. Каждый пройдёт, сколько сможет.',
  },
});

export const trayText = catalogue({
  title: { en: 'Dice tray', ru: 'Кубики' },
  count: { en: 'How many dice', ru: 'Сколько кубиков' },
  roll: { en: 'Roll', ru: 'Бросить' },
  face: { en: 'Face', ru: 'Грань' },
  exactly: { en: 'Dice that show it', ru: 'Выпало' },
  orMore: { en: 'That or more', ru: 'Столько и больше' },
  rollOn: { en: 'Roll on with these: {count}', ru: 'Бросить дальше эти: {count}' },
  sum: { en: 'Sum: {sum}', ru: 'Сумма: {sum}' },
});
