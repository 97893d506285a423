import { catalogue } from './phrase';

export const unitKindText = catalogue({
  dragon: { en: 'Dragon', ru: 'Дракон' },
  warrior: { en: 'Warrior', ru: 'Воин' },
  gun: { en: 'Gun', ru: 'Орудие' },
  machine: { en: 'War machine', ru: 'Боевая машина' },
  infantry: { en: 'Infantry', ru: 'Пехота' },
  tracked: { en: 'Tracked vehicle', ru: 'Гусеничная техника' },
  wheeled: { en: 'Wheeled vehicle', ru: 'Колёсная техника' },
  walker: { en: 'Walker', ru: 'Шагоход' },
  aircraft: { en: 'Aircraft', ru: 'Самолёт' },
});

export const terrainKindText = catalogue({
  wall: { en: 'Wall', ru: 'Стена' },
  block: { en: 'Block', ru: 'Блок' },
  balcony: { en: 'Balcony', ru: 'Балкон' },
  ladder: { en: 'Ladder', ru: 'Лестница' },
});

export const flightText = catalogue({
  ground: { en: 'On the ground', ru: 'На земле' },
  low: { en: 'Low flight', ru: 'Низкий полёт' },
  high: { en: 'High flight', ru: 'Высокий полёт' },
  flying: { en: 'Flying', ru: 'В полёте' },
  hovering: { en: 'Hovering', ru: 'Зависание' },
});

export const stanceText = catalogue({
  standing: { en: 'Standing', ru: 'Стоя' },
  crouched: { en: 'Crouched', ru: 'Сидя' },
  prone: { en: 'Prone', ru: 'Лёжа' },
});

export const basisText = catalogue({
  book: { en: 'By the book', ru: 'По правилам' },
  reading: { en: 'Our reading', ru: 'Трактовка' },
  house: { en: 'House rule', ru: 'Домашнее правило' },
});

export const statText = catalogue({
  move: { en: 'Move', ru: 'Движение' },
  combat: { en: 'Combat', ru: 'Боеспособность' },
  accuracy: { en: 'Accuracy', ru: 'Точность' },
  attacks: { en: 'Attacks', ru: 'Атака' },
  defence: { en: 'Defence', ru: 'Защита' },
  health: { en: 'Health', ru: 'Здоровье' },
  structure: { en: 'Structure', ru: 'Прочность' },
  strength: { en: 'Strength', ru: 'Сила' },
  range: { en: 'Range', ru: 'Дальность' },
  shots: { en: 'Shots', ru: 'Выстрелы' },
  piercing: { en: 'Piercing', ru: 'Бронебойность' },
  damage: { en: 'Damage', ru: 'Урон' },
});

export const shortStatText = catalogue({
  move: { en: 'Mv', ru: 'Дв' },
  combat: { en: 'Cb', ru: 'Бс' },
  accuracy: { en: 'Acc', ru: 'Тч' },
  attacks: { en: 'A', ru: 'А' },
  defence: { en: 'Def', ru: 'З' },
  front: { en: 'DF', ru: 'ЗЛ' },
  side: { en: 'DS', ru: 'ЗБ' },
  rear: { en: 'DR', ru: 'ЗТ' },
  health: { en: 'Hp', ru: 'Зд' },
  structure: { en: 'Str', ru: 'Пр' },
});

/** Amounts with their units; each takes `n`. */
export const amountText = catalogue({
  cm: { en: '{n, number, cm} cm', ru: '{n, number, cm} см' },
  steps: {
    en: '{n, plural, one {# step} other {# steps}}',
    ru: '{n, plural, one {# шаг} few {# шага} many {# шагов} other {# шага}}',
  },
  turns: {
    en: '{n, plural, one {# turn} other {# turns}}',
    ru: '{n, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}',
  },
});
