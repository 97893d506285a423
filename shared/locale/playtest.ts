import { catalogue } from './phrase';

export const verdictText = catalogue({
  tooFew: { en: 'Too few games to tell', ru: 'Партий пока мало для вывода' },
  even: { en: 'The chances are about even', ru: 'Шансы примерно равны' },
  edge: { en: '“{side}” has the edge', ru: 'Перевес у стороны «{side}»' },
  lopsided: { en: '“{side}” is far ahead', ru: 'Большой перевес у стороны «{side}»' },
  drawn: { en: 'Most games are drawn', ru: 'Чаще всего выходит ничья' },
});

export const playtestText = catalogue({
  games: {
    en: '{n, plural, one {# game} other {# games}}',
    ru: '{n, plural, one {# партия} few {# партии} many {# партий} other {# партии}}',
  },
  seed: { en: 'seed {seed}', ru: 'зерно {seed}' },
  share: { en: '{share, number, percent}', ru: '{share, number, percent}' },
  wins: { en: 'Wins', ru: 'Победы' },
  draws: { en: 'Draws', ru: 'Ничьи' },
  sideLine: {
    en: '{side}: {n, number} (95% interval {low, number, percent}–{high, number, percent}); units lost in a game: {lost, number, cm}',
    ru: '{side}: {n, number} (95%-й интервал {low, number, percent}–{high, number, percent}); потери за партию: {lost, number, cm}',
  },
  meanTurns: { en: 'Turns in a game, on average: {n, number, cm}.', ru: 'Ходов в партии в среднем: {n, number, cm}.' },
  aimsMet: { en: 'How often each aim is met', ru: 'Как часто цели достигнуты' },
  ignored: { en: 'Left out of the playtest', ru: 'В прогоне не учитывается' },
  noArmy: {
    en: '“{side}” has no units, so it does nothing in these games.',
    ru: 'У стороны «{side}» нет юнитов, поэтому в этих партиях она ничего не делает.',
  },
  stopped: {
    en: 'There is no turn limit, so {n, plural, one {# game was} other {# games were}} stopped after {turns} turns and decided as at a limit.',
    ru: 'Число ходов не ограничено, поэтому после {turns} ходов {n, plural, one {остановлена # партия} few {остановлены # партии} many {остановлено # партий} other {остановлено # партии}}; исход решён, как в конце игры.',
  },
  refused: {
    en: 'Actions of the players that the referee refused: {n, number}.',
    ru: 'Действий игроков, которые отклонил судья: {n, number}.',
  },
  balanced: {
    en: 'Each side scores 40–60% over 400 computer games.',
    ru: 'Счёт сторон в прогоне на 400 партий — в пределах 40–60\u00a0%.',
  },
  notPeople: {
    en: 'Computers are not your club’s players: people will find other plans and make other mistakes. Take this as a first estimate.',
    ru: 'Компьютер играет не так, как ваш клуб: люди найдут другие планы и допустят другие ошибки. Считайте это первой прикидкой.',
  },
});

export const unplayableText = catalogue({
  title: { en: 'This scenario cannot be played:', ru: 'Этот сценарий нельзя сыграть:' },
  oneSide: {
    en: 'It has {n, select, 0 {no side that plays} other {only one side that plays}}, and a game needs two.',
    ru: 'В нём {n, select, 0 {нет играющих сторон} other {только одна играющая сторона}}, а для партии нужны две.',
  },
  noUnits: { en: 'It has no units.', ru: 'В нём нет юнитов.' },
  noEnd: {
    en: 'It has no way to end: there is no turn limit, and nothing wins or scores without an umpire.',
    ru: 'Партия не может закончиться: число ходов не ограничено, и без ведущего ничто не приносит победы или очков.',
  },
  where: {
    en: '{what} It is at ({x, number, cm}, {y, number, cm}).',
    ru: '{what} Место на столе: ({x, number, cm}; {y, number, cm}).',
  },
  cannotStand: {
    en: '{n, plural, one {A unit cannot stand where it is} other {# units cannot stand where they are}}.',
    ru: '{n, plural, one {# юнит не может} few {# юнита не могут} many {# юнитов не могут} other {# юнита не могут}} стоять на своём месте.',
  },
});

