import { catalogue } from './phrase';

export const vttText = catalogue({
  notMap: {
    en: 'This is not a Universal VTT map: such a file has "resolution" with a "map_size".',
    ru: 'Это не карта Universal VTT: в таком файле есть "resolution" с полем "map_size".',
  },
  noPicture: { en: 'The map has no picture.', ru: 'В карте нет изображения.' },
  pictureNotHeld: {
    en: 'The map names a picture that it does not hold as PNG, JPEG or WebP. Parapet follows no paths: only the walls come in.',
    ru: 'Карта ссылается на изображение, но не содержит его в виде PNG, JPEG или WebP. По путям Parapet не переходит: загружены только стены.',
  },
  noWalls: { en: 'The map has no walls.', ru: 'В карте нет стен.' },
  clipped: {
    en: 'Outside the picture, and clipped to it: {beyond}.',
    ru: 'Выходит за край изображения и обрезано: {beyond}.',
  },
  kept: {
    en: 'Outside the picture, and kept off the table: {beyond}.',
    ru: 'Выходит за край изображения и оставлено за столом: {beyond}.',
  },
  segments: {
    en: '{n, plural, one {# wall segment} other {# wall segments}}',
    ru: '{n, plural, one {# отрезок} few {# отрезка} many {# отрезков} other {# отрезка}} стен',
  },
  doors: {
    en: '{n, plural, one {# door} other {# doors}}',
    ru: '{n, plural, one {# дверь} few {# двери} many {# дверей} other {# двери}}',
  },
  noLength: {
    en: '{n, plural, one {# segment has no length and is} other {# segments have no length and are}} left out.',
    ru: '{n, plural, one {# отрезок нулевой длины пропущен} few {# отрезка нулевой длины пропущены} many {# отрезков нулевой длины пропущены} other {# отрезка нулевой длины пропущены}}.',
  },
  summary: {
    en: 'Table {width, number, cm} × {depth, number, cm} cm. Walls: {walls}. Blocks: {blocks}. Closed doors: {doors}. Gateways: {gateways}.',
    ru: 'Стол {width, number, cm} × {depth, number, cm} см. Стен: {walls}. Блоков: {blocks}. Закрытых дверей: {doors}. Проёмов: {gateways}.',
  },
  tableTooLarge: {
    en: 'At this scale the table would be {width, number, cm} × {depth, number, cm} cm; the limit is {limit} cm a side. Give fewer cm per square.',
    ru: 'При таком масштабе стол будет {width, number, cm} × {depth, number, cm} см, а предел — {limit} см по стороне. Уменьшите размер клетки.',
  },
  windows: { en: 'Windows: {n}.', ru: 'Окон: {n}.' },
  window: { en: 'Window', ru: 'Окно' },
  door: { en: 'Door', ru: 'Дверь' },
  gateway: { en: 'Gateway', ru: 'Проём' },
});
