import { catalogue } from './phrase';

const POWER = {
  en: '{power, select, fire {fire} other {roar}}',
  ru: '{power, select, fire {Огневая атака} other {Дикий рёв}}',
};
const IN_RANGE = {
  en: 'In range, {distance, number, cm} of {range, number, cm} cm',
  ru: 'В пределах дальности, {distance, number, cm} из {range, number, cm} см',
};

/** The rulings of Битвы Fantasy's combat. */
export const cardText = catalogue({
  rolls: {
    en: '“{name}” rolls a die {bonus}{armour, plural, =0 {} other { (armour #)}}',
    ru: '«{name}» бросает кубик {bonus}{armour, plural, =0 {} one { (броня #)} few { (броня #)} many { (броня #)} other { (броня #)}}',
  },
  melee: {
    en: '{own}, {other}, and the higher wins: {win, number, chance} to win, {tie, number, chance} to tie, {lose, number, chance} to lose. The target loses a life with a chance of {chance, number, chance}, and the attacker {risk, number, chance}.',
    ru: '{own}, {other}, побеждает больший итог: победа {win, number, chance}, ничья {tie, number, chance}, поражение {lose, number, chance}. Цель теряет жизнь с шансом {chance, number, chance}, нападающий — {risk, number, chance}.',
  },
  breakOff: {
    en: 'Breaking off: {own}, {other}. Only the one who leaves can be hit, and he loses a life with a chance of {risk, number, chance}.',
    ru: 'Выход из боя: {own}, {other}. Удар грозит только уходящему, и он теряет жизнь с шансом {risk, number, chance}.',
  },
  neverEngaged: {
    en: 'No melee: only warriors and dragons on the ground fight, and “{name}” is not one.',
    ru: 'Рукопашной нет: дерутся только воины и драконы на земле, а «{name}» к ним не относится.',
  },
  armour: {
    en: '{armour, plural, =0 {the target has no armour} one {a 6 on the target’s armour die saves it} other {a 6 on any of the target’s # armour dice saves it}}',
    ru: '{armour, plural, =0 {брони у цели нет} one {цель спасает 6 на # кубике брони} few {цель спасает 6 на любом из # кубиков брони} many {цель спасает 6 на любом из # кубиков брони} other {цель спасает 6 на любом из # кубиков брони}}',
  },
  shot: {
    en: `${IN_RANGE.en}: {count, plural, one {a 6 on # die} other {a 6 on any of # dice}} hits, and {armour}. It loses a life with a chance of {chance, number, chance}.`,
    ru: `${IN_RANGE.ru}: попадание — 6 на {count, plural, one {# кубике} few {любом из # кубиков} many {любом из # кубиков} other {любом из # кубиков}}; {armour}. Шанс отнять жизнь — {chance, number, chance}.`,
  },
  gun: {
    en: `${IN_RANGE.en}: the gun hits on {toHit}+, with no save, a chance of {chance, number, chance}.`,
    ru: `${IN_RANGE.ru}: орудие попадает на {toHit}+, без спасброска, шанс {chance, number, chance}.`,
  },
  crew: {
    en: 'Cannot shoot: “{name}” needs a crew of {needed} within {step, number, cm} cm and not in melee, and has {has}.',
    ru: 'Стрелять нельзя: орудию «{name}» нужен расчёт не дальше {step, number, cm} см и не в рукопашной; воинов нужно {needed}, а есть {has}.',
  },
  noShooting: {
    en: 'Cannot shoot: the card of “{name}” has no Shooting.',
    ru: 'Стрелять нельзя: в карточке «{name}» нет Стрельбы.',
  },
  onlyGuns: {
    en: 'Cannot shoot: only a gun can harm “{target}”.',
    ru: 'Стрелять нельзя: повредить «{target}» может только орудие.',
  },
  fire: {
    en: `${IN_RANGE.en}{cover, select, true {, in cover} other {}}: {needs}.`,
    ru: `${IN_RANGE.ru}{cover, select, true {, цель в укрытии} other {}}: {needs}.`,
  },
  fireNeeds: {
    en: '{toWound}+ wounds, and {toKill, select, 0 {no die kills} other {{toKill}+ kills, a chance of {chance, number, chance}}}',
    ru: '{toWound}+ ранит, {toKill, select, 0 {а убить нельзя} other {{toKill}+ убивает, шанс {chance, number, chance}}}',
  },
  fireAgain: {
    en: 'he is wounded already, so {toLose}+ costs him a life, a chance of {chance, number, chance}',
    ru: 'воин уже ранен, поэтому {toLose}+ отнимает жизнь, шанс {chance, number, chance}',
  },
  fireproof: { en: 'no die gets through his armour', ru: 'такую броню не берёт ни один бросок' },
  roar: {
    en: `${IN_RANGE.en}: on {toFlee}+ “{target}” runs until he is {range, number, cm} cm away, a chance of {chance, number, chance}.`,
    ru: `${IN_RANGE.ru}: на {toFlee}+ «{target}» бежит, пока не окажется в {range, number, cm} см, шанс {chance, number, chance}.`,
  },
  tooHigh: {
    en: `“{name}” cannot use its ${POWER.en} from high flight.`,
    ru: `${POWER.ru} не действует из высокого полёта, а «{name}» летит высоко.`,
  },
  onlyWarriors: {
    en: `The ${POWER.en} falls only on enemy warriors on the table, and “{target}” is not one.`,
    ru: `${POWER.ru} действует только на вражеских воинов на столе, а «{target}» к ним не относится.`,
  },
  tooFar: {
    en: `The ${POWER.en} reaches {range, number, cm} cm, and “{target}” is {distance, number, cm} cm away, {over, number, cm} cm too far.`,
    ru: `${POWER.ru} достаёт на {range, number, cm} см, а до цели «{target}» {distance, number, cm} см: не хватает {over, number, cm} см.`,
  },
  noPower: {
    en: `“{name}” has no card with ${POWER.en} on it.`,
    ru: `У «{name}» нет карточки со способностью «${POWER.ru}».`,
  },
  notForCards: {
    en: '“{name}” fights by its card, which has no use for this field.',
    ru: '«{name}» сражается по карточке, и это поле для неё не нужно.',
  },
  mixed: {
    en: '“{card}” has a card and “{stats}” has Robogear’s stats, so they can neither shoot nor strike each other.',
    ru: 'У «{card}» карточка, а у «{stats}» параметры Robogear: они не могут ни стрелять друг в друга, ни драться.',
  },
});
