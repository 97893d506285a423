import { catalogue } from './phrase';

export const phaseText = catalogue({
  move: { en: 'Manoeuvre', ru: 'Манёвр' },
  shoot: { en: 'Shooting', ru: 'Стрельба' },
  melee: { en: 'Melee', ru: 'Рукопашная' },
});

export const disputeText = catalogue({
  takeoff: { en: 'Can it take off?', ru: 'Взлетит?' },
  land: { en: 'Can it land?', ru: 'Сядет?' },
  move: { en: 'Can it get there?', ru: 'Доберётся?' },
  sight: { en: 'Can it see?', ru: 'Видит?' },
  shot: { en: 'Can it shoot?', ru: 'Может стрелять?' },
  melee: { en: 'Can it fight?', ru: 'Может драться?' },
  fire: { en: 'Fire', ru: 'Огневая атака' },
  roar: { en: 'Roar', ru: 'Дикий рёв' },
});

export const outcomeText = catalogue({
  miss: { en: 'Miss', ru: 'Промах' },
  held: { en: 'Hit, not penetrated', ru: 'Попал, не пробил' },
  penetrated: { en: 'Penetrated', ru: 'Пробил' },
});

export const gameText = catalogue({
  wounded: { en: 'Wounded', ru: 'Ранен' },
  acted: { en: 'Has acted', ru: 'Уже ходил' },
  turn: { en: 'Turn {turn}', ru: 'Ход {turn}' },
  turnOf: { en: 'Turn {turn} of {limit}', ru: 'Ход {turn} из {limit}' },
  winner: { en: 'Victory: {side}', ru: 'Победа: {side}' },
  draw: { en: 'A draw', ru: 'Ничья' },
  score: { en: 'Score', ru: 'Счёт' },
  destroyed: { en: 'Destroyed', ru: 'Уничтожен' },
  reserve: { en: 'In reserve', ru: 'В резерве' },
  ran: { en: 'Ran this turn', ru: 'Бежал в этот ход' },
  ranLastTurn: { en: 'Ran last turn', ru: 'Бежал в прошлый ход' },
  fighting: { en: 'Fighting', ru: 'В рукопашной' },
  landed: { en: 'Landed', ru: 'Приземлился' },
  health: { en: '{left} of {full}', ru: '{left} из {full}' },
});

/** The lines of a game's log. */
export const logText = catalogue({
  saves: { en: 'armour {faces}', ru: 'броня {faces}' },
  fire: { en: 'fire', ru: 'огневая атака' },
  roar: { en: 'a roar', ru: 'дикий рёв' },
  losesLife: { en: 'loses a life', ru: 'теряет жизнь' },
  notWounded: { en: 'no longer wounded', ru: 'больше не ранен' },
  flees: { en: 'flees {distance, number, cm} cm', ru: 'отбегает на {distance, number, cm} см' },
  unmoved: { en: 'no effect', ru: 'без последствий' },
  about: { en: '{name}: {what}', ru: '{name}: {what}' },
  placed: { en: 'Place confirmed: {names}', ru: 'Положение уточнено: {names}' },
  arrived: { en: 'Enters the table: {names}', ru: 'Выходит на поле: {names}' },
  byHand: { en: 'Put in place by the umpire’s hand: {names}', ru: 'Ведущий переставил вручную: {names}' },
  didNotRun: { en: 'Did not run', ru: 'Не бежал' },
  notActed: { en: 'Has yet to act', ru: 'Ещё не ходил' },
  notFighting: { en: 'Out of melee', ru: 'Вне рукопашной' },
  healthLeft: { en: '{left} of {full} left', ru: 'осталось {left} из {full}' },
  restored: { en: 'Back on the table', ru: 'Снова на поле' },
  pieceDestroyed: { en: 'Broken', ru: 'Разрушено' },
  die: { en: 'the manoeuvre die shows {die}', ru: 'на кубике манёвра {die}' },
  moved: { en: 'moves {distance, number, cm} cm', ru: 'движение на {distance, number, cm} см' },
  ranFor: { en: 'runs {distance, number, cm} cm', ru: 'бег на {distance, number, cm} см' },
  turned: { en: 'turns on the spot', ru: 'поворот на месте' },
  engages: { en: 'into melee with {name}', ru: 'рукопашная, противник — «{name}»' },
  against: { en: '{name} → {target}', ru: '{name} → {target}' },
  withWeapon: { en: '{who} ({weapon})', ru: '{who} ({weapon})' },
  damage: { en: 'damage {damage}', ru: 'урон {damage}' },
  dice: {
    en: '{count, select, 1 {die} other {dice}} {faces}',
    ru: '{count, select, 1 {кубик} other {кубики}} {faces}',
  },
  lost: { en: 'Casualties: {names}', ru: 'Потери: {names}' },
  melee: { en: 'Melee', ru: 'Рукопашная' },
  breakOff: { en: '{name} breaks off', ru: '«{name}» выходит из боя' },
  overruled: { en: "by the umpire's word", ru: 'по решению ведущего' },
  allowed: { en: 'The umpire says yes', ru: 'Ведущий решил: да' },
  forbidden: { en: 'The umpire says no', ru: 'Ведущий решил: нет' },
  diceOff: { en: 'Dice-off won by {side}', ru: 'Жребий выигрывает сторона «{side}»' },
  initiative: { en: 'Initiative: {side}', ru: 'Инициатива: {side}' },
  objectiveMet: { en: 'The umpire counts an objective of {side}', ru: 'Ведущий засчитал задачу стороне «{side}»' },
  objectiveUnmet: {
    en: 'The umpire does not count an objective of {side}',
    ru: 'Ведущий не засчитал задачу стороне «{side}»',
  },
  objectiveByMap: {
    en: 'An objective of {side} is left to the map',
    ru: 'Задача стороны «{side}» снова считается по схеме',
  },
  secretObjective: { en: 'The umpire marks a secret objective', ru: 'Ведущий отметил тайную задачу' },
  points: {
    en: '{side}: {sign}{points, plural, one {# point} other {# points}}',
    ru: '{side}: {sign}{points, plural, one {# очко} few {# очка} many {# очков} other {# очка}}',
  },
  phase: { en: 'Phase: {phase}', ru: 'Фаза: {phase}' },
  over: { en: 'The game is over', ru: 'Игра окончена' },
  newResult: { en: 'The result is corrected', ru: 'Итог исправлен' },
});

