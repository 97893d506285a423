import { catalogue } from './phrase';

export const storyText = catalogue({
  panel: { en: 'Story', ru: 'Сюжет' },
  title: { en: 'Title', ru: 'Название' },
  author: { en: 'Author', ru: 'Автор' },
  ownSheets: { en: 'Briefings for one side', ru: 'Вводные сторон' },
  forSide: { en: 'For {name} only', ru: 'Только для стороны «{name}»' },
  markerHint: {
    en: 'Click where a flag or a cargo lies, or the unit that starts with it.',
    ru: 'Щёлкните там, где лежит флаг или груз, или по юниту, у которого он в начале игры.',
  },
  briefing: { en: 'Briefing', ru: 'Вводная' },
  briefingExample: { en: 'Who is fighting, and for what?', ru: 'Кто сражается и за что?' },
  specialRules: { en: 'Special rules', ru: 'Особые правила' },
  turns: { en: 'Turns', ru: 'Ходы' },
  turnOrder: { en: 'Order of play', ru: 'Порядок ходов' },
  firstSide: { en: 'Moves first', ru: 'Первой ходит' },
  notChosen: { en: 'Not chosen', ru: 'Не выбрано' },
  turnLimit: { en: 'Turn limit', ru: 'Число ходов' },
  noLimit: { en: 'No limit', ru: 'Без предела' },
  edges: { en: 'Names of the table’s edges', ru: 'Названия краёв стола' },
  removeObjective: { en: 'Delete the objective', ru: 'Удалить задачу' },
  kind: { en: 'Task', ru: 'Что сделать' },
  wording: { en: 'In your own words', ru: 'Своими словами' },
  secret: { en: 'Secret', ru: 'Тайная' },
  secretHint: { en: 'Only on this side’s sheet and the umpire’s.', ru: 'Только на листе этой стороны и у ведущего.' },
  points: { en: 'Points', ru: 'Очки' },
  pointsEachTurn: { en: 'Points a turn', ru: 'Очки за ход' },
  targets: { en: 'Targets; with none, the whole enemy', ru: 'Цели; если не выбраны — весь противник' },
  removeTarget: { en: 'Remove “{name}”', ru: 'Убрать «{name}»' },
  zone: { en: 'Zone', ru: 'Зона' },
  exit: { en: 'Exit', ru: 'Выход' },
  pickZone: { en: 'Pick or draw a zone', ru: 'Указать или начертить зону' },
  place: { en: 'Place', ru: 'Место' },
  load: { en: 'Where the load lies', ru: 'Где лежит груз' },
  pickPlace: { en: 'Pick on the map', ru: 'Указать на схеме' },
  pickHint: { en: 'Click the place on the map. Esc cancels.', ru: 'Щёлкните по нужному месту на схеме. Esc — отмена.' },
  floor: { en: 'Floor', ru: 'Этаж на высоте' },
  anyFloor: { en: 'Any', ru: 'любой' },
  zoneKind: { en: 'Kind of zone', ru: 'Вид зоны' },
  everyone: { en: 'Any side', ru: 'Любая сторона' },
  label: { en: 'Label', ru: 'Надпись' },
  labelText: { en: 'Text', ru: 'Текст' },
  labelHint: { en: 'Click where the label goes.', ru: 'Щёлкните там, где нужна надпись.' },
});

export const turnOrderText = catalogue({
  alternating: { en: 'Sides alternate', ru: 'По очереди' },
  simultaneous: { en: 'Simultaneous', ru: 'Одновременно' },
});

export const edgeText = catalogue({
  top: { en: 'Top', ru: 'Верхний' },
  bottom: { en: 'Bottom', ru: 'Нижний' },
  left: { en: 'Left', ru: 'Левый' },
  right: { en: 'Right', ru: 'Правый' },
});

export const objectiveKindText = catalogue({
  destroy: { en: 'Destroy', ru: 'Уничтожить' },
  hold: { en: 'Hold a zone', ru: 'Удержать зону' },
  reach: { en: 'Reach a place', ru: 'Дойти до места' },
  carry: { en: 'Carry to an exit', ru: 'Донести до выхода' },
  text: { en: 'Free text', ru: 'Своими словами' },
});

export const zoneNameText = catalogue({
  deployment: { en: 'Deployment', ru: 'Расстановка' },
  objective: { en: 'Point', ru: 'Точка' },
  exit: { en: 'Exit', ru: 'Выход' },
});
