import { catalogue } from '../phrase';

export const moveText = {
  spent: catalogue({
    'manoeuvre.steps': {
      en: 'The walk is legal: {spent} of {allowance, plural, one {# step} other {# steps}}.',
      ru: 'Пройти можно: {spent, plural, one {# шаг} few {# шага} many {# шагов} other {# шага}} из {allowance}.',
    },
    'flight.steps': {
      en: 'The flight is legal: {spent} of {allowance, plural, one {# step} other {# steps}}.',
      ru: 'Полёт возможен: {spent, plural, one {# шаг} few {# шага} many {# шагов} other {# шага}} из {allowance}.',
    },
    'move.points': {
      en: 'The move is legal: {spent, number, exact} of {allowance, plural, one {# point} other {# points}}.',
      ru: 'Ход возможен: потрачено пунктов движения — {spent, number, exact} из {allowance, number, exact}.',
    },
  }),
  overspent: catalogue({
    'manoeuvre.steps': {
      en: 'Too far: the walk takes {spent, plural, one {# step} other {# steps}} and the die gives {allowance}, {over, number, cm} cm short.',
      ru: 'Слишком далеко: нужно {spent, plural, one {# шаг} few {# шага} many {# шагов} other {# шага}}, а кубик даёт {allowance}; не хватает {over, number, cm} см.',
    },
    'flight.steps': {
      en: 'Too far: the flight takes {spent, plural, one {# step} other {# steps}} of {allowance}, {over, number, cm} cm short.',
      ru: 'Слишком далеко: на полёт нужно {spent, plural, one {# шаг} few {# шага} many {# шагов} other {# шага}} из {allowance}; не хватает {over, number, cm} см.',
    },
    'move.points': {
      en: 'Too far: the move costs {spent, number, exact} points and the allowance is {allowance, number, exact}, {over, number, exact} short.',
      ru: 'Слишком далеко: нужно пунктов движения — {spent, number, exact}, а есть {allowance, number, exact}; не хватает {over, number, exact}.',
    },
  }),
  ...catalogue({
    leaveMarker: {
      en: '{spent} The figure does not fit below, so leave a marker.',
      ru: '{spent} Фигурка внизу не помещается — оставьте маркер.',
    },
    offTable: {
      en: 'The base would go {over, number, cm} cm off the table.',
      ru: 'Подставка выйдет за край стола на {over, number, cm} см.',
    },
    unitInTheWay: { en: 'Cannot pass through {name}.', ru: 'Пройти нельзя: на пути стоит «{name}».' },
    tooHigh: {
      en: 'Cannot cross {name}: the rise is {height, number, exact} cm, and the most it can climb is {limit, number, exact} cm.',
      ru: 'Препятствие «{name}» не преодолеть: подъём {height, number, exact} см при пределе {limit, number, exact} см.',
    },
    tooDeep: {
      en: 'Cannot get down: the drop is {height, number, exact} cm, and the most it can take is {limit, number, exact} cm.',
      ru: 'Спуститься нельзя: обрыв {height, number, exact} см при пределе {limit, number, exact} см.',
    },
    ladderForMen: { en: 'Only warriors and infantry use ladders.', ru: 'Лестницами пользуются только воины и пехота.' },
    ladderTooFar: {
      en: 'His base is {gap, number, cm} cm short of the end of {name}.',
      ru: 'Подставке не хватает {gap, number, cm} см до конца лестницы «{name}».',
    },
    ladderOnOtherFloor: {
      en: '{name} has no end here at his height, {height, number, cm} cm.',
      ru: 'На его высоте, {height, number, cm} см, у лестницы «{name}» здесь нет конца.',
    },
    ladderLeadsNowhere: {
      en: 'There is no place to stand at the other end of {name}.',
      ru: 'У другого конца лестницы «{name}» негде встать.',
    },
    immobile: {
      en: 'No rule for moving a gun or a war machine survives: the umpire moves it.',
      ru: 'Правила движения орудий и боевых машин не сохранились: их передвигает ведущий.',
    },
    noDie: {
      en: 'Roll the die first: it is rolled even for a flight.',
      ru: 'Сначала бросьте кубик: его бросают даже для полёта.',
    },
    walkOrFly: {
      en: 'A dragon walks or flies in a turn, never both.',
      ru: 'За один ход дракон либо идёт, либо летит, но не то и другое сразу.',
    },
    overhead: {
      en: 'Cannot climb to high flight: {name} is overhead, at {height, number, cm} cm.',
      ru: 'В высокий полёт не подняться: сверху нависает «{name}» на высоте {height, number, cm} см.',
    },
    ceiling: {
      en: 'Low flight does not clear {name}: its top is at {top, number, exact} cm and the ceiling at {ceiling, number, exact} cm.',
      ru: 'В низком полёте препятствие «{name}» не перелететь: его высота {top, number, exact} см, а потолок — {ceiling, number, exact} см.',
    },
    ceilingByTape: {
      en: 'Low flight does not clear it: its top is at {top, number, exact} cm and the ceiling at {ceiling, number, exact} cm.',
      ru: 'В низком полёте препятствие не перелететь: его высота {top, number, exact} см, а потолок — {ceiling, number, exact} см.',
    },
    ranLastTurn: {
      en: 'He ran last turn, and cannot run two turns in a row.',
      ru: 'Он бежал в прошлый ход, а два хода подряд бежать нельзя.',
    },
    runsStanding: { en: 'He must be standing to run.', ru: 'Бежать можно только стоя.' },
    fighting: {
      en: 'He is fighting {name}, and must break off first.',
      ru: 'Он в рукопашной с противником «{name}» и сначала должен выйти из боя.',
    },
    risesFirst: { en: 'He may get up only before he moves.', ru: 'Подняться можно только до начала движения.' },
    tooLateToGetDown: {
      en: 'Too late to get down: he has spent {spent, number, exact} points, and may have spent {half, number, exact} at most.',
      ru: 'Сесть или лечь уже нельзя: потрачено пунктов — {spent, number, exact}, а можно не больше {half, number, exact}.',
    },
    needsHelp: {
      en: 'He needs a comrade for {name}: the rise is {height, number, exact} cm, and alone he climbs {limit, number, exact} cm.',
      ru: 'На препятствие «{name}» нужен товарищ: подъём {height, number, exact} см, а в одиночку — не выше {limit, number, exact} см.',
    },
    noComrade: {
      en: '{name} cannot help: it takes another infantryman of his side.',
      ru: '«{name}» помочь не может: нужен другой пехотинец той же стороны.',
    },
    comradeTooFar: {
      en: '{name} is {gap, number, cm} cm away, and must be within {near, number, cm} cm to help.',
      ru: '«{name}» стоит в {gap, number, cm} см, а помочь можно не дальше чем с {near, number, cm} см.',
    },
    engages: {
      en: 'The move ends after {distance, number, cm} cm, in melee with {name}.',
      ru: 'Через {distance, number, cm} см движение заканчивается: рукопашная с противником «{name}».',
    },
    sideways: {
      en: 'Tracks and wheels go only forward or back: this leg is {aside, number, cm} cm to the side. Turn first.',
      ru: 'Гусеницы и колёса идут только вперёд или назад, а здесь {aside, number, cm} см вбок. Сначала поверните.',
    },
    straightAhead: {
      en: 'In flight an aircraft goes only straight ahead. Turn first, or hover.',
      ru: 'В полёте самолёт движется только прямо вперёд. Сначала поверните или зависните.',
    },
    turnTooSharp: {
      en: 'An aircraft turns up to 90° at a time, and this is {degrees, number, exact}°.',
      ru: 'Самолёт поворачивает не больше чем на 90° за раз, а здесь {degrees, number, exact}°.',
    },
    turnsAddUp: {
      en: 'These turns add up to {degrees, number, exact}°, over 90°: fly {short, number, cm} cm further before turning again.',
      ru: 'Повороты складываются в {degrees, number, exact}° — больше 90°: до следующего нужно пролететь ещё {short, number, cm} см.',
    },
    landed: {
      en: 'A landed aircraft can neither move nor turn.',
      ru: 'Севший самолёт не может ни двигаться, ни поворачивать.',
    },
    hoverOnce: {
      en: 'An aircraft cannot both start and stop hovering in one turn.',
      ru: 'За один ход нельзя и начать зависание, и закончить его.',
    },
    landOnce: {
      en: 'An aircraft cannot both land and take off in one turn.',
      ru: 'За один ход самолёт не может и сесть, и взлететь.',
    },
  }),
};

