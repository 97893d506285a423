import { catalogue, type Wording } from './phrase';

// Users' names cannot be declined, so in Russian each stands in quotes after a noun that can.

/**
 * A noun by its `form`: one, many, each of those after "of" or a number, and `any`, which is one with its article.
 * After 21, only Russian has the singular.
 */
const noun = (en: string, ru: string): Wording => {
  const [any, many] = en.split('|');
  const one = any!.replace(/^an? /, '');
  const [ruOne, ruOfOne, ruMany, ruOfMany] = ru.split('|');
  return {
    en: `{form, select, any {${any}} one {${one}} ofOne {${one}} other {${many}}}`,
    ru: `{form, select, any {${ruOne}} one {${ruOne}} many {${ruMany}} ofMany {${ruOfMany}} other {${ruOfOne}}}`,
  };
};

export const nounText = catalogue({
  unit: noun('a unit|units', 'юнит|юнита|юниты|юнитов'),
  piece: noun('a piece|pieces', 'объект|объекта|объекты|объектов'),
  dragon: noun('a dragon|dragons', 'дракон|дракона|драконы|драконов'),
  warrior: noun('a warrior|warriors', 'воин|воина|воины|воинов'),
  gun: noun('a gun|guns', 'орудие|орудия|орудия|орудий'),
  machine: noun('a war machine|war machines', 'боевая машина|боевой машины|боевые машины|боевых машин'),
  infantry: noun('an infantryman|infantrymen', 'пехотинец|пехотинца|пехотинцы|пехотинцев'),
  tracked: noun(
    'a tracked vehicle|tracked vehicles',
    'гусеничная машина|гусеничной машины|гусеничные машины|гусеничных машин',
  ),
  wheeled: noun('a wheeled vehicle|wheeled vehicles', 'колёсная машина|колёсной машины|колёсные машины|колёсных машин'),
  walker: noun('a walker|walkers', 'шагоход|шагохода|шагоходы|шагоходов'),
  aircraft: noun('an aircraft|aircraft', 'самолёт|самолёта|самолёты|самолётов'),
});

/** The Russian gender of the nouns that are not masculine. */
export const NOUN_GENDERS: Partial<Record<keyof typeof nounText, 'f' | 'n'>> = {
  gun: 'n',
  machine: 'f',
  tracked: 'f',
  wheeled: 'f',
};

export const subjectText = catalogue({
  quoted: { en: '“{name}”', ru: '«{name}»' },
  or: { en: '{a} or {b}', ru: '{a} или {b}' },
  named: { en: '{kind, select, other {}}{names}', ru: '{kind} {names}' },
  ofSide: { en: '{who} of {side}', ru: '{who} стороны «{side}»' },
  onSide: { en: '{who} (on the side of {side})', ru: '{who} (на стороне «{side}»)' },
  inSquad: { en: '{who} in the squad {names}', ru: '{who} из отряда {names}' },
  inGroup: { en: '{who} in the group {names}', ru: '{who} из группы {names}' },
  among: { en: '{who} among {names}', ru: '{who} из числа {names}' },
  any: {
    en: '{agrees, select, other {any}} {who}',
    ru: 'хотя бы {agrees, select, f {одна} n {одно} other {один}} {who}',
  },
  all: { en: 'all {who}', ru: 'все {who}' },
  atLeast: { en: 'at least {n} {who}', ru: 'не менее {n} {who}' },
  atMost: { en: 'no more than {n} {who}', ru: 'не более {n} {who}' },
  between: { en: 'from {least} to {n} {who}', ru: 'от {least} до {n} {who}' },
  exactly: { en: 'exactly {n} of the {who}', ru: 'ровно {n} из {who}' },
  half: { en: 'half of the', ru: 'половины' },
  anyNumber: { en: 'any number of {who}', ru: 'сколько угодно {who}' },
});

