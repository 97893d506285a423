import { catalogue } from './phrase';

export const balanceText = catalogue({
  tab: { en: 'Balance', ru: 'Баланс' },
  about: {
    en: 'The computer plays both sides many times, and shows who wins and how.',
    ru: 'Компьютер много раз сыграет за обе стороны и покажет, кто и как побеждает.',
  },
  howMany: { en: 'Number of games', ru: 'Число партий' },
  run: { en: 'Run a playtest', ru: 'Запустить прогон' },
  again: { en: 'Run it again', ru: 'Прогнать заново' },
  more: { en: 'Play more', ru: 'Сыграть ещё' },
  stop: { en: 'Stop', ru: 'Остановить' },
  progress: { en: '{done, number} of {total, number}', ru: '{done, number} из {total, number}' },
  playing: { en: 'Games played', ru: 'Сыграно партий' },
  waiting: { en: 'The first game is being played…', ru: 'Идёт первая партия…' },
  old: { en: 'Out of date', ru: 'Устарело' },
  oldAbout: {
    en: 'The scenario has been edited since these games.',
    ru: 'После этих партий сценарий изменился.',
  },
  failed: {
    en: 'The playtest stopped because of a fault in Parapet. The games before it are counted.',
    ru: 'Прогон прервался из-за ошибки в Parapet. Партии до неё учтены.',
  },
  range: { en: '{low, number}–{high, number, percent}', ru: '{low, number}–{high, number, percent}' },
  intervalAbout: {
    en: 'Wins in {n, plural, one {# game} other {# games}}, with 95% intervals',
    ru: 'Победы в {n, plural, one {# партии} few {# партиях} many {# партиях} other {# партии}} и 95%-е интервалы',
  },
  view: { en: 'What to show', ru: 'Что показать' },
  onMap: { en: 'On the map', ru: 'На схеме' },
  falls: { en: 'Where units fall', ru: 'Где гибнут' },
  ways: { en: 'Their ways', ru: 'Как идут' },
  mapAbout: {
    en: 'A larger circle means more losses. The ways are those of the first {n} games, and flights are dashed. Click a squad to see it alone.',
    ru: 'Чем больше круг, тем больше потерь. Пути взяты из первых {n} партий, полёты — пунктиром. Щёлкните отряд, чтобы видеть только его.',
  },
  endings: { en: 'When and how games end', ru: 'Когда и чем кончаются партии' },
  turn: { en: 'turn', ru: 'ход' },
  endedIn: { en: 'Turn {turn}: {share, number, percent}', ru: 'Ход {turn}: {share, number, percent}' },
  byPoints: { en: '{side}: on points', ru: '{side}: по очкам' },
  byTrigger: { en: '{side}: {aim}', ru: '{side}: {aim}' },
  draw: { en: 'Draw', ru: 'Ничья' },
  watch: { en: 'Step through a game', ru: 'Посмотреть партию по шагам' },
  typical: { en: 'A typical one', ru: 'Типичная' },
  best: { en: 'Best: {side}', ru: 'Лучшая: {side}' },
  perGame: { en: 'In a game, on average', ru: 'В среднем за партию' },
  kills: { en: 'Kills', ru: 'Уничтожает' },
  losses: { en: 'Loses', ru: 'Теряет' },
  outOf: { en: '{lost, number, cm} of {all}', ru: '{lost, number, cm} из {all}' },
});

export const balanceViewText = catalogue({
  forecast: { en: 'Timetable', ru: 'Сроки' },
  games: { en: 'Games', ru: 'Партии' },
  squads: { en: 'Squads', ru: 'Отряды' },
  whatIf: { en: 'What if', ru: 'Что если' },
});

export const forecastText = catalogue({
  title: { en: 'On which turn', ru: 'На каком ходу' },
  firstFire: { en: 'First fire', ru: 'Первый выстрел' },
  reach: { en: 'Reach “{zone}”', ru: 'Дойти: «{zone}»' },
  carry: { en: 'Carry it to “{zone}”', ru: 'Донести: «{zone}»' },
  forAim: { en: '{place} ({aim})', ru: '{place} ({aim})' },
  strike: { en: 'First attack on {names}', ru: 'Первая атака: {names}' },
  there: { en: 'there', ru: 'там' },
  noWay: { en: 'no way', ru: 'никак' },
  about: {
    en: 'If nobody runs or gets in the way, and the enemy stays where he is set up.',
    ru: 'Если никто не бежит и не мешает, а противник стоит там, где расставлен.',
  },
  rolls: { en: 'Two numbers: with sixes, and with threes.', ru: 'Два числа — при шестёрках и при тройках.' },
  breach: { en: '* Once what bars the way is destroyed.', ru: '* Когда преграда уже разрушена.' },
  tooLate: { en: '! After the last turn.', ru: '! Позже последнего хода.' },
  working: { en: 'Working out the routes…', ru: 'Прокладываем маршруты…' },
  nothing: {
    en: 'There is nowhere to go and nobody to fight. Add aims in Story.',
    ru: 'Некуда идти и не с кем сражаться. Добавьте цели на вкладке «Сюжет».',
  },
});