export const gameFaultText = catalogue({
  twice: { en: '“{id}” is named twice', ru: '«{id}» назван дважды' },
  unit: { en: 'the scenario has no unit “{id}”', ru: 'в сценарии нет юнита «{id}»' },
  piece: { en: 'the scenario has no piece “{id}”', ru: 'в сценарии нет элемента «{id}»' },
  side: { en: 'the scenario has no side “{id}”', ru: 'в сценарии нет стороны «{id}»' },
  objective: { en: 'the scenario has no objective “{id}”', ru: 'в сценарии нет задачи «{id}»' },
  marker: { en: 'the scenario has no marker “{id}”', ru: 'в сценарии нет маркера «{id}»' },
  choice: { en: 'the scenario has no choice “{id}”', ru: 'в сценарии нет выбора «{id}»' },
  trigger: { en: 'the scenario has no trigger “{id}”', ru: 'в сценарии нет события «{id}»' },
  zone: { en: 'the choice has no zone “{id}”', ru: 'в этом выборе нет зоны «{id}»' },
  thing: { en: 'the scenario has no unit or piece “{id}”', ru: 'в сценарии нет ни юнита, ни элемента «{id}»' },
  noSides: { en: 'the scenario has no sides', ru: 'в сценарии нет сторон' },
  noDie: { en: '{name} does not move by the die', ru: 'юнит «{name}» движется не по кубику' },
  weapon: { en: '{name} has no weapon “{weapon}”', ru: 'у юнита «{name}» нет оружия «{weapon}»' },
  unarmed: {
    en: '{name} has no weapon to roll for; give the shot’s outcome',
    ru: 'у юнита «{name}» нет оружия, за которое бросают кубики; укажите исход выстрела (outcome)',
  },
  flight: { en: 'the unit “{id}” cannot be in that state of flight', ru: 'у юнита «{id}» не бывает такого полёта' },
});

