import { catalogue } from './phrase';

export const seatPhotoText = catalogue({
  open: { en: 'Taken at an angle? Straighten it…', ru: 'Снято под углом? Выпрямить…' },
  title: { en: 'A photo from a player’s seat', ru: 'Фото с места игрока' },
  intro: {
    en: 'Click the table’s four corners, going round from the one that is at the top left of the map. Drag a point to adjust it.',
    ru: 'Щёлкните по четырём углам стола по кругу, начиная с того, что на схеме слева вверху. Точку можно поправить, потянув за неё.',
  },
  fits: {
    en: 'The table is {width, number, cm} × {depth, number, cm} cm, and its top edge runs from 1 to 2. The drawn grid should lie flat on it.',
    ru: 'Стол — {width, number, cm} × {depth, number, cm} см, его верхний край — между точками 1 и 2. Сетка должна ровно лечь на стол.',
  },
  turn: { en: 'Start from the next corner', ru: 'Начать со следующего угла' },
  lean: {
    en: 'Only the table’s surface comes out true. Anything tall leans away from the camera, so go by its base.',
    ru: 'Точно выходит только поверхность стола. Всё высокое заваливается от камеры, поэтому смотрите на основания.',
  },
  inPlay: { en: 'Match a photo of the table…', ru: 'Сверить с фото стола…' },
  match: {
    en: 'Drag the figures to match. The photo is not saved.',
    ru: 'Расставьте фигурки по фото. Оно не сохраняется.',
  },
  matchOnScreen: {
    en: 'Alt-drag the figures to match. The photo is not saved.',
    ru: 'Расставьте фигурки по фото, держа Alt. Оно не сохраняется.',
  },
});

export const cornersFaultText = catalogue({
  together: {
    en: 'These points make no table: two of them are in the same place. Put one on each corner.',
    ru: 'Стол не получается: две точки стоят в одном месте. Поставьте по одной на каждый угол.',
  },
  inLine: {
    en: 'These points make no table: three of them are on one line. Put one on each corner, or take the photo from higher up.',
    ru: 'Стол не получается: три точки лежат на одной прямой. Поставьте по одной на каждый угол или снимите стол с большей высоты.',
  },
  crossed: {
    en: 'These points make no table: its edges cross. Click the corners in order round the table.',
    ru: 'Стол не получается: его края пересекаются. Отмечайте углы по порядку, обходя стол.',
  },
  dented: {
    en: 'These points make no table: one of them lies inside the other three. Move it out to its corner.',
    ru: 'Стол не получается: одна точка лежит внутри трёх других. Перенесите её на угол стола.',
  },
});
