import { catalogue } from '../phrase';

/** The heads of a printed card's columns. */
export const cardHeadText = catalogue({
  manoeuvre: { en: 'Man.', ru: 'Ман.' },
  melee: { en: 'Mel.', ru: 'Рук.' },
  shooting: { en: 'Sh.', ru: 'Стр.' },
  armour: { en: 'Arm.', ru: 'Бр.' },
  permit: { en: 'Per.', ru: 'Доп.' },
  points: { en: 'Pts', ru: 'Очки' },
});

export const cardSheetText = catalogue({
  loose: { en: 'Not in squads', ru: 'Вне отрядов' },
  key: {
    en: 'Manoeuvre (M) and Melee (P) are added to a die. Shooting and Armour are numbers of dice. A box is a life.',
    ru: 'Манёвр (М) и Рукопашный бой (Р) прибавляют к кубику. Стрельба и Броня — число кубиков. Клетка — жизнь.',
  },
  gun: {
    en: 'Range {range, number, cm} cm, hits on {toHit}+{crew, plural, =0 {} other {, crew #}}',
    ru: 'Дальность {range, number, cm} см, попадание на {toHit}+{crew, plural, =0 {} one {, расчёт #} few {, расчёт #} many {, расчёт #} other {, расчёт #}}',
  },
  combat: { en: 'Combat by cards', ru: 'Бой по карточкам' },
  melee: {
    en: 'Within {engage, number, exact} cm{mark} of an enemy, or across a ladder, a move ends in melee. Each rolls a die and adds his Melee; the lower is hit. To leave, roll one in which only you can be hit.',
    ru: 'В {engage, number, exact} см{mark} от врага или через лестницу движение кончается боем. Оба бросают кубик и прибавляют Рукопашный бой; удар получает тот, у кого меньше. Выход из боя — такой же бросок, но удар грозит только уходящему.',
  },
  shot: {
    en: 'At a target in sight within {range, number, cm} cm{mark}, and not from melee. Roll the Shooting dice: any 6 hits.',
    ru: 'По видимой цели до {range, number, cm} см{mark}, не из рукопашной. Бросьте кубики Стрельбы: любая 6 — попадание.',
  },
  armour: {
    en: 'One who is hit rolls his Armour dice: any 6 saves him, or he loses a life.',
    ru: 'При ударе или попадании бросьте кубики Брони: любая 6 спасает, иначе минус жизнь.',
  },
  armourAgainstShots: {
    en: 'One who is shot rolls his Armour dice: any 6 saves him, or he loses a life. In melee there is no save.',
    ru: 'При попадании бросьте кубики Брони: любая 6 спасает, иначе минус жизнь. В рукопашной броня не спасает.',
  },
  guns: { en: 'Guns', ru: 'Орудия' },
  gunnery: {
    en: 'With the crew within a step and not in melee, fire the spring, or roll the card’s number. A hit takes a life, with no save.',
    ru: 'Если расчёт не дальше шага и не в бою, стреляйте пружиной или бросьте кубик по карточке. Попадание отнимает жизнь без спасброска.',
  },
  fire: {
    en: 'Up to {targets} warriors in sight within {range, number, cm} cm, a die each, −1 in cover and −1 for each {armourPerPoint} Armour. {toWound} wounds; {toKill}+ or a second wound takes a life.',
    ru: 'До {targets} видимых воинов в {range, number, cm} см, по кубику на каждого; −1 за укрытие и за каждые {armourPerPoint} Брони. {toWound} ранит; {toKill}+ или вторая рана отнимает жизнь.',
  },
  roar: {
    en: 'Each enemy warrior within {range, number, cm} cm rolls a die, and on {toFlee}+ runs out to that distance.',
    ru: 'Каждый вражеский воин в {range, number, cm} см бросает кубик и на {toFlee}+ отбегает за эту дистанцию.',
  },
  oneOfThem: { en: 'Fire or roar, once a turn.', ru: 'За ход — либо огонь, либо рёв.' },
});
