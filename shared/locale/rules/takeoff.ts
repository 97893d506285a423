import { catalogue } from '../phrase';

export const takeoffText = catalogue({
  partMeets: {
    en: '{which, select, wings {the wings meet} tail {the tail meets} head {the head meets} body {the body meets} named {the part “{part}” meets} other {the figure meets}}',
    ru: '{which, select, wings {крылья задевают} tail {хвост задевает} head {голова задевает} body {туловище задевает} named {часть «{part}» задевает} other {фигурка задевает}}',
  },
  named: { en: '{name}', ru: 'препятствие «{name}»' },
  theObstacle: { en: 'the obstacle', ru: 'препятствие' },
  brushes: {
    en: 'Cannot take off: {meets} {obstacle}, {short, select, 0 {just brushing it} other {{short, number, cm} cm short}}.',
    ru: 'Взлететь нельзя: {meets} {obstacle}, {short, select, 0 {едва касаясь} other {не хватает {short, number, cm} см}}.',
  },
  overhead: {
    en: 'Cannot take off: {name} is overhead, at {height, number, cm} cm.',
    ru: 'Взлететь нельзя: над подставкой нависает «{name}» на высоте {height, number, cm} см.',
  },
  overheadByTape: {
    en: 'Cannot take off: something is above the base.',
    ru: 'Взлететь нельзя: над подставкой что-то нависает.',
  },
  clear: {
    en: 'Can take off: the figure turns clear of {name} by {spare, number, cm} cm.',
    ru: 'Взлететь можно: при повороте до препятствия «{name}» остаётся {spare, number, cm} см.',
  },
  clearByTape: {
    en: 'Can take off: at that height the figure reaches {reach, number, cm} cm, which leaves {spare, number, cm} cm.',
    ru: 'Взлететь можно: на этой высоте фигурка достаёт на {reach, number, cm} см, запас {spare, number, cm} см.',
  },
  nothingNear: {
    en: 'Can take off: no obstacle is at the figure’s heights.',
    ru: 'Взлететь можно: на высоте фигурки нет препятствий.',
  },
  ledge: {
    en: 'Can take off by the ledge rule: too narrow to turn, so it pushes off from the edge, {walk, number, cm} cm away.',
    ru: 'Взлететь можно по правилу уступа: повернуться негде, и дракон отталкивается от края в {walk, number, cm} см.',
  },
  ledgeByTape: {
    en: 'Can take off by the ledge rule: too narrow to turn, so it pushes off from the edge.',
    ru: 'Взлететь можно по правилу уступа: повернуться негде, и дракон отталкивается от края.',
  },
  notWaived: { en: '{refusal} {why}', ru: '{refusal} {why}' },
  ledgeHasRoom: {
    en: 'The ledge is not narrow: there is room {walk, number, cm} cm away.',
    ru: 'Уступ не узкий: в {walk, number, cm} см есть место для взлёта.',
  },
  ledgeHasNoEdge: {
    en: 'The ledge has no open edge to push off from.',
    ru: 'У уступа нет открытого края, чтобы оттолкнуться.',
  },
  spotHere: { en: 'It can take off right here.', ru: 'Взлететь можно прямо отсюда.' },
  spot: {
    en: 'The nearest spot to take off is a walk of {walk, number, cm} cm: {die, select, 1 {any roll} 6 {a 6} other {a {die} or more}} gets there.',
    ru: 'До ближайшего места для взлёта {walk, number, cm} см пешком: {die, select, 1 {хватит любого броска} 6 {нужно выбросить 6} other {нужно выбросить {die} или больше}}.',
  },
  spotFar: {
    en: 'The nearest spot to take off is a walk of {walk, number, cm} cm, more than one turn.',
    ru: 'До ближайшего места для взлёта {walk, number, cm} см пешком — больше одного хода.',
  },
  onlyByLedge: {
    en: 'It needs no walk: the ledge rule lets it take off here. No spot that it can walk to has room for a full turn.',
    ru: 'Идти никуда не нужно: отсюда можно взлететь по правилу уступа. До места, где пройдёт полный поворот, пешком не дойти.',
  },
  noSpot: {
    en: 'No spot that it can walk to passes the take-off checks.',
    ru: 'Пешком не дойти ни до одного места, где пройдёт проверка на взлёт.',
  },
});
