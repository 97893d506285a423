import { catalogue } from './phrase';

export const diskText = catalogue({
  cannotRead: { en: 'Cannot read “{name}”: {cause}.', ru: 'Не удалось прочитать «{name}»: {cause}.' },
  cannotOpen: { en: 'Cannot open “{name}”:', ru: 'Не удалось открыть «{name}»:' },
  cannotWrite: { en: 'Cannot save “{name}”: {cause}.', ru: 'Не удалось сохранить «{name}»: {cause}.' },
  full: { en: 'the disk is full', ru: 'на диске нет места' },
  readOnly: { en: 'the file or its folder is read-only', ru: 'файл или папка доступны только для чтения' },
  forbidden: { en: 'you have no permission to read it', ru: 'нет прав на чтение' },
  noFile: { en: 'there is no such file', ru: 'такого файла нет' },
  noFolder: { en: 'its folder does not exist', ru: 'такой папки нет' },
  folder: { en: 'it is a folder, not a file', ru: 'это папка, а не файл' },
  special: { en: 'it is not an ordinary file', ru: 'это не обычный файл' },
  busy: { en: 'another program is using it', ru: 'файл занят другой программой' },
  longName: { en: 'its name is too long', ru: 'имя слишком длинное' },
  tooLarge: { en: 'it is larger than the limit of {limit} MB', ru: 'размер больше предела в {limit} МБ' },
  other: { en: 'the system reports {detail}', ru: 'система сообщает: {detail}' },
});
