import { catalogue } from './phrase';

export const toolText = catalogue({
  select: { en: 'Select', ru: 'Выбор' },
  tower: { en: 'Tower', ru: 'Башня' },
  unit: { en: 'Unit', ru: 'Юнит' },
  parapet: { en: 'Parapet', ru: 'Парапет' },
  red: { en: 'Red', ru: 'Красные' },
  blue: { en: 'Blue', ru: 'Синие' },

  bottom: { en: 'Bottom', ru: 'Низ' },
  top: { en: 'Top', ru: 'Верх' },
  floor: { en: 'Floor', ru: 'Пол' },
  thickness: { en: 'Thickness', ru: 'Толщина' },
  depth: { en: 'Depth', ru: 'Вынос' },
  parapetHeight: { en: 'Height of the parapet', ru: 'Высота парапета' },
  fromFloors: { en: 'Heights from the floors at its ends', ru: 'Высоты по площадкам на концах' },
  form: { en: 'Form', ru: 'Форма' },
  rectangle: { en: 'Rectangle', ru: 'Прямоугольник' },
  round: { en: 'Circle', ru: 'Круг' },
  polygon: { en: 'Polygon', ru: 'Многоугольник' },
  figure: { en: 'Figure', ru: 'Фигурка' },
  side: { en: 'Side', ru: 'Сторона' },
  standsOn: { en: 'Stands on', ru: 'Стоит на уровне' },
  ground: { en: 'Ground', ru: 'Земля' },

  leg: { en: '{leg, number, cm} cm', ru: '{leg, number, cm} см' },
  legOfTotal: {
    en: '{leg, number, cm} cm, {total, number, cm} in all',
    ru: '{leg, number, cm} см, всего {total, number, cm}',
  },
  size: { en: '{a, number, cm} × {b, number, cm} cm', ru: '{a, number, cm} × {b, number, cm} см' },
  diameter: { en: '{n, number, cm} cm across', ru: 'диаметр {n, number, cm} см' },
  climbs: {
    en: 'from {bottom, number, cm} up to {top, number, cm} cm',
    ru: 'с {bottom, number, cm} до {top, number, cm} см',
  },
  degrees: { en: '{n, number, cm}°', ru: '{n, number, cm}°' },

  nothingSelected: {
    en: 'Click a thing, or drag a frame around several. The right button or two fingers pan.',
    ru: 'Щёлкните объект или обведите несколько рамкой. Правая кнопка или два пальца двигают схему.',
  },
  selected: {
    en: 'Drag to move. Shift adds to the selection; Ctrl picks what is in a group or underneath.',
    ru: 'Тяните, чтобы передвинуть. Shift добавляет к выбору, Ctrl выбирает из группы или нижний объект.',
  },
  selectedWall: {
    en: 'Drag to move the wall. A double click adds a corner.',
    ru: 'Тяните, чтобы передвинуть стену. Двойной щелчок добавляет угол.',
  },
  locked: {
    en: 'This is locked. Unlock it to move it.',
    ru: 'Объект закреплён. Чтобы передвинуть его, снимите закрепление.',
  },
  turnHandle: { en: 'Drag to turn.', ru: 'Тяните, чтобы повернуть.' },
  cornerHandle: {
    en: 'Drag to move this corner. A double click takes it away.',
    ru: 'Тяните, чтобы передвинуть угол. Двойной щелчок убирает его.',
  },
  middleHandle: { en: 'Drag to add a corner.', ru: 'Тяните, чтобы добавить угол.' },
  marquee: {
    en: 'Let go to select what is wholly inside the frame.',
    ru: 'Отпустите, чтобы выбрать всё, что целиком внутри рамки.',
  },
  moving: {
    en: 'Shift keeps it straight, Alt turns snapping off, Esc puts it back.',
    ru: 'Shift — строго по оси, Alt — без привязки, Esc — вернуть на место.',
  },
  movingUnit: {
    en: 'F picks another floor, Alt turns snapping off, Esc puts it back.',
    ru: 'F — другой уровень, Alt — без привязки, Esc — вернуть на место.',
  },
  turning: {
    en: 'Alt turns by single degrees, Esc puts it back.',
    ru: 'Alt — по одному градусу, Esc — вернуть как было.',
  },
  resizing: {
    en: 'Ctrl moves this corner alone, Alt turns snapping off.',
    ru: 'Ctrl — только этот угол, Alt — без привязки.',
  },
  movingCorner: {
    en: 'Shift holds round angles, Alt turns snapping off.',
    ru: 'Shift — углы по 15°, Alt — без привязки.',
  },
  wallStart: {
    en: 'Click where the wall starts, or drag out a straight one.',
    ru: 'Щёлкните в начале стены или протяните прямую стену.',
  },
  wallNext: {
    en: 'Click the next corner. Enter or a double click ends the wall; Backspace takes a corner back.',
    ru: 'Щёлкните следующий угол. Enter или двойной щелчок — закончить, Backspace — убрать угол.',
  },
  firstCorner: { en: 'Click the first corner.', ru: 'Щёлкните первый угол.' },
  oppositeCorner: {
    en: 'Now the opposite corner. Shift makes a square.',
    ru: 'Теперь противоположный угол. Shift — квадрат.',
  },
  nextCorner: {
    en: 'Click the next corner. Enter or a click on the first one closes the outline.',
    ru: 'Щёлкните следующий угол. Enter или щелчок по первому замыкает контур.',
  },
  centre: { en: 'Click the centre.', ru: 'Щёлкните центр.' },
  rim: { en: 'Now a point on the rim.', ru: 'Теперь точку на окружности.' },
  balconyStart: {
    en: 'Click the face of a wall where the balcony starts, or anywhere for a free one.',
    ru: 'Щёлкните у стены там, где начинается балкон, или в любом месте для отдельной площадки.',
  },
  balconyEnd: {
    en: 'Go along the wall to its other end. Pull away from the wall to set its depth.',
    ru: 'Ведите вдоль стены до другого конца. Отведите от стены, чтобы задать вынос.',
  },
  ladderFoot: { en: 'Click the foot of the ladder.', ru: 'Щёлкните у подножия лестницы.' },
  ladderHead: { en: 'Now the floor that it leads to.', ru: 'Теперь площадку, на которую она ведёт.' },
  placeUnit: {
    en: 'Click to place the figure; drag, or press R, to turn it.',
    ru: 'Щёлкните, чтобы поставить фигурку. Протяните или нажмите R, чтобы повернуть.',
  },
  placeOnFloor: {
    en: 'Floors overlap here: F picks another one. Click to place the figure.',
    ru: 'Здесь несколько уровней: F выбирает другой. Щёлкните, чтобы поставить фигурку.',
  },
});
