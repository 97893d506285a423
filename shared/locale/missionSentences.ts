import { catalogue } from './phrase';

// The editor's sentences. Each parameter of a frame is a part that can be pointed at and changed.
// A side's name may be singular or plural, so no English verb agrees with one.

export const momentText = catalogue({
  now: { en: 'At once', ru: 'Сразу' },
  turnEnd: { en: 'At the end of a turn', ru: 'В конце хода' },
  everyTurn: { en: 'At the end of every turn', ru: 'В конце каждого хода' },
  gameEnd: { en: 'At the end of the game', ru: 'В конце игры' },
  umpire: { en: 'When the umpire says so', ru: 'По слову ведущего' },
});

export const frameText = catalogue({
  always: { en: '{when}, {effects}.', ru: '{when} {effects}.' },
  onCondition: { en: '{when}, if {conditions}, {effects}.', ru: '{when}, если {conditions}, {effects}.' },
  and: { en: '{first} and {second}', ru: '{first} и {second}' },
  choice: {
    en: '{name} is secretly chosen by {side} from {zones}.',
    ru: '{side} втайне выбирает {name} из зон: {zones}.',
  },
  present: { en: '{who} {verb} {where}', ru: '{who} {verb} {where}' },
  destroyed: { en: '{who} {verb} {by}', ru: '{who} {verb} {by}' },
  hurt: { en: '{who} {verb}', ru: '{who} {verb}' },
  shot: { en: '{who} {verb}', ru: '{who} {verb}' },
  controls: { en: '{where} {verb} {side} {how}', ru: '{side} {verb} {where} {how}' },
  carries: { en: '{who} {verb} {marker} {where}', ru: '{who} {verb} {marker} {where}' },
  turn: { en: '{verb} {turns}', ru: '{verb} {turns}' },
  fired: { en: '{rule} {verb}', ru: '{verb} {rule}' },
  roll: { en: '{verb} {die}', ru: '{verb} {die}' },
  win: { en: '{verb} {side}', ru: '{verb} {side}' },
  draw: { en: '{verb}', ru: '{verb}' },
  score: { en: '{points} {verb} {side}', ru: '{side} {verb} {points}' },
  arrive: { en: '{who} {verb}', ru: '{who} {verb}' },
  join: { en: '{who} {verb} {side}', ru: '{who} {verb} {side}' },
  remove: { en: '{who} {verb}', ru: '{who} {verb}' },
  say: { en: '{verb}: {text}', ru: '{verb}: {text}' },
});

/** `form` is what the verb agrees with: `one`, `f`, `n`, `many`, `half`, `none`, or `absent` for one unit. */
export const verbText = catalogue({
  present: {
    en: '{form, select, many {are} half {are} none {are} absent {is not} other {is}}',
    ru: '{form, select, many {находятся} absent {не находится} none {не находится} other {находится}}',
  },
  destroyed: {
    en: '{form, select, many {are} half {are} other {is}} destroyed',
    ru: '{form, select, many {уничтожены} half {уничтожена} f {уничтожена} n {уничтожено} other {уничтожен}}',
  },
  hurt: {
    en: '{form, select, many {are hurt} half {are hurt} none {are hurt} other {is hurt}}',
    ru: '{form, select, many {получают урон} none {не получает урон} other {получает урон}}',
  },
  shot: {
    en: '{form, select, many {open fire} half {open fire} none {open fire} other {opens fire}}',
    ru: '{form, select, many {открывают огонь} none {не открывает огонь} other {открывает огонь}}',
  },
  controls: { en: 'is held by', ru: 'удерживает' },
  carries: {
    en: '{form, select, many {carry} half {carry} none {carry} other {carries}}',
    ru: '{form, select, many {несут} none {не несёт} other {несёт}}',
  },
  delivers: {
    en: '{form, select, many {carry} half {carry} none {carry} other {carries}}',
    ru: '{form, select, many {доставляют} none {не доставляет} other {доставляет}}',
  },
  turn: { en: 'it is', ru: 'идёт' },
  fired: { en: 'has happened', ru: 'уже сработало' },
  roll: { en: 'a die shows', ru: 'на кубике выпадает' },
  win: { en: 'victory goes to', ru: 'побеждает' },
  draw: { en: 'the game is drawn', ru: 'объявляется ничья' },
  score: { en: '{form, select, many {go to} other {goes to}}', ru: '{form, select, other {получает}}' },
  arrive: {
    en: '{form, select, many {may enter from reserve} half {may enter from reserve} none {may enter from reserve} other {may enter from reserve}}',
    ru: '{form, select, many {могут выйти из резерва} none {не может выйти из резерва} other {может выйти из резерва}}',
  },
  join: {
    en: '{form, select, many {go over} half {go over} none {go over} other {goes over}}',
    ru: '{form, select, many {переходят} none {не переходит} other {переходит}}',
  },
  remove: {
    en: '{form, select, many {are taken off the table} half {are taken off the table} none {are taken off the table} other {is taken off the table}}',
    ru: '{form, select, many {убираются со стола} none {не убирается со стола} other {убирается со стола}}',
  },
  say: { en: 'a reminder comes up', ru: 'появляется напоминание' },
});