/** A climb ruled on from the tape; each takes the `height` and the `limit` that it was held against. */
export const climbText = catalogue({
  free: {
    en: 'Crosses it for free: {height, number, exact} cm is within {limit, number, exact} cm.',
    ru: 'Преодолевает без затрат: {height, number, exact} см — не выше {limit, number, exact} см.',
  },
  climb: {
    en: 'Climbs it for half his points: {height, number, exact} cm is within {limit, number, exact} cm.',
    ru: 'Перелезает за половину пунктов движения: {height, number, exact} см — не выше {limit, number, exact} см.',
  },
  help: {
    en: 'Climbs it with a comrade, each paying half his points: {height, number, exact} cm is within {limit, number, exact} cm.',
    ru: 'Перелезает с товарищем, оба тратят по половине пунктов: {height, number, exact} см — не выше {limit, number, exact} см.',
  },
  noHelp: {
    en: 'Not alone: {height, number, exact} cm is over {limit, number, exact} cm, so he needs a comrade.',
    ru: 'В одиночку нельзя: {height, number, exact} см выше {limit, number, exact} см, нужен товарищ.',
  },
  tooHigh: {
    en: 'Cannot cross it: {height, number, exact} cm is over {limit, number, exact} cm.',
    ru: 'Не преодолеть: {height, number, exact} см выше предела в {limit, number, exact} см.',
  },
});