export const placeText = catalogue({
  zone: { en: '“{name}”{form, select, other {}}', ru: '{form, select, in {зоне} other {зону}} «{name}»' },
  markedZone: {
    en: 'the marked zone{form, select, other {}}',
    ru: '{form, select, in {отмеченной зоне} other {отмеченную зону}}',
  },
  choice: {
    en: 'the zone secretly chosen by {side} ({zones}){form, select, other {}}',
    ru: '{form, select, in {зоне} other {зону}}, тайно {form, select, in {выбранной} other {выбранную}} стороной «{side}» ({zones})',
  },
  inZone: { en: 'in {zone}', ru: 'в {zone}' },
  onTable: { en: 'on the table', ru: 'на столе' },
  atHeight: {
    en: '{height, select, 0 {on the ground} other {at a height of {height, number, cm} cm}}',
    ru: '{height, select, 0 {на земле} other {на высоте {height, number, cm} см}}',
  },
  near: { en: 'within {within, number, cm} cm of {name}', ru: 'не дальше {within, number, cm} см от юнита {name}' },
  both: { en: '{a} {b}', ru: '{a} {b}' },
});

const IS = '{agrees, select, many {are} other {is}}';
const HAS = '{agrees, select, many {have} other {has}}';
const ENDING = '{agrees, select, many {ы} f {а} n {о} other {}}';
const PAST = '{agrees, select, many {и} f {а} n {о} other {}}';

export const conditionText = catalogue({
  present: { en: `{who} ${IS} {where}`, ru: '{who} {agrees, select, many {находятся} other {находится}} {where}' },
  absent: { en: 'there are no {who} {where}', ru: '{where} нет {who}' },
  namedAbsent: { en: '{who} is not {where}', ru: '{who} не находится {where}' },
  destroyed: { en: `{who} ${IS} destroyed`, ru: `{who} уничтожен${ENDING}` },
  destroyedBy: { en: `{who} ${IS} destroyed by {side}`, ru: `{who} уничтожен${ENDING} стороной «{side}»` },
  hurt: { en: `{who} ${HAS} taken damage`, ru: `{who} получил${PAST} урон` },
  shot: { en: `{who} ${HAS} fired`, ru: `{who} открыл${PAST} огонь` },
  controls: {
    en: '{zone} is held by {side} ({how})',
    ru: 'сторона «{side}» удерживает {zone} ({how})',
  },
  alone: { en: 'it has {who} there, and the enemy has none', ru: 'там есть её {who} и нет вражеских' },
  majority: {
    en: 'it has more {who} there than any enemy, or as many and one nearest the middle',
    ru: 'её {who} там больше, чем у любого противника, а при равенстве её фигурка ближе всех к центру',
  },
  carries: { en: '{who} carries {marker}', ru: '{who} несёт предмет {marker}' },
  carriesInto: { en: '{who} carries {marker} into {zone}', ru: '{who} доставляет предмет {marker} в {zone}' },
  turnIs: { en: 'it is turn {least}', ru: 'идёт {least}-й ход' },
  turnFrom: { en: 'it is turn {least} or later', ru: 'идёт {least}-й или более поздний ход' },
  turnUntil: { en: 'turn {most} is not yet over', ru: '{most}-й ход ещё не закончился' },
  turnBetween: { en: 'it is one of turns {least} to {most}', ru: 'идёт один из ходов от {least}-го до {most}-го' },
  firedNamed: { en: '“{name}” has happened', ru: 'произошло событие «{name}»' },
  firedAfter: { en: 'it has already happened that {what}', ru: 'ранее уже случилось так, что {what}' },
  firedByUmpire: { en: 'the umpire has given the word', ru: 'ведущий подал знак' },
  roll: {
    en: 'a die shows {n}{n, select, 6 {} other { or more}}',
    ru: 'на кубике выпало {n}{n, select, 6 {} other { или больше}}',
  },
});

const POINTS = '{n, plural, one {# очко} few {# очка} many {# очков} other {# очка}}';

