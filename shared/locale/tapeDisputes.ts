import { catalogue } from './phrase';

export const tapeKindText = catalogue({
  shot: { en: 'Shot', ru: 'Выстрел' },
  melee: { en: 'Melee', ru: 'Рукопашная' },
  power: { en: 'Fire and roar', ru: 'Огонь и рёв' },
  flight: { en: 'Flight', ru: 'Полёт' },
  takeoff: { en: 'Take-off', ru: 'Взлёт' },
  climb: { en: 'Climb', ru: 'Препятствие' },
  tray: { en: 'Dice', ru: 'Кубики' },
});

export const tapeFormText = catalogue({
  kinds: { en: 'What is in dispute', ru: 'О чём спор' },
  stock: { en: '{name} (stock)', ru: '{name} (стандартный)' },
  estimate: {
    en: 'These sizes and stats are estimates. A scenario’s own army lists come first here.',
    ru: 'Эти размеры и параметры приблизительные. Армлисты открытого сценария идут здесь первыми.',
  },
  distance: { en: 'Distance on the tape', ru: 'Расстояние по рулетке' },
  ifItMatters: { en: 'Only if it matters', ru: 'Только если это важно' },
  arc: { en: 'Where it strikes', ru: 'Куда попадает' },
  stance: { en: 'The shooter is', ru: 'Положение стрелка' },
  cover: { en: 'In cover', ru: 'В укрытии' },
  askShot: {
    en: 'Measure between the nearest points of the two figures.',
    ru: 'Измерьте расстояние между ближайшими точками фигурок.',
  },
  roll: { en: 'Roll {face}', ru: 'Бросайте на {face}' },
  miss: { en: 'A miss', ru: 'Промах' },
  harmless: { en: 'No effect', ru: 'Без урона' },
  destroyed: { en: 'Destroyed', ru: 'Уничтожен' },
  one: { en: 'One fighter', ru: 'Один боец' },
  other: { en: 'The other', ru: 'Другой боец' },
  atOnce: { en: 'Both strike at once.', ru: 'Оба бьют одновременно.' },
  power: { en: 'Its attack', ru: 'Его атака' },
  alreadyWounded: { en: 'Wounded already', ru: 'Уже ранен' },
  dragon: { en: 'Dragon', ru: 'Дракон' },
  from: { en: 'Starts', ru: 'В начале' },
  to: { en: 'Ends', ru: 'В конце' },
  viaHigh: { en: 'Goes up to high flight on the way', ru: 'По пути поднимается в высокий полёт' },
  askFlight: { en: 'Measure the whole path, along the table.', ru: 'Измерьте весь путь по столу.' },
  fromAxis: { en: 'From its axis to the obstacle', ru: 'От его оси до препятствия' },
  obstacleHeight: { en: 'The obstacle’s height', ru: 'Высота препятствия' },
  aboveFeet: { en: 'Above the level that the figure stands on.', ru: 'От уровня, на котором стоит фигурка.' },
  askTakeoff: {
    en: 'Measure from the middle of the base to the nearest obstacle, and that obstacle’s height.',
    ru: 'Измерьте расстояние от центра основания до ближайшего препятствия и его высоту.',
  },
  narrowLedge: { en: 'On a narrow ledge with an open edge', ru: 'На тесном уступе с открытым краем' },
  overhead: { en: 'Something is over its base', ru: 'Над основанием что-то нависает' },
  tallest: { en: 'The tallest obstacle on the way', ru: 'Самое высокое препятствие на пути' },
  helped: { en: 'A comrade helps', ru: 'Помогает товарищ' },
  askClimb: { en: 'Measure how high the obstacle rises.', ru: 'Измерьте высоту препятствия.' },
  sketch: { en: 'The figure and the obstacle from the side, to scale', ru: 'Фигурка и препятствие сбоку, в масштабе' },
});

export const facesText = catalogue({
  roll: { en: 'Roll here', ru: 'Бросить здесь' },
  again: { en: 'Roll again', ru: 'Бросить заново' },
});
