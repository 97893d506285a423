import { catalogue } from './phrase';

export const missionText = catalogue({
  title: { en: 'How is it won?', ru: 'Как победить?' },
  invitation: {
    en: 'Choose a mission and show it on the map. You can change every part of it afterwards.',
    ru: 'Выберите миссию и покажите её на схеме. Потом любую часть можно изменить.',
  },
  template: { en: 'Template', ru: 'Шаблон' },
  addOwn: { en: 'Add', ru: 'Добавить' },
  objectives: { en: 'An objective that scores points', ru: 'Задача, за которую дают очки' },
  ownRule: { en: 'A rule of your own: if…, then…', ru: 'Своё условие: если…, то…' },
  rule: { en: 'Mission rule {n}', ru: 'Условие миссии {n}' },
  unfold: { en: 'Change mission rule {n}', ru: 'Изменить условие миссии {n}' },
  either: { en: 'Any side', ru: 'Любая' },
  next: { en: 'Next', ru: 'Дальше' },
  back: { en: 'Back', ru: 'Назад' },
  done: { en: 'Done', ru: 'Готово' },
  picked: { en: 'Chosen: {n}', ru: 'Выбрано: {n}' },
  addCondition: { en: 'If…', ru: 'Если…' },
  addEffect: { en: 'Then…', ru: 'То…' },
  details: { en: 'Name, own words and secrecy', ru: 'Название, свои слова и тайна' },
  earlier: { en: 'Try it earlier', ru: 'Проверять раньше' },
  later: { en: 'Try it later', ru: 'Проверять позже' },
  removeRule: { en: 'Delete the rule', ru: 'Удалить условие' },
  removeClause: { en: 'Take this out of the sentence', ru: 'Убрать это из фразы' },
  removeChoice: { en: 'Delete the secret choice', ru: 'Удалить тайный выбор' },
  secret: { en: 'Secret', ru: 'Тайное' },
  choice: { en: 'Secret choice “{name}”', ru: 'Тайный выбор «{name}»' },
  zones: { en: 'Zones to choose from', ru: 'Из каких зон выбирать' },
  knownTo: { en: 'Known to', ru: 'Кому известно' },
  everyone: { en: 'Everyone', ru: 'Всем' },
  onlySide: { en: 'Only {name} and the umpire', ru: 'Только стороне «{name}» и ведущему' },
  ownWordsHint: {
    en: 'The sheets print this instead of the sentence.',
    ru: 'На листах это напечатается вместо фразы.',
  },
  when: { en: 'When', ru: 'Когда' },
  condition: { en: 'If', ru: 'Если' },
  effect: { en: 'Then', ru: 'То' },
  anySide: { en: 'Any', ru: 'Любая' },
  kinds: { en: 'Only these kinds', ru: 'Только эти виды' },
  what: { en: 'What', ru: 'Что' },
  named: { en: 'Only these', ru: 'Только эти' },
  add: { en: 'Add…', ru: 'Добавить…' },
  atLeast: { en: 'At least', ru: 'Не меньше' },
  atMost: { en: 'At most', ru: 'Не больше' },
  count: { en: 'How many', ru: 'Сколько' },
  all: { en: 'All', ru: 'Все' },
  half: { en: 'Half', ru: 'Половина' },
  noLimit: { en: 'No limit', ru: 'Любое' },
  anyTurn: { en: 'Any', ru: 'любой' },
  anywhere: { en: 'Anywhere', ru: 'Где угодно' },
  newChoice: { en: 'A secret choice among zones…', ru: 'Тайный выбор из нескольких зон…' },
  secretZone: { en: 'Secret: {name}', ru: 'Тайный выбор: {name}' },
  near: { en: 'Near the unit', ru: 'Рядом с юнитом' },
  within: { en: 'Within', ru: 'Не дальше' },
  by: { en: 'Destroyed by', ru: 'Кем уничтожены' },
  control: { en: 'It is held', ru: 'Зона удержана' },
  alone: { en: 'With no enemy there', ru: 'Без врагов в ней' },
  majority: { en: 'By a majority', ru: 'Большинством' },
  fromTurn: { en: 'From turn', ru: 'С хода' },
  toTurn: { en: 'To turn', ru: 'По ход' },
  die: { en: 'This or more on a die', ru: 'На кубике не меньше' },
  otherRule: { en: 'Which rule', ru: 'Какое условие' },
  reminder: { en: 'What to remind the players of', ru: 'О чём напомнить игрокам' },
});

