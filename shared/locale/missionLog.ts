import { catalogue } from './phrase';

/** A mission's lines in a game's log. */
export const missionLogText = catalogue({
  load: { en: 'the load', ru: 'груз' },
  quoted: { en: '“{name}”', ru: '«{name}»' },
  picksUp: { en: '{name} picks up {marker}', ru: '«{name}» берёт {marker}' },
  drops: { en: '{name} drops {marker}', ru: '«{name}» оставляет {marker}' },
  gives: { en: '{name} hands {marker} to {to}', ru: '«{name}» передаёт {marker} юниту «{to}»' },
  markerFalls: { en: 'The fall takes {marker} down', ru: 'Вниз падает {marker}' },
  laid: { en: 'The umpire moves {marker}', ru: 'Ведущий перекладывает {marker}' },
  falls: { en: 'Falls down: {names}', ru: 'Падение: {names}' },
  joins: { en: 'now on the side of {side}', ru: 'теперь на стороне «{side}»' },
  called: { en: 'Reserves may enter: {names}', ru: 'Резерв может выйти на поле: {names}' },
  calledSome: {
    en: 'Reserves may enter, {count} of these: {names}',
    ru: 'Резерв может выйти на поле, не больше {count} из этих: {names}',
  },
  chosen: { en: 'A secret choice is made by {side}. {name}', ru: 'Сторона «{side}» делает тайный выбор. {name}' },
  roll: { en: '{name}: the die shows {die}, and {atLeast} is needed', ru: '{name}: на кубике {die}, нужно {atLeast}' },
  aRoll: { en: 'A roll', ru: 'Бросок' },
  secretRoll: { en: 'A roll for a secret rule', ru: 'Бросок по тайному правилу' },
  secret: { en: 'A secret rule applies', ru: 'Сработало тайное правило' },
  named: { en: 'The umpire named the result.', ru: 'Итог объявил ведущий.' },
  onPoints: { en: 'The points have decided the game.', ru: 'Исход игры решили очки.' },
  undecided: { en: 'No side has met its conditions.', ru: 'Ни одна сторона не выполнила своих условий.' },
  applies: { en: 'A rule applies: {rule}', ru: 'Сработало правило: {rule}' },
  byUmpire: { en: 'The umpire applies a rule: {rule}', ru: 'Ведущий применил правило: {rule}' },
});

/** Why the referee refuses an action of a mission. */
export const missionOrderText = catalogue({
  neutral: { en: '{name} is neutral, and has no turn.', ru: 'Юнит «{name}» нейтрален, своего хода у него нет.' },
  notCarried: { en: 'Nobody is carrying {marker}.', ru: 'Никто не несёт {marker}.' },
  given: { en: 'In this turn {marker} has already changed hands.', ru: 'В этот ход {marker} уже передавали.' },
  noFriend: {
    en: 'A marker goes only to a friend on the table, and {name} is not one.',
    ru: 'Предмет передают только другому своему юниту на поле, а «{name}» не подходит.',
  },
  cannotCarry: { en: '{name} cannot carry {marker}.', ru: 'Юнит «{name}» не может нести {marker}.' },
  tooFar: {
    en: '{name} is too far away to take {marker}.',
    ru: 'Юнит «{name}» слишком далеко, чтобы принять {marker}.',
  },
  chosen: { en: 'The choice “{name}” has been made.', ru: 'Выбор «{name}» уже сделан.' },
  tooLateToChoose: { en: 'The choice “{name}” is made in turn 1.', ru: 'Выбор «{name}» делают в первый ход.' },
});
