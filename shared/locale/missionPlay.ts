import { catalogue } from './phrase';

/** The buttons that record a mission's events. */
export const recordText = catalogue({
  took: { en: 'Took {marker}', ru: 'Взял {marker}' },
  broughtOut: { en: 'Brought {marker} out', ru: 'Вынес {marker}' },
  joined: { en: 'Went over to {side}', ru: 'Перешёл на сторону «{side}»' },
  drop: { en: 'Drop {marker}', ru: 'Оставить {marker}' },
  give: { en: 'Hand {marker} to…', ru: 'Передать {marker}…' },
  takenBy: { en: 'Taken by…', ru: 'Кто взял…' },
  isOut: { en: 'It is out', ru: 'Вынесли' },
  dropIt: { en: 'Drop', ru: 'Оставить' },
  giveIt: { en: 'Hand to…', ru: 'Передать…' },
  happened: { en: 'It happened', ru: 'Случилось' },
});

export const missionPlayText = catalogue({
  mission: { en: 'Mission', ru: 'Миссия' },
  load: { en: 'The load', ru: 'Груз' },
  lying: { en: 'Nobody has it', ru: 'Ни у кого' },
  carries: { en: 'Carries {marker}', ru: 'Несёт {marker}' },
  carriedBy: { en: 'Carried by {name}', ru: 'Несёт «{name}»' },
  fired: {
    en: '{n, plural, =1 {Has happened} other {Has happened # times}}',
    ru: '{n, plural, =1 {Уже было} one {Было # раз} few {Было # раза} many {Было # раз} other {Было # раза}}',
  },
  secret: { en: 'Secret', ru: 'Тайное' },
  toChoose: {
    en: 'A secret choice for {side} to make: {name}',
    ru: 'Стороне «{side}» нужно сделать тайный выбор: {name}',
  },
  toDeclare: {
    en: '{side} must now declare the choice: {name}',
    ru: 'Стороне «{side}» пора объявить свой выбор: {name}',
  },
  choose: { en: 'Choose…', ru: 'Выбрать…' },
  declare: { en: 'Declare…', ru: 'Объявить…' },
  onPaper: { en: 'It is on paper', ru: 'Записано на бумаге' },
  lookAway: {
    en: 'The other players look away. The choice will not be shown.',
    ru: 'Пусть остальные игроки отвернутся. Выбор не останется на экране.',
  },
  made: { en: 'Chosen in secret', ru: 'Выбор сделан втайне' },
  notMade: { en: 'Not chosen', ru: 'Выбор не сделан' },
  secretReminder: { en: 'There is a secret reminder for {side}.', ru: 'Для стороны «{side}» есть тайное напоминание.' },
  show: { en: 'Show', ru: 'Показать' },
  dismiss: { en: 'Dismiss', ru: 'Убрать' },
  someDue: {
    en: 'Reserves are due, but not all of them. Who enters?',
    ru: 'Пора выводить резерв, но не весь. Кто выходит?',
  },
  isItSo: { en: 'Is it so on the table?', ru: 'На столе так и есть?' },
  secretHolds: { en: 'By the map, a secret rule applies.', ru: 'По схеме срабатывает тайное правило.' },
  dragThem: {
    en: 'If not, drag the figures to where they are.',
    ru: 'Если нет, перетащите фигурки туда, где они стоят.',
  },
  byMap: { en: 'By the map: {result}', ru: 'По схеме: {result}' },
  checkTable: { en: 'Correct the figures first', ru: 'Сначала поправить фигурки' },
  endOfTurn: { en: 'The end of the turn', ru: 'Конец хода' },
  withoutChoice: { en: 'Go on without it', ru: 'Продолжить без выбора' },
  rollFor: { en: 'Roll a die: {n} or more is needed', ru: 'Бросьте кубик: нужно не меньше {n}' },
  rollSecret: { en: 'Roll a die for a secret rule', ru: 'Бросьте кубик по тайному правилу' },
  byMission: { en: 'Let the mission decide', ru: 'Определить по условиям миссии' },
});
