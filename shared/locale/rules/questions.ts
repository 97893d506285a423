import { catalogue } from '../phrase';

/** Why a question makes no sense. The field's name is put in front of each. */
export const questionText = catalogue({
  inField: { en: '{field}: {cause}', ru: 'Поле {field}: {cause}' },
  notObject: {
    en: 'a question must be an object with an “ask” field',
    ru: 'вопрос должен быть объектом с полем «ask»',
  },
  unknownAsk: { en: 'must be one of {known}', ru: 'допустимые значения: {known}' },
  unknownUnit: { en: 'there is no unit “{id}”', ru: 'юнита «{id}» нет' },
  unknownProfile: { en: 'there is no profile “{id}”', ru: 'армлиста «{id}» нет' },
  unknownLadder: { en: 'there is no ladder “{id}”', ru: 'лестницы «{id}» нет' },
  unknownPiece: { en: 'there is no wall, block or balcony “{id}”', ru: 'стены, блока или балкона «{id}» нет' },
  slip: {
    en: 'there is no such field; perhaps “{meant}” was meant',
    ru: 'такого поля нет; возможно, имелось в виду «{meant}»',
  },
  strayFacing: {
    en: 'only a dragon that lands gives a facing; give a “turn” order',
    ru: 'направление указывает только дракон при посадке; отдайте приказ «turn»',
  },
  bottomOverTop: {
    en: 'the bottom ({bottom, number, exact}) is above the height ({height, number, exact})',
    ru: 'низ ({bottom, number, exact}) выше верха ({height, number, exact})',
  },
  notDragon: {
    en: '“{name}” is not a dragon, and only a dragon makes the take-off checks',
    ru: '«{name}» — не дракон, а проверки на взлёт проходит только дракон',
  },
  airborne: { en: '“{name}” is already in the air', ru: '«{name}» уже в воздухе' },
  noStat: { en: 'the profile of “{name}” has no “{stat}”', ru: 'в армлисте юнита «{name}» не задано «{stat}»' },
  noSuchFlight: { en: '“{name}” has no flight state “{flight}”', ru: 'у юнита «{name}» нет режима полёта «{flight}»' },
  onlyInfantry: { en: 'is for infantry only, and “{name}” is not', ru: 'только для пехоты, а «{name}» — не пехотинец' },
  neverFights: { en: '“{name}” is never in a melee', ru: '«{name}» не вступает в рукопашную' },
  badOrder: {
    en: 'an order has exactly one of “to”, “turn”, “flight”, “ladder” and “stance”',
    ru: 'в приказе должно быть ровно одно из полей «to», «turn», «flight», «ladder» и «stance»',
  },
  notOnGround: { en: '“{name}” does not move over the ground', ru: '«{name}» не передвигается по земле' },
});
