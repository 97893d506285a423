import { catalogue } from './phrase';

export const missionCheckText = catalogue({
  rule: { en: 'Mission rule {rule}', ru: 'Условие миссии {rule}' },
  ruleInZone: { en: 'Mission rule {rule}, zone “{zone}”', ru: 'Условие миссии {rule}, зона «{zone}»' },
  endless: {
    en: 'Nothing ends this game: it has no turn limit, and no rule of the mission can end it.',
    ru: 'Эта игра никогда не закончится: число ходов не задано, и ни одно условие её не завершает.',
  },
  hopeless: {
    en: '{side} cannot win: nothing gives it the victory or any points.',
    ru: 'Сторона «{side}» не может победить: ничто не даёт ей ни победы, ни очков.',
  },
  pointsInVain: {
    en: '{side} cannot win: a rule decides the game at its end, whatever the points.',
    ru: 'Сторона «{side}» не может победить: в конце игры исход решает условие миссии, а не очки.',
  },
  neverCalled: {
    en: '“{name}” waits in reserve, and nothing ever calls it.',
    ru: 'Резерв «{name}» никогда не выйдет: его ничто не вызывает.',
  },
  comesLate: {
    en: '“{name}” arrives on turn {turn}, when the game is already over.',
    ru: 'Резерв «{name}» выходит на ходу {turn}, когда игра уже закончена.',
  },
  callsNobody: {
    en: 'Mission rule {rule} calls reserves, but none of the units that it names is in reserve.',
    ru: 'Условие миссии {rule} вызывает резерв, но никто из названных юнитов не в резерве.',
  },
  atSetUp: {
    en: 'Mission rule {rule} already holds at set-up{ends, select, true {, and will end the game} other {}}.',
    ru: 'Условие миссии {rule} выполнено уже при расстановке{ends, select, true { и закончит игру} other {}}.',
  },
  never: {
    en: 'Mission rule {rule} can never happen: {why}.',
    ru: 'Условие миссии {rule} никогда не сработает: {why}.',
  },
  noSuchTurn: { en: 'the game has no such turn', ru: 'такого хода в игре нет' },
  forestalled: { en: 'rule {other} ends the game first', ru: 'раньше игру закончит условие {other}' },
  waitsInVain: {
    en: 'it waits for rule {other}, which never happens',
    ru: 'оно ждёт условия {other}, а то невыполнимо',
  },
  nobody: { en: 'no such unit takes part in the game', ru: 'таких юнитов в игре нет' },
  tooFew: { en: 'it needs {need} units, out of only {have}', ru: 'юнитов нужно {need}, а в игре их только {have}' },
  contradiction: { en: 'its “at least” is more than its “at most”', ru: 'его «не меньше» больше, чем «не больше»' },
  unarmed: { en: 'none of its units can shoot', ru: 'никто из названных юнитов не стреляет' },
  neutralHolds: { en: 'a neutral side holds nothing', ru: 'нейтральная сторона ничего не удерживает' },
  cannotCarry: {
    en: 'none of its units can carry the marker',
    ru: 'никто из названных юнитов не может нести этот предмет',
  },
  noRollNow: {
    en: 'a die is rolled only as a turn or the game ends',
    ru: 'кубик бросают только в конце хода или игры',
  },
});

export const intendedText = catalogue({
  mark: { en: 'This is intended', ru: 'Так задумано' },
  count: { en: 'Intended: {n}', ru: 'Так задумано: {n}' },
  finding: { en: 'Intended. {what}', ru: 'Так задумано. {what}' },
});