export const whatIfText = catalogue({
  title: { en: 'What if…', ru: 'Что если…' },
  about: {
    en: 'Each change is played with the same dice. The figures are scores, in which a draw is shared.',
    ru: 'Каждое изменение играется на тех же кубиках. В счёте ничья делится поровну.',
  },
  suggest: { en: 'Suggest a balance', ru: 'Подобрать баланс' },
  suggestions: { en: 'Nearer to even', ru: 'Ближе к равенству' },
  trying: {
    en: 'Trying {n, plural, one {# change} other {# changes}}…',
    ru: 'Пробуем {n, plural, one {# изменение} few {# изменения} many {# изменений} other {# изменения}}…',
  },
  alreadyEven: {
    en: 'The games so far show no side ahead, so there is nothing to even out.',
    ru: 'В сыгранных партиях нет явного перевеса, поэтому выравнивать нечего.',
  },
  noneHelps: {
    en: 'No single change that was tried brings it nearer to even. Look at the timetable and the aims.',
    ru: 'Ни одно из опробованных изменений не выравнивает шансы. Посмотрите на сроки и цели.',
  },
  apply: { en: 'Apply', ru: 'Применить' },
  applied: { en: 'Applied: {change}', ru: 'Применено: {change}' },
  shift: {
    en: '{side}: {before, number, percent} → {after, number, percent}',
    ru: '{side}: {before, number, percent} → {after, number, percent}',
  },
  unclear: { en: 'may be chance', ru: 'может, случайно' },
  otherSides: {
    en: 'The edit replaced every side, so there is no score to compare.',
    ru: 'Правка заменила все стороны, поэтому сравнивать нечего.',
  },
  altersMission: {
    en: 'The mission names these units, so it changes too.',
    ru: 'Эти юниты названы в миссии, поэтому она тоже меняется.',
  },
});

export const changeText = catalogue({
  first: { en: '“{side}” goes first', ru: 'Первый ход у стороны «{side}»' },
  longer: {
    en: '{n, plural, one {A turn} other {# turns}} more: {turnLimit}',
    ru: 'На {n, plural, =1 {ход} one {# ход} few {# хода} many {# ходов} other {# хода}} больше: {turnLimit}',
  },
  shorter: {
    en: '{n, plural, one {A turn} other {# turns}} less: {turnLimit}',
    ru: 'На {n, plural, =1 {ход} one {# ход} few {# хода} many {# ходов} other {# хода}} меньше: {turnLimit}',
  },
  without: { en: '{side}: without “{name}”', ru: '{side}: убрать «{name}»' },
  grounded: { en: '{side}: “{name}” may not fly', ru: '{side}: «{name}» не летает' },
  fewer: { en: '{side}: one fewer in “{name}”', ru: '{side}: в отряде «{name}» на одного меньше' },
  more: { en: '{side}: one more in “{name}”', ru: '{side}: в отряде «{name}» на одного больше' },
  late: { en: '{side}: “{name}” enters on turn 2', ru: '{side}: «{name}» — в резерве до 2-го хода' },
  worth: {
    en: '{side}: {points, plural, one {# point} other {# points}}, not {was}, for this aim: {aim}',
    ru: '{side}: {points, plural, one {# очко} few {# очка} many {# очков} other {# очка}} вместо {was} за цель: {aim}',
  },
  count: {
    en: '{n, plural, one {# unit} other {# units}}, not {was}, for this rule: {aim}',
    ru: '{n, plural, one {# юнит} few {# юнита} many {# юнитов} other {# юнита}} вместо {was} в условии: {aim}',
  },
  lastEdit: { en: 'Before and after my last edit', ru: 'До и после последней правки' },
});
