import { catalogue } from './phrase';

export const arcText = catalogue({
  front: { en: 'Front', ru: 'В лоб' },
  side: { en: 'Side', ru: 'В борт' },
  rear: { en: 'Rear', ru: 'В тыл' },
});

export const sightText = catalogue({
  rayClear: {
    en: 'The line is clear for all of its {length, number, cm} cm.',
    ru: 'Линия свободна на всей длине: {length, number, cm} см.',
  },
  rayBlocked: {
    en: 'The line meets “{blocker}” after {after, number, cm} cm, at a height of {height, number, cm} cm.',
    ru: 'Линия упирается в препятствие «{blocker}» через {after, number, cm} см, на высоте {height, number, cm} см.',
  },
  seen: {
    en: '“{name}” and “{target}” see each other, {distance, number, cm} cm apart; {percent, plural, =0 {hardly any} =100 {all} other {about #%}} of the target shows{cover, select, true {, which is cover} other {}}.',
    ru: '«{name}» и «{target}» видят друг друга, между ними {distance, number, cm} см; {percent, plural, =0 {цель почти скрыта} =100 {цель видна целиком} one {видно около #% цели} few {видно около #% цели} many {видно около #% цели} other {видно около #% цели}}{cover, select, true {, это укрытие} other {}}.',
  },
  hidden: {
    en: 'No line of sight between “{name}” and “{target}”, {distance, number, cm} cm apart: blocked by {blockers}.',
    ru: '«{name}» и «{target}» не видят друг друга (между ними {distance, number, cm} см): обзор закрыт — {blockers}.',
  },
  quoted: { en: '“{name}”', ru: '«{name}»' },
});

export const shotText = catalogue({
  immune: {
    en: 'Cannot shoot: “{target}” is in high flight, where nothing can hit it.',
    ru: 'Стрелять нельзя: цель «{target}» в высоком полёте и неуязвима.',
  },
  sheltered: {
    en: 'Cannot shoot: this scenario shelters “{target}” from shots.',
    ru: 'Стрелять нельзя: по условиям сценария цель «{target}» укрыта от выстрелов.',
  },
  ran: {
    en: 'Cannot shoot: “{name}” ran this turn.',
    ru: 'Стрелять нельзя: пехотинец «{name}» в этот ход бежал.',
  },
  fighting: {
    en: 'Cannot shoot: “{name}” is in melee with “{enemy}”, {distance, number, cm} cm away.',
    ru: 'Стрелять нельзя: «{name}» в рукопашной, противник «{enemy}» в {distance, number, cm} см.',
  },
  movedTooFar: {
    en: 'Cannot shoot: “{weapon}” has no shots after a move of {moved, number, cm} cm.',
    ru: 'Стрелять нельзя: после движения на {moved, number, cm} см у оружия «{weapon}» нет выстрелов.',
  },
  noShots: {
    en: 'Cannot shoot: the type of “{weapon}” gives it no shots from a standstill.',
    ru: 'Стрелять нельзя: тип оружия «{weapon}» не даёт выстрелов с места.',
  },
  outOfRange: {
    en: 'A miss, with no roll: “{target}” is {distance, number, cm} cm away, {over, number, cm} cm beyond the range of {range, number, cm} cm.',
    ru: 'Промах без броска: до цели «{target}» {distance, number, cm} см, а дальность {range, number, cm} см; не хватает {over, number, cm} см.',
  },
  inRange: {
    en: 'In range, {distance, number, cm} of {range, number, cm} cm{arc, select, front {, on the front} side {, on the side} rear {, on the rear} other {}}: {result}.',
    ru: 'В пределах дальности, {distance, number, cm} из {range, number, cm} см{arc, select, front {, в лоб} side {, в борт} rear {, в тыл} other {}}: {result}.',
  },
});