export const conditionText = catalogue({
  present: { en: 'Units are somewhere', ru: 'Юниты находятся где-то' },
  destroyed: { en: 'Something is destroyed', ru: 'Что-то уничтожено' },
  hurt: { en: 'Units are hurt', ru: 'Юниты получают урон' },
  shot: { en: 'Someone opens fire', ru: 'Кто-то открывает огонь' },
  controls: { en: 'A side holds a zone', ru: 'Сторона удерживает зону' },
  carries: { en: 'Someone carries a marker', ru: 'Кто-то несёт предмет' },
  turn: { en: 'It is a certain turn', ru: 'Идёт определённый ход' },
  fired: { en: 'Another rule has happened', ru: 'Сработало другое условие' },
  roll: { en: 'A die is rolled', ru: 'Бросок кубика' },
});

export const effectText = catalogue({
  win: { en: 'A side wins', ru: 'Сторона побеждает' },
  draw: { en: 'A draw', ru: 'Ничья' },
  score: { en: 'A side scores', ru: 'Сторона получает очки' },
  arrive: { en: 'Reserves come', ru: 'Выходит резерв' },
  join: { en: 'Units change sides', ru: 'Юниты меняют сторону' },
  remove: { en: 'Something is taken off the table', ru: 'Что-то убирается со стола' },
  say: { en: 'A reminder', ru: 'Напоминание' },
});

export const templateText = catalogue({
  destroy: { en: 'Destroy the enemy', ru: 'Разгромить врага' },
  flag: { en: 'Capture the flag', ru: 'Захватить флаг' },
  points: { en: 'Control points', ru: 'Контрольные точки' },
  top: { en: 'Reach the top', ru: 'Взять высоту' },
  holdOut: { en: 'Hold out', ru: 'Выстоять' },
  prisoner: { en: 'Free the prisoner', ru: 'Освободить пленника' },
  vehicle: { en: 'Take the vehicle', ru: 'Угнать машину' },
  cargo: { en: 'Escort the cargo', ru: 'Доставить груз' },
  reinforcements: { en: 'Reinforce\u00adments', ru: 'Подкрепление' },
});

export const roleText = catalogue({
  attacks: { en: 'Who attacks?', ru: 'Кто нападает?' },
  takesFlag: { en: 'Who goes for the flag?', ru: 'Кто идёт за флагом?' },
  climbs: { en: 'Who has to get there?', ru: 'Кто должен подняться?' },
  defends: { en: 'Who defends?', ru: 'Кто обороняется?' },
  rescues: { en: 'Who comes to the rescue?', ru: 'Кто освобождает?' },
  steals: { en: 'Who takes it?', ru: 'Кто угоняет?' },
  escorts: { en: 'Who has the cargo?', ru: 'Кто везёт груз?' },
});

