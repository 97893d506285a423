import { catalogue } from './phrase';

export const rulesPanelText = catalogue({
  tab: { en: 'Rules', ru: 'Правила' },
  fantasy: { en: 'Битвы Fantasy', ru: 'Битвы Fantasy' },
  robogear: { en: 'Robogear', ru: 'Robogear' },
  both: { en: 'Both games', ru: 'Для обеих игр' },
  intro: {
    en: 'Your club’s options. They are saved with the scenario.',
    ru: 'Настройки вашего клуба. Они сохраняются в сценарии.',
  },
  standIn: { en: 'Stand-in', ru: 'Замена' },
  own: { en: 'Your club’s', ru: 'Клубная' },
  restore: { en: 'Restore the default', ru: 'Вернуть по умолчанию' },
  restoreNamed: { en: 'Restore the default: {name}', ru: 'Вернуть по умолчанию: {name}' },
  editTable: { en: 'Edit the table…', ru: 'Изменить таблицу…' },
  editTypes: { en: 'Edit the types…', ru: 'Изменить типы…' },
  weaponTypes: { en: 'Weapon types', ru: 'Типы оружия' },
  typesLost: {
    en: 'The book’s table of shots after moving is lost. The three stock types are our stand-in.',
    ru: 'Таблица выстрелов после движения в правилах утрачена. Три стандартных типа — наша замена.',
  },
  addType: { en: 'Add a type', ru: 'Добавить тип' },
  newType: { en: 'New type', ru: 'Новый тип' },
  typeInUse: {
    en: 'This type cannot be deleted while it is used by: {weapons}.',
    ru: 'Тип нельзя удалить, пока он используется: {weapons}.',
  },
  ofType: { en: '{type}: {what}', ru: '{type}: {what}' },
  atMost: { en: 'at most {n}', ru: 'не больше {n}' },
  noShots: { en: 'none', ru: 'нет' },
});

export const woundTableText = catalogue({
  lost: {
    en: 'The book’s numbers are lost. These apply until you type or paste your own.',
    ru: 'Числа из правил утрачены. Эти действуют, пока вы не введёте или не вставите свои.',
  },
  howTo: {
    en: 'The least roll that penetrates, or a dash. Paste cells from a spreadsheet anywhere in the table; with their headings, they replace it whole.',
    ru: 'Наименьший бросок для пробивания или прочерк. Ячейки из электронной таблицы можно вставить в любое место; вместе с заголовками они заменят таблицу целиком.',
  },
  cell: { en: 'Strength {strength} against Defence {defence}', ru: 'Сила {strength} против Защиты {defence}' },
  rows: { en: 'Strength up to', ru: 'Сила до' },
  columns: { en: 'Defence up to', ru: 'Защита до' },
  copy: { en: 'Copy', ru: 'Копировать' },
  copied: { en: 'Copied. Paste it into a spreadsheet.', ru: 'Скопировано. Можно вставлять в электронную таблицу.' },
  pasted: { en: 'Pasted {rows} × {columns} cells.', ru: 'Вставлено ячеек: {rows} × {columns}.' },
  empty: { en: 'There are no cells to paste.', ru: 'Вставлять нечего: ячеек нет.' },
  tooLarge: {
    en: 'Nothing was pasted: the table may have up to {limit} rows and columns.',
    ru: 'Ничего не вставлено: в таблице может быть до {limit} строк и столбцов.',
  },
  badCell: {
    en: 'Nothing was pasted: “{cell}” in row {row}, column {column} is neither a whole number nor a dash.',
    ru: 'Ничего не вставлено: «{cell}» в строке {row}, столбце {column} — не целое число и не прочерк.',
  },
  emptyCell: {
    en: 'Nothing was pasted: row {row}, column {column} is empty. Put a number or a dash there.',
    ru: 'Ничего не вставлено: ячейка в строке {row}, столбце {column} пуста. Впишите число или прочерк.',
  },
  badEntry: { en: '“{cell}” is neither a whole number nor a dash.', ru: '«{cell}» — не целое число и не прочерк.' },
});
