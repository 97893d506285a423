import { catalogue } from './phrase';

export const modeText = catalogue({
  start: { en: 'Start screen', ru: 'Начальный экран' },
  design: { en: 'Design', ru: 'Редактор' },
  play: { en: 'Play', ru: 'Игра' },
  print: { en: 'Print', ru: 'Печать' },
});

export const menuText = catalogue({
  file: { en: 'File', ru: 'Файл' },
  edit: { en: 'Edit', ru: 'Правка' },
  arrange: { en: 'Arrange', ru: 'Объекты' },
  tools: { en: 'Tools', ru: 'Инструменты' },
  game: { en: 'Game', ru: 'Партия' },
  view: { en: 'View', ru: 'Вид' },
  help: { en: 'Help', ru: 'Справка' },
});

export const frameText = catalogue({
  modes: { en: 'Modes', ru: 'Режимы' },
  unsaved: { en: 'Not saved', ru: 'Не сохранено' },
  language: { en: 'Language', ru: 'Язык' },
  systemLanguage: { en: 'As in the system', ru: 'Как в системе' },
  theme: { en: 'Theme', ru: 'Тема' },
  appearance: { en: 'Language and theme', ru: 'Язык и тема' },
  panels: { en: 'Panels', ru: 'Панели' },
  commands: { en: 'Find a command…', ru: 'Найти команду…' },
  commandsTitle: { en: 'Commands', ru: 'Команды' },
  shortcuts: { en: 'Keyboard shortcuts', ru: 'Горячие клавиши' },
  failed: { en: '“{action}” failed: {cause}', ru: 'Не удалось выполнить «{action}»: {cause}' },
});

export const themeText = catalogue({
  system: { en: 'As in the system', ru: 'Как в системе' },
  light: { en: 'Light', ru: 'Светлая' },
  dark: { en: 'Dark', ru: 'Тёмная' },
});

/** Each language's name for itself, so that it can be found from any other. */
export const languageText = catalogue({
  en: { en: 'English', ru: 'English' },
  ru: { en: 'Русский', ru: 'Русский' },
});