/** What to click on the map. */
export const askText = catalogue({
  victims: {
    en: 'Click what must be destroyed, or choose nothing for the whole enemy army.',
    ru: 'Щёлкните по тому, что нужно уничтожить. Если не выбирать, цель — вся вражеская армия.',
  },
  flag: { en: 'Click where the flag lies.', ru: 'Щёлкните там, где лежит флаг.' },
  exits: {
    en: 'Click or drag where it must be brought. Mark several exits, and one is chosen in secret.',
    ru: 'Щёлкните или обведите, куда его донести. Если выходов несколько, один выбирают втайне.',
  },
  points: {
    en: 'Click or drag to mark each control point.',
    ru: 'Отметьте щелчком или обведите каждую контрольную точку.',
  },
  top: {
    en: 'Click the tower, wall or hill to be climbed.',
    ru: 'Щёлкните по башне, стене или холму, куда нужно подняться.',
  },
  stronghold: {
    en: 'Click or drag over the ground that must be kept.',
    ru: 'Щёлкните или обведите место, которое нужно отстоять.',
  },
  prisoner: {
    en: 'Click the prisoner. He is neutral until he is freed.',
    ru: 'Щёлкните по пленнику. Пока его не освободят, он нейтрален.',
  },
  vehicle: {
    en: 'Click the vehicle. It is neutral until it is taken.',
    ru: 'Щёлкните по машине. Пока её не захватят, она нейтральна.',
  },
  home: { en: 'Click or drag where it must be brought.', ru: 'Щёлкните или обведите, куда нужно добраться.' },
  cargo: {
    en: 'Click the unit that starts with the cargo, or where it lies.',
    ru: 'Щёлкните по юниту, у которого груз, или там, где груз лежит.',
  },
  reserves: {
    en: 'Click the units that come later. They will enter where they stand.',
    ru: 'Щёлкните по юнитам, которые придут позже. Они выйдут там, где стоят.',
  },
  zone: {
    en: 'Click a zone, or drag to draw a new one. Esc cancels.',
    ru: 'Щёлкните по зоне или обведите новую. Esc — отмена.',
  },
  marker: {
    en: 'Click a marker, or where a new one lies. Esc cancels.',
    ru: 'Щёлкните по предмету или там, где лежит новый. Esc — отмена.',
  },
  unit: { en: 'Click a unit. Esc cancels.', ru: 'Щёлкните по юниту. Esc — отмена.' },
  several: {
    en: 'Click to add or take out; with Ctrl, one of a squad or a group. Esc ends.',
    ru: 'Щелчок добавляет или убирает; с Ctrl — одного из отряда или группы. Esc — закончить.',
  },
});

/** The names that new things get. */
export const missionNameText = catalogue({
  flag: { en: 'Flag', ru: 'Флаг' },
  cargo: { en: 'Cargo', ru: 'Груз' },
  exit: { en: 'Exit', ru: 'Выход' },
  point: { en: 'Point', ru: 'Точка' },
  top: { en: 'Top', ru: 'Высота' },
  stronghold: { en: 'Stronghold', ru: 'Рубеж' },
  neutral: { en: 'Neutrals', ru: 'Нейтральные' },
});

/** The fields of things that matter only to a mission. */
export const missionFieldText = catalogue({
  reserve: { en: 'In reserve until the mission calls', ru: 'В резерве, пока не вызовет миссия' },
  sheltered: { en: 'Sheltered: cannot be shot at', ru: 'Укрыт: стрелять по нему нельзя' },
  breakable: { en: 'Can be shot down', ru: 'Можно разбить выстрелами' },
  breakableDoors: { en: 'Its doors can be shot down', ru: 'Створки можно разбить выстрелами' },
  carrier: { en: 'Who starts with it', ru: 'У кого в начале игры' },
  lying: { en: 'Nobody: it lies here', ru: 'Ни у кого: лежит здесь' },
  carryingSide: { en: 'Which side can carry it', ru: 'Какая сторона может нести' },
  anySide: { en: 'Any', ru: 'Любая' },
  carriedBy: { en: 'Only these kinds can carry it', ru: 'Нести могут только' },
  slows: { en: 'Costs, in points or steps', ru: 'Отнимает очков (шагов)' },
  dropOnHit: { en: 'Dropped when its carrier is hit', ru: 'Падает при попадании в несущего' },
  neutral: { en: 'Neutral: no turn, no score, nobody’s enemy', ru: 'Нейтральная: не ходит и никому не враг' },
  indirect: { en: 'A mortar: it needs no sight', ru: 'Навесной огонь: видеть цель не нужно' },
});
