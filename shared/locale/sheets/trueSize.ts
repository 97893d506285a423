import { catalogue } from '../phrase';

export const tileText = catalogue({
  plan: { en: 'Assembly plan', ru: 'План сборки' },
  summary: {
    en: '{width, number, cm} × {depth, number, cm} cm at true size, on {n, plural, one {# tile} other {# tiles}}: {columns} across, {rows} down',
    ru: '{width, number, cm} × {depth, number, cm} см в натуральную величину, {n, plural, one {# лист} few {# листа} many {# листов} other {# листа}}: {columns} в ширину, {rows} в глубину',
  },
  how: {
    en: 'Measure the line at the foot of a page first. Cut each tile along its left and top marks. Lay it over its neighbours, up to their dashed lines, so that the circles close; the tiles overlap by {overlap} cm. Tape from tile 1, row by row.',
    ru: 'Сначала измерьте линию внизу страницы. Обрежьте каждый лист по меткам слева и сверху. Наложите его на соседние до пунктира так, чтобы кружки сомкнулись; нахлёст — {overlap} см. Склеивайте по рядам, начиная с листа 1.',
  },
  tile: { en: 'Tile {n}', ru: 'Лист {n}' },
  where: { en: 'row {row}, column {column}', ru: 'ряд {row}, столбец {column}' },
  joins: { en: 'tile {n} starts here', ru: 'отсюда лист {n}' },
});

export const cutoutText = catalogue({
  aids: { en: 'Table aids', ru: 'Шаблоны для стола' },
  ruler: {
    en: 'Step ruler: one step is {step, number, exact} cm',
    ru: 'Линейка шагов: один шаг — {step, number, exact} см',
  },
  rulerHow: {
    en: 'Cut out the strips, and glue each onto the grey tab of the one before.',
    ru: 'Вырежьте полоски и наклейте каждую на серый клапан предыдущей.',
  },
  gaugeHow: {
    en: 'Hold the disc over a vehicle, arrow along its facing, to see which Defence a shot meets. The quarter measures a turn of up to 90°.',
    ru: 'Держите круг над техникой стрелкой по курсу: видно, в какую Защиту идёт выстрел. Четверть круга отмеряет поворот до 90°.',
  },
  front: { en: 'Front', ru: 'Лоб' },
  side: { en: 'Side', ru: 'Борт' },
  rear: { en: 'Rear', ru: 'Тыл' },
  turn: { en: 'Turn', ru: 'Поворот' },
  markersHow: {
    en: 'A dragon has one marker in low flight, and both in high flight.',
    ru: 'В низком полёте у дракона один маркер, в высоком — оба.',
  },
  sweep: { en: 'Sweep template: {name}', ru: 'Проверка поворотом: {name}' },
  sweepHow: {
    en: 'Put the centre under the dragon’s axis. Whatever touches a circle, at that circle’s heights, stops the take-off.',
    ru: 'Совместите центр с осью дракона. Всё, что касается круга на его высотах, мешает взлёту.',
  },
  disc: {
    en: '{name}: radius {reach, number, cm}, height {bottom, number, cm}–{top, number, cm} cm',
    ru: '{name}: радиус {reach, number, cm}, высота {bottom, number, cm}–{top, number, cm} см',
  },
  body: { en: 'Body', ru: 'Тело' },
  part: { en: 'Part {n}', ru: 'Часть {n}' },
  piece: {
    en: '{name}: part {n} of {count}. Overlap the parts up to the dashed line, so that the circles close.',
    ru: '{name}: часть {n} из {count}. Наложите части до пунктира так, чтобы кружки сомкнулись.',
  },
  standinsHow: {
    en: 'Fold along the middle and glue back to back; bend the grey feet outward. Each stands as tall as its figure.',
    ru: 'Согните посередине и склейте половинки; серые опоры отогните наружу. Высота каждой равна росту фигурки.',
  },
});