export const turnOrderText = catalogue({
  usedPower: {
    en: '{name} has already used its fire or its roar in this turn.',
    ru: '«{name}» в этот ход уже дышал огнём или ревел.',
  },
  tooManyTargets: {
    en: '{name} may choose {most} targets at most.',
    ru: '«{name}» может выбрать целей не больше {most}.',
  },
  over: { en: 'The game is over.', ru: 'Игра окончена.' },
  offTable: { en: '{name} is not on the table.', ru: 'Юнита «{name}» нет на поле.' },
  noReserve: { en: '{name} is not in reserve.', ru: 'Юнит «{name}» не в резерве.' },
  notDue: { en: '{name} is not due yet.', ru: 'Юниту «{name}» ещё рано выходить на поле.' },
  dieStands: {
    en: '{name} has moved, so its die stands for this turn.',
    ru: 'Юнит «{name}» уже двигался: его кубик в этот ход не меняется.',
  },
  notFighting: { en: '{name} is not fighting anyone.', ru: 'Юнит «{name}» ни с кем не дерётся.' },
  friend: { en: 'The target is on the shooter’s own side.', ru: 'Цель — на стороне самого стрелка.' },
  computers: {
    en: 'The computer commands {name}. You can take over its side in the game’s menu.',
    ru: 'Юнитом «{name}» командует компьютер. Его сторону можно взять себе в меню партии.',
  },
  otherSide: { en: 'It is the turn of {side}.', ru: 'Сейчас ходит сторона «{side}».' },
  fought: { en: '{name} has fought, which ends its turn.', ru: 'Юнит «{name}» уже дрался: его ход окончен.' },
  shot: { en: '{name} has shot, which ends its move.', ru: 'Юнит «{name}» уже стрелял: его движение окончено.' },
  stopped: {
    en: '{name} has run into melee, which ends its move.',
    ru: 'Юнит «{name}» вступил в рукопашную: его движение окончено.',
  },
  noShots: {
    en: '{name} has fired all that this weapon has this turn: {shots, plural, one {# shot} other {# shots}}.',
    ru: 'Юнит «{name}» уже отстрелялся: у этого оружия {shots, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}} за ход.',
  },
  fighting: { en: '{name} is fighting, and cannot shoot.', ru: '«{name}» в рукопашной и стрелять не может.' },
  mustBreakOff: {
    en: '{name} is fighting {enemy}, and must break off first.',
    ru: '«{name}» в рукопашной (противник — «{enemy}»): сначала нужно выйти из боя.',
  },
  helperSpent: {
    en: '{name} cannot help: he no longer has half his points.',
    ru: '«{name}» не может подсадить: у него не осталось половины пунктов движения.',
  },
});

export const gameFileText = catalogue({
  kind: { en: 'Parapet game', ru: 'Партия Parapet' },
  open: { en: 'Open a game', ru: 'Открыть партию' },
  saveAs: { en: 'Save the game as', ru: 'Сохранить партию как' },
  recovered: { en: 'recovered', ru: 'восстановлено' },
  continued: { en: 'continued', ru: 'продолжение' },
  changedOutside: { en: 'Another program changed the game’s file', ru: 'Файл партии изменила другая программа' },
  bothKept: {
    en: 'That file is left as it is. The game on screen goes on in {path}.',
    ru: 'Тот файл остался как есть. Партия, которая на экране, продолжается в файле {path}.',
  },
  refused: { en: 'The game cannot be opened', ru: 'Партию не удалось открыть' },
  damaged: { en: 'The game file is damaged', ru: 'Файл партии повреждён' },
  dropped: {
    en: '{kept, plural, one {# event was} other {# events were}} read. All that follows was dropped:',
    ru: 'Прочитано {kept, plural, one {# событие} few {# события} many {# событий} other {# события}}. Всё, что дальше, отброшено:',
  },
  goesOn: {
    en: 'The damaged file is left as it was. The game goes on in {path}.',
    ru: 'Повреждённый файл остался как был. Партия продолжается в файле {path}.',
  },
});

export const replayText = catalogue({
  about: { en: 'print the final state of a recorded game', ru: 'вывести итог записанной партии' },
  file: { en: 'a .parapet-game.json file', ru: 'файл .parapet-game.json' },
  json: { en: 'print JSON', ru: 'вывести JSON' },
  log: { en: 'print every event first', ru: 'сначала вывести все события' },
});

export const playCommandText = catalogue({
  about: {
    en: 'referee a JSON list of actions from standard input',
    ru: 'рассудить список действий JSON со стандартного ввода',
  },
  details: {
    en: 'Actions: {actions}.\nExit status: 0, or 2 if a file cannot be read or written or an action makes no sense.',
    ru: 'Действия: {actions}.\nКод возврата: 0; 2 — если файл не читается или не записывается либо действие не имеет смысла.',
  },
  tracking: {
    en: 'screen enforces the rules; table refuses nothing',
    ru: 'screen — правила соблюдаются, table — ничто не запрещено',
  },
  seed: { en: 'fixes the dice that the actions do not give', ru: 'задаёт кубики, которые не указаны в действиях' },
  sameFile: {
    en: 'The game would be saved over its scenario. Choose another file.',
    ru: 'Партия записалась бы поверх своего сценария. Выберите другой файл.',
  },
  output: { en: 'save the game in this file', ru: 'сохранить партию в этот файл' },
  notAList: {
    en: 'Standard input must hold a JSON list of actions. See parapet play --help.',
    ru: 'На стандартный ввод нужно подать список действий JSON. См. parapet play --help.',
  },
});