export const meleeText = catalogue({
  strikes: {
    en: '“{name}” strikes {attacks, plural, one {# blow} other {# blows}} at Combat {combat} against {against}: {result}.',
    ru: '«{name}» наносит {attacks, plural, one {# удар} few {# удара} many {# ударов} other {# удара}} при Боеспособности {combat} против {against}: {result}.',
  },
  atVehicle: {
    en: 'No melee: “{name}” is a vehicle, and infantry cannot attack one.',
    ru: 'Рукопашной нет: «{name}» — техника, а пехота на технику не нападает.',
  },
  byVehicle: {
    en: 'No melee: “{name}” is a vehicle, and only infantry fights.',
    ru: 'Рукопашной нет: «{name}» — техника, а в ближнем бою участвует только пехота.',
  },
  notInfantry: {
    en: 'These rules cover only Robogear infantry, and “{name}” is not: the umpire records the result.',
    ru: 'Эти правила описывают только пехоту Robogear, а «{name}» к ней не относится: исход записывает ведущий.',
  },
  friends: {
    en: 'No melee: “{name}” and “{target}” are on the same side.',
    ru: 'Рукопашной нет: «{name}» и «{target}» на одной стороне.',
  },
  neutral: {
    en: 'No melee: “{name}” and “{target}” are not enemies, as one of them is neutral.',
    ru: 'Рукопашной нет: «{name}» и «{target}» не враги, один из них нейтрален.',
  },
  reserve: {
    en: 'No melee: “{name}” and “{target}” are not both on the table.',
    ru: 'Рукопашной нет: кого-то из двоих, «{name}» или «{target}», нет на столе.',
  },
  tooFar: {
    en: 'No melee: they are {distance, number, cm} cm apart, {over, number, cm} cm more than the {reach, number, cm} cm that engages.',
    ru: 'Рукопашной нет: между ними {distance, number, cm} см, а бой завязывается с {reach, number, cm} см; не хватает {over, number, cm} см.',
  },
});

/** The second half of a shot's or a blow's sentence. */
export const outcomeText = catalogue({
  toRoll: {
    en: 'hit on {toHit}+{reroll, select, true { with a reroll} other {}}, penetrate on {face}+, {chance, number, chance} for each',
    ru: 'попадание на {toHit}+{reroll, select, true { с перебросом} other {}}, пробивание на {face}+, шанс каждого {chance, number, chance}',
  },
  cannotHit: { en: 'no die shows the {toHit} needed to hit', ru: 'для попадания нужно {toHit}, на кубике столько нет' },
  dash: {
    en: 'a hit on {toHit}+ does nothing, as the wound table has a dash',
    ru: 'попадание на {toHit}+ ничего не даёт, в таблице ранений прочерк',
  },
  tooHard: {
    en: 'a hit on {toHit}+ does nothing, as no die shows the {needed} needed to penetrate',
    ru: 'попадание на {toHit}+ ничего не даёт, для пробивания нужно {needed}, на кубике столько нет',
  },
  missed: { en: 'a miss, {toHit}+ was needed', ru: 'промах, нужно было {toHit}+' },
  bounced: {
    en: 'a hit that does not penetrate, {face}+ was needed',
    ru: 'попадание без пробивания, нужно было {face}+',
  },
  penetrated: {
    en: 'penetrated on {face}+ for {damage} damage{destroyed, select, true {, and the target is destroyed} other {}}',
    ru: 'защита пробита на {face}+, урон {damage}{destroyed, select, true {, цель уничтожена} other {}}',
  },
});

