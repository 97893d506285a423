import { catalogue } from './phrase';

export const editText = catalogue({
  undo: { en: 'Undo', ru: 'Отменить' },
  redo: { en: 'Redo', ru: 'Повторить' },
  cut: { en: 'Cut', ru: 'Вырезать' },
  copy: { en: 'Copy', ru: 'Копировать' },
  paste: { en: 'Paste', ru: 'Вставить' },
  duplicate: { en: 'Duplicate', ru: 'Дублировать' },
  remove: { en: 'Delete', ru: 'Удалить' },
  selectAll: { en: 'Select all', ru: 'Выделить всё' },
  deselect: { en: 'Deselect', ru: 'Снять выделение' },
  selectNext: { en: 'Select the next object', ru: 'Следующий объект' },
  selectPrevious: { en: 'Select the previous object', ru: 'Предыдущий объект' },
  inspect: { en: 'Rename or type exact values', ru: 'Перейти к свойствам' },
  lockedStays: { en: 'Locked objects stay as they are.', ru: 'Закреплённые объекты остаются как есть.' },
  copied: {
    en: 'Copied {n, plural, one {# object} other {# objects}}.',
    ru: '{n, plural, one {Скопирован # объект} few {Скопировано # объекта} many {Скопировано # объектов} other {Скопировано # объекта}}.',
  },
  missionCopied: {
    en: '{n, plural, one {# part} other {# parts}} of the mission came with the copy: see Story.',
    ru: 'Вместе с копией {n, plural, one {добавлено # условие} few {добавлено # условия} many {добавлено # условий} other {добавлено # условия}} миссии: см. «Сюжет».',
  },
  alreadyFair: {
    en: 'The other half of the table has these already.',
    ru: 'На другой половине стола всё это уже есть.',
  },
});

export const arrangeText = catalogue({
  title: { en: 'Arrange', ru: 'Расположение' },
  group: { en: 'Group', ru: 'Сгруппировать' },
  ungroup: { en: 'Ungroup', ru: 'Разгруппировать' },
  lock: { en: 'Lock', ru: 'Закрепить' },
  hide: { en: 'Hide while editing', ru: 'Скрыть в редакторе' },
  unlockAll: { en: 'Unlock all', ru: 'Открепить всё' },
  showAll: { en: 'Show all', ru: 'Показать всё' },
  rotate: { en: 'Rotate', ru: 'Повернуть' },
  clockwise: { en: '{degrees}° clockwise', ru: 'На {degrees}° по часовой' },
  anticlockwise: { en: '{degrees}° anticlockwise', ru: 'На {degrees}° против часовой' },
  align: { en: 'Align', ru: 'Выровнять' },
  distribute: { en: 'Distribute', ru: 'Распределить' },
  mirror: { en: 'Flip', ru: 'Отразить' },
  fair: { en: 'Mirror to the other half', ru: 'Зеркальная копия напротив' },
  fairHint: {
    en: 'For a fair map. Copied units and zones go to the other side.',
    ru: 'Для равных условий. Копии юнитов и зон достаются другой стороне.',
  },
});

export const directionText = catalogue({
  left: { en: 'Left', ru: 'Влево' },
  right: { en: 'Right', ru: 'Вправо' },
  up: { en: 'Up', ru: 'Вверх' },
  down: { en: 'Down', ru: 'Вниз' },
});

export const nudgeText = catalogue({
  fine: { en: 'Nudge by 1 mm', ru: 'Сдвинуть на 1 мм' },
  usual: { en: 'Nudge by 1 cm', ru: 'Сдвинуть на 1 см' },
  far: { en: 'Nudge by 5 cm', ru: 'Сдвинуть на 5 см' },
});

export const alignText = catalogue({
  left: { en: 'Left edges', ru: 'По левому краю' },
  centre: { en: 'Centres, in a column', ru: 'По центру, в столбец' },
  right: { en: 'Right edges', ru: 'По правому краю' },
  top: { en: 'Top edges', ru: 'По верхнему краю' },
  middle: { en: 'Centres, in a row', ru: 'По центру, в ряд' },
  bottom: { en: 'Bottom edges', ru: 'По нижнему краю' },
});

export const distributeText = catalogue({
  across: { en: 'Evenly across', ru: 'Равномерно по горизонтали' },
  down: { en: 'Evenly down', ru: 'Равномерно по вертикали' },
});

