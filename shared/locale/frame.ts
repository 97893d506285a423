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
  tools: { en: 'Tools', ru: 'Инструменты' },
  gridStep: { en: 'Snap step', ru: 'Шаг привязки' },
  panels: { en: 'Panels', ru: 'Панели' },
  commands: { en: 'Find a command…', ru: 'Найти команду…' },
  commandsTitle: { en: 'Commands', ru: 'Команды' },
  shortcuts: { en: 'Keyboard shortcuts', ru: 'Горячие клавиши' },
  onMap: { en: 'On the map', ru: 'На карте' },
  anyLayout: {
    en: 'Shortcuts work on any keyboard layout.',
    ru: 'Клавиши работают в любой раскладке: переключать её не нужно.',
  },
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

/** What the pointer and the keys do on the map, beside the commands' own shortcuts. */
export const gestureText = [
  { what: { en: 'Move the view', ru: 'Сдвинуть вид' }, keys: { en: 'Space + drag', ru: 'Пробел + мышь' } },
  {
    what: { en: 'Add to the selection', ru: 'Добавить к выделению' },
    keys: { en: 'Shift + click', ru: 'Shift + щелчок' },
  },
  { what: { en: 'Nudge the selection', ru: 'Сдвинуть выделенное' }, keys: { en: '← ↑ → ↓', ru: '← ↑ → ↓' } },
  { what: { en: 'Nudge by 5 cm', ru: 'Сдвинуть на 5 см' }, keys: { en: 'Shift + arrows', ru: 'Shift + стрелки' } },
  { what: { en: 'Nudge by 1 mm', ru: 'Сдвинуть на 1 мм' }, keys: { en: 'Alt + arrows', ru: 'Alt + стрелки' } },
  { what: { en: 'Aim a drawing tool', ru: 'Навести инструмент' }, keys: { en: '← ↑ → ↓', ru: '← ↑ → ↓' } },
  { what: { en: 'Place a point', ru: 'Поставить точку' }, keys: { en: 'Enter', ru: 'Enter' } },
  { what: { en: 'Cancel a gesture', ru: 'Прервать действие' }, keys: { en: 'Esc', ru: 'Esc' } },
];

export const startText = catalogue({
  tagline: {
    en: 'Battle maps, printed sheets and a referee for Битвы Fantasy and Robogear.',
    ru: 'Карты сражений, листы для печати и судья для «Битв Fantasy» и Robogear.',
  },
  create: { en: 'New table', ru: 'Новый стол' },
  open: { en: 'Open a file…', ru: 'Открыть файл…' },
  play: { en: 'Play a scenario', ru: 'Сыграть по сценарию' },
  referee: { en: 'Settle a dispute', ru: 'Решить спор' },
  resume: { en: 'Back to “{title}”', ru: 'Вернуться: «{title}»' },
  samples: { en: 'Start from a sample', ru: 'Начните с примера' },
  recent: { en: 'Recent files', ru: 'Недавние файлы' },
  noRecent: {
    en: 'What you open or save will be listed here.',
    ru: 'Здесь появятся файлы, которые вы откроете или сохраните.',
  },
  size: { en: '{width, number, cm} × {depth, number, cm} cm', ru: '{width, number, cm} × {depth, number, cm} см' },
});