export const ignoredText = catalogue({
  specialRules: { en: 'The special rules, which are in words.', ru: 'Особые правила: они записаны словами.' },
  abilities: { en: 'The abilities of “{name}”: {text}', ru: 'Способности в армлисте «{name}»: {text}' },
  springGun: {
    en: 'The shots of “{name}”, which has no Accuracy to roll against.',
    ru: 'Стрельба армлиста «{name}»: в нём нет Точности для броска.',
  },
  mixedRules: {
    en: 'Fights between units with a card and units without one.',
    ru: 'Бой между юнитами с карточкой и без неё.',
  },
  umpire: { en: 'Left to the umpire: {name}', ru: 'Решает ведущий: {name}' },
  unfinished: { en: 'Not filled in: {name}', ru: 'Не заполнено: {name}' },
  reminder: { en: 'A reminder for the players: {text}', ru: 'Напоминание игрокам: {text}' },
  reserves: {
    en: 'Reserves that only the umpire brings on: {names}.',
    ru: 'Резервы, которые вводит только ведущий: {names}.',
  },
});

export const playtestCommandText = catalogue({
  about: {
    en: 'have the computer play a scenario many times, to see if it is fair',
    ru: 'прогнать сценарий: компьютер сыграет много партий и оценит баланс',
  },
  details: {
    en: 'Players: random takes any legal action, direct goes straight for what wins, and tactician, the default,\nis the strongest. The result does not depend on the number of workers.\nExit status: 0; 2 if the scenario cannot be read or played; 130 after Ctrl+C, which prints the games so far.',
    ru: 'Игроки: random действует наугад, direct идёт прямо к цели, tactician (по умолчанию) — самый сильный.\nРезультат не зависит от числа потоков.\nКод возврата: 0; 2 — если сценарий нельзя прочитать или сыграть; 130 — после Ctrl+C, с итогом сыгранных партий.',
  },
  games: { en: 'how many games to play', ru: 'сколько партий сыграть' },
  seed: { en: 'fixes all the dice', ru: 'задаёт все броски кубиков' },
  player: {
    en: 'who plays a side, as in red=direct; may be repeated',
    ru: 'кто играет за сторону, например red=direct; можно повторять',
  },
  workers: {
    en: 'how many games to play at once; by default, one on each core',
    ru: 'сколько партий играть одновременно; по умолчанию — по одной на ядро',
  },
  save: { en: 'write each game into this folder', ru: 'сохранить каждую партию в эту папку' },
  json: { en: 'print the result as JSON', ru: 'вывести результат в JSON' },
  badPlayer: {
    en: 'Write a side’s id, “=” and a player. The players are {names}.',
    ru: 'Укажите id стороны, «=» и игрока. Игроки: {names}.',
  },
  badSide: {
    en: 'The option --player names “{side}”, which is no side that plays. The sides are {sides}.',
    ru: 'В параметре --player указана сторона «{side}», но среди играющих её нет. Стороны: {sides}.',
  },
  notFolder: {
    en: 'Cannot save games in “{name}”: that path names a file, not a folder.',
    ru: 'Нельзя сохранить партии в «{name}»: в этом пути вместо папки указан файл.',
  },
  progress: {
    en: '{done, number} of {games, number} games. Ctrl+C stops.',
    ru: 'Сыграно {done, number} из {games, number}. Ctrl+C — остановить.',
  },
  interrupted: {
    en: 'Stopped after {done, number} of {games, number} games.',
    ru: 'Прогон остановлен: сыграно {done, number} из {games, number}.',
  },
});
