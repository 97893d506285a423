import { catalogue } from './phrase';

/** Words that any panel or dialog may need. */
export const commonText = catalogue({
  ok: { en: 'OK', ru: 'ОК' },
  cancel: { en: 'Cancel', ru: 'Отмена' },
  close: { en: 'Close', ru: 'Закрыть' },
  done: { en: 'Done', ru: 'Готово' },
  add: { en: 'Add', ru: 'Добавить' },
  remove: { en: 'Delete', ru: 'Удалить' },
  name: { en: 'Name', ru: 'Название' },
  search: { en: 'Search', ru: 'Поиск' },
  nothingFound: { en: 'Nothing found', ru: 'Ничего не найдено' },
  none: { en: 'None', ru: 'Нет' },
  yes: { en: 'Yes', ru: 'Да' },
  no: { en: 'No', ru: 'Нет' },
  cm: { en: 'cm', ru: 'см' },
  untitled: { en: 'Untitled', ru: 'Без названия' },
});

export const fieldText = catalogue({
  mixed: { en: 'Mixed', ru: 'Разные' },
  notNumber: { en: 'Type a number, such as 7.5', ru: 'Введите число, например 7,5' },
  notWhole: { en: 'Type a whole number', ru: 'Введите целое число' },
  tooSmall: { en: 'At least {limit, number, exact}', ru: 'Не меньше {limit, number, exact}' },
  tooLarge: { en: 'At most {limit, number, exact}', ru: 'Не больше {limit, number, exact}' },
  aboutRule: { en: 'Read the rule', ru: 'Открыть правило' },
  caveats: { en: 'Leans on our reading', ru: 'Учтена наша трактовка' },
});
