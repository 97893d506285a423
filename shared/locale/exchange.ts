import { catalogue } from './phrase';

export const importText = catalogue({
  action: { en: 'Import Universal VTT…', ru: 'Импорт Universal VTT…' },
  title: { en: 'Import a Universal VTT map', ru: 'Импорт карты Universal VTT' },
  filter: { en: 'Universal VTT maps', ru: 'Карты Universal VTT' },
  cannot: { en: '“{name}” cannot be imported', ru: 'Не удалось импортировать «{name}»' },
  intro: {
    en: 'The map is {across, number, exact} × {down, number, exact} squares. Its file has no real sizes, so give them here.',
    ru: 'Размер карты в клетках: {across, number, exact} × {down, number, exact}. Настоящих размеров в файле нет — укажите их здесь.',
  },
  square: { en: 'One square', ru: 'Одна клетка' },
  height: { en: 'Wall height', ru: 'Высота стен' },
  thickness: { en: 'Wall thickness', ru: 'Толщина стен' },
  outside: { en: 'Walls outside the picture', ru: 'Стены за краем изображения' },
  clip: { en: 'Clip', ru: 'Обрезать' },
  keep: { en: 'Keep', ru: 'Оставить' },
  open: { en: 'Portals that are not closed', ru: 'Незакрытые порталы' },
  gateways: { en: 'Gateways', ru: 'Проёмы' },
  windows: { en: 'Windows', ru: 'Окна' },
  preview: { en: 'The walls on the picture', ru: 'Стены на изображении' },
  confirm: { en: 'Import', ru: 'Импортировать' },
});

export const importCommandText = catalogue({
  about: {
    en: 'make a scenario from a Universal VTT map, or from army lists in CSV',
    ru: 'создать сценарий из карты Universal VTT или из армлистов в CSV',
  },
  file: {
    en: 'a .dd2vtt, .df2vtt or .uvtt map, or a .csv table',
    ru: 'карта .dd2vtt, .df2vtt, .uvtt или таблица .csv',
  },
  into: { en: 'the scenario to which army lists are added', ru: 'сценарий, в который добавить армлисты' },
  square: { en: 'the side of one square; required for a map', ru: 'сторона одной клетки; для карты обязательно' },
  height: { en: 'the height of the walls; required for a map', ru: 'высота стен; для карты обязательно' },
  open: { en: 'what portals that are not closed stand for', ru: 'чем считать незакрытые порталы' },
  intoMap: {
    en: 'A map makes a new scenario: --into is for army lists only.',
    ru: 'Из карты получается новый сценарий: --into подходит только для армлистов.',
  },
  looseWeapons: {
    en: 'The table does not say who carries these weapons, so they are left out: {names}. Add a Unit column, or import it in the editor.',
    ru: 'В таблице не сказано, у кого это оружие, и оно пропущено: {names}. Добавьте столбец «Юнит» или загрузите таблицу в редакторе.',
  },
  thickness: {
    en: 'the thickness of the walls; by default a fifth of a square',
    ru: 'толщина стен; по умолчанию пятая часть клетки',
  },
  outside: { en: 'what becomes of walls outside the picture', ru: 'что делать со стенами за краем изображения' },
  output: { en: 'the scenario to write', ru: 'куда записать сценарий' },
  notLength: {
    en: 'Give a length in cm, from {least} to {most}, such as 2.5.',
    ru: 'Укажите длину в см от {least, number, exact} до {most}, например 2,5.',
  },
  sameFile: {
    en: 'The scenario would replace the imported file itself. Give another name after -o.',
    ru: 'Сценарий заменил бы сам импортируемый файл. Укажите после -o другое имя.',
  },
});