export const partText = catalogue({
  or: { en: '{first} or {second}', ru: '{first} или {second}' },
  ofSide: { en: '{who} of {name}', ru: '{who} стороны «{name}»' },
  ofSquad: { en: '{who} of {names}', ru: '{who} отряда {names}' },
  among: { en: '{who} among {names}', ru: '{who} из числа {names}' },
  list: { en: '{names}', ru: '{names}' },
  quoted: { en: '“{name}”', ru: '«{name}»' },
  unit: { en: '“{name}”', ru: 'юнит «{name}»' },
  squad: { en: '“{name}”', ru: 'отряд «{name}»' },
  piece: { en: '“{name}”', ru: 'объект «{name}»' },
  onceOf: { en: '{who}, now of {name},', ru: '{who}, уже за сторону «{name}»,' },
  all: { en: 'all {who}', ru: 'все {who}' },
  none: { en: 'no {who}', ru: 'никто из {who}' },
  some: { en: '{amount} of the {who}', ru: '{amount} из {who}' },
  someHalf: { en: '{amount} of the {who}', ru: '{amount} {who}' },
  atLeast: {
    en: 'at least {n, select, half {half} all {all} other {{n}}}',
    ru: 'хотя бы {n, select, half {половина} all {все} other {{n}}}',
  },
  atMost: {
    en: 'at most {n, select, half {half} all {all} other {{n}}}',
    ru: 'не больше {n, select, half {половины} all {всех} other {{n}}}',
  },
  between: { en: '{least} but {most}', ru: '{least}, но {most}' },
  half: { en: 'half', ru: 'половина' },
  side: { en: '{name}', ru: 'сторона «{name}»' },
  toSide: { en: 'to {name}', ru: 'на сторону «{name}»' },
  bySide: { en: 'by {name}', ru: 'стороной «{name}»' },
  byAnyone: { en: 'by anyone', ru: 'кем угодно' },
  onTable: { en: 'on the table', ru: 'на столе' },
  anywhere: { en: 'anywhere', ru: 'куда угодно' },
  inZone: {
    en: 'in {secret, select, true {the secretly chosen } other {}}“{name}”',
    ru: 'в {secret, select, true {тайно выбранной } other {}}зоне «{name}»',
  },
  intoZone: {
    en: 'into {secret, select, true {the secretly chosen } other {}}“{name}”',
    ru: 'в {secret, select, true {тайно выбранную } other {}}зону «{name}»',
  },
  zone: {
    en: '{secret, select, true {the secretly chosen } other {}}“{name}”',
    ru: '{secret, select, true {тайно выбранную } other {}}зону «{name}»',
  },
  onFloor: { en: 'at a height of {height, number, cm}\u00a0cm', ru: 'на высоте {height, number, cm}\u00a0см' },
  near: {
    en: 'within {within, number, cm}\u00a0cm of “{name}”',
    ru: 'не дальше {within, number, cm}\u00a0см от юнита «{name}»',
  },
  alone: { en: 'with no enemy there', ru: 'без врагов в ней' },
  majority: { en: 'by a majority', ru: 'большинством' },
  onlyKinds: { en: '{how} (only {who} count)', ru: '{how} (в счёт идут только {who})' },
  marker: { en: '“{name}”', ru: 'предмет «{name}»' },
  turnFrom: { en: 'turn {least} or later', ru: 'ход {least} или более поздний' },
  turnUpTo: { en: 'turn {most} or earlier', ru: 'ход {most} или более ранний' },
  turnOnly: { en: 'turn {least}', ru: 'ход {least}' },
  turnBetween: { en: 'a turn from {least} to {most}', ru: 'один из ходов {least}–{most}' },
  rule: { en: 'rule {rule}', ru: 'условие {rule}' },
  nothing: { en: 'nothing happens', ru: 'ничего не происходит' },
});