export const mirrorText = catalogue({
  'left-right': { en: 'Left to right', ru: 'Слева направо' },
  'top-bottom': { en: 'Top to bottom', ru: 'Сверху вниз' },
  point: { en: 'Through the centre', ru: 'Через центр' },
});

export const thingText = catalogue({
  zone: { en: 'Zone', ru: 'Зона' },
  area: { en: 'Area', ru: 'Участок' },
  marker: { en: 'Marker', ru: 'Предмет' },
  label: { en: 'Label', ru: 'Надпись' },
  group: { en: 'Group', ru: 'Группа' },
  several: {
    en: '{n, plural, one {# object} other {# objects}}',
    ru: '{n, plural, one {# объект} few {# объекта} many {# объектов} other {# объекта}}',
  },
});

export const listText = catalogue({
  tab: { en: 'List', ru: 'Список' },
  title: { en: 'Everything on the table', ru: 'Всё, что стоит на столе' },
  terrain: { en: 'Terrain', ru: 'Ландшафт' },
  units: { en: 'Units', ru: 'Юниты' },
  zones: { en: 'Zones', ru: 'Зоны' },
  areas: { en: 'Areas', ru: 'Участки' },
  markers: { en: 'Markers', ru: 'Предметы' },
  labels: { en: 'Labels', ru: 'Надписи' },
  markings: { en: 'Arrows and dimensions', ru: 'Стрелки и размеры' },
  search: { en: 'Name, kind or side', ru: 'Название, вид или сторона' },
  empty: { en: 'The table is empty. Pick a tool on the left.', ru: 'Стол пуст. Выберите инструмент слева.' },
  lock: { en: 'Lock “{name}”', ru: 'Закрепить «{name}»' },
  hide: { en: 'Hide “{name}”', ru: 'Скрыть «{name}»' },
});

export const findingsText = catalogue({
  title: { en: 'Findings', ru: 'Замечания' },
  none: { en: 'No problems', ru: 'Всё в порядке' },
  next: { en: 'Go to the next finding', ru: 'К следующему замечанию' },
  error: { en: 'Errors: {n}', ru: 'Ошибок: {n}' },
  warning: { en: 'Warnings: {n}', ru: 'Предупреждений: {n}' },
  note: { en: 'Notes: {n}', ru: 'Примечаний: {n}' },
});

export const floorText = catalogue({
  label: { en: 'Floor', ru: 'Этаж' },
  all: { en: 'All floors', ru: 'Все этажи' },
  ground: { en: 'Ground only', ru: 'Только земля' },
  upTo: { en: 'Up to {n, number, cm} cm', ru: 'До {n, number, cm} см' },
  higher: { en: 'Show one floor more', ru: 'Этажом выше' },
  lower: { en: 'Show one floor less', ru: 'Этажом ниже' },
});

export const sectionText = catalogue({
  title: { en: 'Side section', ru: 'Разрез' },
  track: { en: 'The move from the side', ru: 'Путь, вид сбоку' },
  fire: { en: 'The line of sight from the side', ru: 'Линия видимости, вид сбоку' },
  tool: { en: 'Section', ru: 'Разрез' },
  start: { en: 'Click where the section line starts.', ru: 'Щёлкните там, где начинается линия разреза.' },
  end: { en: 'Click where it ends. Esc cancels.', ru: 'Щёлкните там, где она кончается. Esc — отмена.' },
  follow: { en: 'Follow the selection', ru: 'Следовать за выделением' },
  hint: { en: 'Drag a top or a bottom to change its height', ru: 'Тяните верх или низ, чтобы изменить высоту' },
  top: { en: 'Top of “{name}”', ru: 'Верх: «{name}»' },
  bottom: { en: 'Bottom of “{name}”', ru: 'Низ: «{name}»' },
  from: { en: 'A', ru: 'А' },
  to: { en: 'B', ru: 'Б' },
});

export const tiltedText = catalogue({
  title: { en: '3D view', ru: 'Объёмный вид' },
  hint: {
    en: 'Drag or use the arrows to go round, with Shift to move; scroll to zoom.',
    ru: 'Мышь или стрелки — облёт, с Shift — сдвиг, колесо — масштаб.',
  },
  left: { en: 'Turn anticlockwise', ru: 'Повернуть против часовой' },
  right: { en: 'Turn clockwise', ru: 'Повернуть по часовой' },
  nearer: { en: 'Zoom in', ru: 'Приблизить' },
  farther: { en: 'Zoom out', ru: 'Отдалить' },
  reset: { en: 'The whole table', ru: 'Весь стол' },
});