export const effectText = catalogue({
  win: { en: 'victory goes to {side}', ru: 'побеждает сторона «{side}»' },
  draw: { en: 'the game ends in a draw', ru: 'игра заканчивается вничью' },
  score: {
    en: '{n, plural, one {# point goes} other {# points go}} to {side}',
    ru: `сторона «{side}» получает ${POINTS}`,
  },
  lose: {
    en: '{n, plural, one {# point is} other {# points are}} taken from {side}',
    ru: `сторона «{side}» теряет ${POINTS}`,
  },
  arrive: {
    en: '{who} may enter from reserve{agrees, select, other {}}',
    ru: '{who} {agrees, select, many {могут} other {может}} выйти из резерва',
  },
  join: {
    en: '{who} {agrees, select, many {go} other {goes}} over to {side}',
    ru: '{who} {agrees, select, many {переходят} other {переходит}} на сторону «{side}»',
  },
  remove: {
    en: `{who} ${IS} removed from the table`,
    ru: '{who} {agrees, select, many {убираются} other {убирается}} со стола',
  },
  say: { en: 'this rule applies: “{text}”', ru: 'действует правило: «{text}»' },
  nothing: { en: 'the umpire takes note of it', ru: 'ведущий отмечает это' },
});

/** The opening of a sentence with conditions, by its moment. */
export const momentText = catalogue({
  now: { en: 'At once, if {if}, {then}.', ru: 'В любой момент игры: если {if}, {then}.' },
  turnEnd: {
    en: 'At the end of the first turn in which {if}, {then}.',
    ru: 'В конце каждого хода, пока это не случится: если {if}, {then}.',
  },
  /** For what ends the game, which cannot happen twice. */
  lastTurnEnd: { en: 'At the end of any turn, if {if}, {then}.', ru: 'Если в конце любого хода {if}, {then}.' },
  repeat: { en: 'At the end of each turn, if {if}, {then}.', ru: 'В конце каждого хода, если {if}, {then}.' },
  gameEnd: { en: 'At the end of the game, if {if}, {then}.', ru: 'Если в конце игры {if}, {then}.' },
  umpire: { en: 'When the umpire rules that {if}, {then}.', ru: 'Когда ведущий решит, что {if}, {then}.' },
});

/** The same with no conditions. */
export const plainMomentText = catalogue({
  now: { en: 'As the game begins, {then}.', ru: 'В начале игры {then}.' },
  turnEnd: { en: 'At the end of turn 1, {then}.', ru: 'В конце 1-го хода {then}.' },
  repeat: { en: 'At the end of each turn, {then}.', ru: 'В конце каждого хода {then}.' },
  gameEnd: { en: 'At the end of the game, {then}.', ru: 'В конце игры {then}.' },
  otherwise: {
    en: 'If nobody has won by the end of the game, {then}.',
    ru: 'Если к концу игры никто не победил, {then}.',
  },
  umpire: { en: 'When the umpire says so, {then}.', ru: 'По решению ведущего {then}.' },
});

export const missionText = catalogue({
  own: { en: '{text}', ru: '{text}' },
  byPoints: {
    en: 'At the end of the game, the side with the most points wins.',
    ru: 'В конце игры побеждает сторона, набравшая больше очков.',
  },
  otherwiseByPoints: {
    en: 'If nobody has won by the end of the game, the side with the most points wins.',
    ru: 'Если к концу игры никто не победил, побеждает сторона, набравшая больше очков.',
  },
  otherwiseDraw: {
    en: 'If nobody has won by the end of the game, it is a draw.',
    ru: 'Если к концу игры никто не победил, объявляется ничья.',
  },
  arrivesOnTurn: {
    en: 'Reserves of {side}, from turn {turn}: {names}.',
    ru: 'Резерв стороны «{side}», начиная с хода {turn}: {names}.',
  },
  arrivesByUmpire: {
    en: 'Reserves of {side}, when the umpire calls them: {names}.',
    ru: 'Резерв стороны «{side}», по знаку ведущего: {names}.',
  },
  carriedBy: { en: 'Only {who} can carry {marker}.', ru: 'Предмет {marker} могут нести только {who}.' },
  slows: {
    en: 'Whoever carries {marker} moves {n, number, exact} less each turn (in points or steps).',
    ru: 'У того, кто несёт предмет {marker}, движение за ход меньше на {n, number, exact} (в пунктах или шагах).',
  },
  dropOnHit: {
    en: 'Whoever carries {marker} drops it when he is hit.',
    ru: 'Тот, кто несёт предмет {marker}, роняет его, если в него попали.',
  },
});