export const photoText = catalogue({
  add: { en: 'Photo or plan under the map…', ru: 'Фото или план под схемой…' },
  title: { en: 'Photo or plan under the map', ru: 'Фото или план под схемой' },
  filter: { en: 'Pictures (PNG, JPEG, WebP)', ru: 'Изображения (PNG, JPEG, WebP)' },
  cannot: { en: '“{name}” cannot go under the map', ru: 'Не удалось подложить «{name}» под схему' },
  notPicture: {
    en: 'It is not a PNG, JPEG or WebP picture, or it is damaged.',
    ru: 'Это не изображение PNG, JPEG или WebP, либо оно повреждено.',
  },
  pastLimit: { en: 'It is too large: {cause}.', ru: 'Файл слишком велик: {cause}.' },
  intro: {
    en: 'Click two points whose real distance you know, such as the ends of a wall, and type that distance.',
    ru: 'Щёлкните по двум точкам, расстояние между которыми известно, например по концам стены, и введите его.',
  },
  pin: { en: 'Point {n}; the arrow keys move it', ru: 'Точка {n}; двигается клавишами со стрелками' },
  length: { en: 'From point 1 to point 2', ru: 'От точки 1 до точки 2' },
  size: {
    en: 'The picture covers {width, number, cm} × {depth, number, cm} cm. The dashed line is the table.',
    ru: 'Изображение занимает {width, number, cm} × {depth, number, cm} см. Пунктиром показан край стола.',
  },
  tooClose: {
    en: 'The points are too close for that distance. Move them apart.',
    ru: 'Для такого расстояния точки слишком близко. Раздвиньте их.',
  },
  left: { en: 'Its left edge', ru: 'Левый край' },
  top: { en: 'Its top edge', ru: 'Верхний край' },
  anchor: { en: 'Put point 1 in the table’s corner', ru: 'Совместить точку 1 с углом стола' },
  fit: { en: 'Make the table the picture’s size', ru: 'Стол по размеру изображения' },
  opacity: { en: 'Opacity', ru: 'Непрозрачность' },
  turn: { en: 'Turn by 90°', ru: 'Повернуть на 90°' },
  replace: { en: 'Another picture…', ru: 'Другое изображение…' },
  remove: { en: 'Remove the picture', ru: 'Убрать изображение' },
  confirm: { en: 'Put under the map', ru: 'Подложить под схему' },
});

export const exportText = catalogue({
  menu: { en: 'Export the map', ru: 'Экспорт схемы' },
  action: { en: 'Export as {format}…', ru: 'Экспорт в {format}…' },
  format: { en: 'Format', ru: 'Формат' },
  style: { en: 'Look', ru: 'Оформление' },
  colour: { en: 'Colour', ru: 'Цветное' },
  paper: { en: 'Black and white', ru: 'Чёрно-белое' },
  units: { en: 'Units, zones and objectives', ru: 'Юниты, зоны и задачи' },
  text: { en: 'Heights and labels', ru: 'Высоты и надписи' },
  grid: { en: 'Grid', ru: 'Сетка' },
  picture: { en: 'The picture under the map', ru: 'Изображение под схемой' },
  pixels: { en: 'Longer side, pixels', ru: 'Длинная сторона, пикс.' },
  eyeLevel: { en: 'Walls at the height of', ru: 'Стены на высоте' },
  bare: {
    en: 'For a poster with the story and the forces, choose Handout in Print.',
    ru: 'Постер с вводной и составом сил — в режиме «Печать», лист «Листовка».',
  },
  caption: { en: 'Title and key', ru: 'Название и легенда' },
  pngSize: { en: '{width} × {height} pixels.', ru: '{width} × {height} пикс.' },
  svgSize: {
    en: 'A drawing at true size: {width, number, cm} × {depth, number, cm} cm.',
    ru: 'Чертёж в натуральную величину: {width, number, cm} × {depth, number, cm} см.',
  },
  vttSize: {
    en: '{across} × {down} squares. The format has no heights: what stands at the height given blocks sight.',
    ru: 'Клеток: {across} × {down}. Высот в этом формате нет: обзор закрывает то, что стоит на указанной высоте.',
  },
  noSecrets: { en: 'Secret objectives are left out.', ru: 'Тайные задачи не показываются.' },
  preview: { en: 'What will be exported', ru: 'Что будет экспортировано' },
  confirm: { en: 'Export…', ru: 'Экспортировать…' },
  saved: { en: 'Exported “{name}”', ru: 'Экспортировано: «{name}»' },
  cannotDraw: {
    en: 'This computer could not draw a picture so large. Try fewer pixels.',
    ru: 'Не удалось нарисовать такое большое изображение. Уменьшите число пикселей.',
  },
});

export const secretsText = catalogue({
  title: { en: 'Who is this copy for?', ru: 'Для кого эта копия?' },
  question: {
    en: 'The scenario has secrets. A side’s copy holds only its own, and the umpire’s holds them all.',
    ru: 'В сценарии есть тайны. В копии для стороны — только её собственные, в копии для ведущего — все.',
  },
  umpire: { en: 'The umpire', ru: 'Для ведущего' },
  side: { en: '“{name}”', ru: 'Для стороны «{name}»' },
  everyone: { en: 'Everyone: no secrets', ru: 'Для всех, без тайн' },
});
