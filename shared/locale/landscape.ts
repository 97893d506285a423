import { catalogue } from './phrase';

export const areaKindText = catalogue({
  water: { en: 'Water', ru: 'Вода' },
  wood: { en: 'Wood', ru: 'Лес' },
  marsh: { en: 'Marsh', ru: 'Болото' },
  road: { en: 'Road', ru: 'Дорога' },
});

export const markingKindText = catalogue({
  arrow: { en: 'Arrow', ru: 'Стрелка' },
  dimension: { en: 'Dimension line', ru: 'Размерная линия' },
});

export const measureUnitText = catalogue({
  cm: { en: 'Centimetres', ru: 'Сантиметры' },
  steps: { en: 'Steps', ru: 'Шаги' },
});

export const landscapeText = catalogue({
  kind: { en: 'Kind', ru: 'Вид' },
  path: { en: 'Along a path', ru: 'Вдоль линии' },
  oval: { en: 'Oval', ru: 'Овал' },
  levels: { en: 'Levels', ru: 'Ярусов' },
  levelHeight: { en: 'Height of each', ru: 'Высота яруса' },
  closedTo: { en: 'Closed to', ru: 'Кому вход закрыт' },
  cover: { en: 'Gives cover', ru: 'Даёт укрытие' },
  overClosed: {
    en: 'Where it lies over “{name}”, the way is still closed.',
    ru: 'Там, где под этим участком лежит «{name}», проход по-прежнему закрыт.',
  },
  makeFord: { en: 'Make it a ford', ru: 'Сделать бродом' },
  clearRoad: { en: 'Clear a way for the road', ru: 'Расчистить дорогу' },
  measure: { en: 'Length in', ru: 'Единицы длины' },
  ownLength: { en: 'Its length', ru: 'Её длина' },
  noSide: { en: 'No side', ru: 'Ничья' },
  pathStart: {
    en: 'Click where its middle line starts, or drag out a straight stretch.',
    ru: 'Щёлкните в начале осевой линии или протяните прямой отрезок.',
  },
  pathNext: {
    en: 'Click the next bend. Enter or a double click ends it; Backspace takes a bend back.',
    ru: 'Щёлкните следующий поворот. Enter или двойной щелчок — закончить, Backspace — убрать поворот.',
  },
  hillStart: { en: 'Drag a frame for the hill to fill.', ru: 'Протяните рамку, в которую впишется холм.' },
  arrowStart: {
    en: 'Click the arrow’s tail, or drag out a straight one.',
    ru: 'Щёлкните в начале стрелки или протяните прямую стрелку.',
  },
  dimensionStart: { en: 'Click one end of the dimension line.', ru: 'Щёлкните один конец размерной линии.' },
  dimensionEnd: { en: 'Now the other end.', ru: 'Теперь другой конец.' },
  selectedLine: {
    en: 'Drag to move it. A double click adds a bend.',
    ru: 'Тяните, чтобы передвинуть. Двойной щелчок добавляет изгиб.',
  },
});