export const combatCaveatText = catalogue({
  borrowedShot: {
    en: 'No book gives Битвы Fantasy this shot: it is borrowed from Robogear.',
    ru: 'В правилах «Битв Fantasy» такого выстрела нет: он взят из Robogear.',
  },
  indirect: {
    en: 'That this weapon needs no line of sight is the scenario’s rule, not the book’s.',
    ru: 'Навесная стрельба без линии видимости — правило сценария, а не книги.',
  },
  woundTable: {
    en: "The book's wound table is lost; these numbers are a stand-in.",
    ru: 'Таблица ранений из правил утрачена; эти числа — замена.',
  },
  shotCount: {
    en: "The book's table of shots after moving is lost; the count is a stand-in.",
    ru: 'Таблица выстрелов после движения утрачена; их число — замена.',
  },
  single: {
    en: 'We count a shot as single when it is the only one fired this turn.',
    ru: 'Одиночным мы считаем выстрел, если он единственный за ход.',
  },
  arcs: {
    en: 'The 45° limits of the front and rear arcs are our reading.',
    ru: 'Границы лобового и тылового секторов по 45° — наша трактовка.',
  },
  cover: { en: 'The penalty for cover is not in the book.', ru: 'Штрафа за укрытие в правилах нет.' },
  vehicles: {
    en: 'That vehicles do not fight in melee is our reading.',
    ru: 'То, что техника не дерётся врукопашную, — наша трактовка.',
  },
  fighting: {
    en: 'That a man in melee cannot shoot is our reading.',
    ru: 'То, что из рукопашной нельзя стрелять, — наша трактовка.',
  },
  engagedBySight: {
    en: 'That men must see each other to engage is our reading.',
    ru: 'То, что для рукопашной нужно видеть друг друга, — наша трактовка.',
  },
  stanceHeight: {
    en: 'We take a crouched man as ⅔ of his height, and a prone one as ⅓.',
    ru: 'Рост сидящего мы считаем за ⅔, лежащего — за ⅓.',
  },
});

export const combatErrorText = catalogue({
  noStat: {
    en: '“{name}” has no {stat} in its profile. Add it, or let the umpire record the result.',
    ru: 'В армлисте юнита «{name}» нет параметра «{stat}». Добавьте его или пусть исход запишет ведущий.',
  },
  noWeapon: { en: '“{name}” has no weapon “{id}”.', ru: 'У юнита «{name}» нет оружия «{id}».' },
  whichWeapon: { en: 'Name the weapon that “{name}” fires.', ru: 'Укажите, из какого оружия стреляет «{name}».' },
  solidPiece: {
    en: '“{name}” has neither Defence nor health, so it cannot be shot at.',
    ru: 'У детали «{name}» нет ни Защиты, ни Прочности, поэтому по ней не стреляют.',
  },
  noType: {
    en: '“{weapon}” is of the type “{type}”, which the rules do not list.',
    ru: 'У оружия «{weapon}» тип «{type}», а в правилах такого нет.',
  },
  offTable: {
    en: 'The wound table has no entry for Strength {strength} against Defence {defence}.',
    ru: 'В таблице ранений нет клетки для Силы {strength} против Защиты {defence}.',
  },
  tooFewDice: {
    en: 'Too few dice: none is left for the {roll, select, hit {hit} reroll {reroll} other {penetration}}.',
    ru: 'Не хватает кубика для {roll, select, hit {попадания} reroll {переброса} other {пробивания}}.',
  },
  cannotRun: {
    en: 'Only infantry runs, and “{name}” is not infantry.',
    ru: 'Бегает только пехота, а «{name}» — не пехота.',
  },
  ownTarget: { en: '“{name}” cannot be its own target.', ru: 'Юнит «{name}» не может быть целью для самого себя.' },
});

export const combatFindingText = catalogue({
  mixed: {
    en: '“{card}” has a card and “{stats}” has none, so they can neither shoot nor strike each other. Give cards to all, or to none.',
    ru: 'У «{card}» есть карточка, а у «{stats}» нет: они не могут ни стрелять друг в друга, ни драться. Дайте карточки всем или никому.',
  },
  defence: {
    en: '“{name}” has Defence {value}, which is not in the wound table, so a hit on it cannot be ruled on.',
    ru: 'У «{name}» Защита {value}, а в таблице ранений такой нет: попадание не рассудить.',
  },
  strength: {
    en: '“{name}” attacks with Strength {value}, which is not in the wound table, so its hits cannot be ruled on.',
    ru: '«{name}» бьёт с Силой {value}, а в таблице ранений такой нет: попадание не рассудить.',
  },
});

export const weaponTypeText = catalogue({
  assault: { en: 'Assault', ru: 'Штурмовое' },
  rapid: { en: 'Rapid', ru: 'Скорострельное' },
  heavy: { en: 'Heavy', ru: 'Тяжёлое' },
});
