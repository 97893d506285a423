import { catalogue } from '../phrase';

export const pageText = catalogue({
  untitled: { en: 'Untitled scenario', ru: 'Сценарий без названия' },
  folio: { en: '{date} · page {page} of {pages}', ru: '{date} · стр. {page} из {pages}' },
  blank: { en: 'Blank page', ru: 'Пустая страница' },
  whyBlank: {
    en: 'This page is blank so that the next sheet starts on a new leaf when printed on both sides.',
    ru: 'Эта страница пуста, чтобы при двусторонней печати следующий лист начинался на отдельной бумаге.',
  },
  printAtFullSize: { en: 'Print at 100%, not “fit to page”', ru: 'Печатайте в масштабе 100%, без подгонки' },
  calibration: { en: 'This line must measure {cm} cm', ru: 'Длина этой линии должна быть {cm} см' },
  pages: {
    en: '{n, plural, one {# page} other {# pages}}',
    ru: '{n, plural, one {# страница} few {# страницы} many {# страниц} other {# страницы}}',
  },
});

export const sheetFaultText = catalogue({
  unknownSide: {
    en: 'The scenario has no side “{side}”. Its sides are: {sides}.',
    ru: 'В сценарии нет стороны «{side}». Есть: {sides}.',
  },
  noSides: { en: 'The scenario has no sides.', ru: 'В сценарии нет сторон.' },
  unknownDragon: {
    en: 'The scenario has no dragon “{unit}”. Its dragons are: {dragons}.',
    ru: 'В сценарии нет дракона «{unit}». Есть: {dragons}.',
  },
  noDragons: { en: 'The scenario has no dragons.', ru: 'В сценарии нет драконов.' },
  nothing: {
    en: 'There is nothing to print with this choice of sheets.',
    ru: 'При таком выборе листов печатать нечего.',
  },
  offTable: {
    en: 'The chosen area has no part on the table, which is {width, number, cm} × {depth, number, cm} cm.',
    ru: 'Выбранный участок не попадает на стол {width, number, cm} × {depth, number, cm} см.',
  },
  tooManyPages: {
    en: 'This needs {pages} pages at true size, and the limit is {limit}. Choose less to print, or larger paper.',
    ru: 'Страниц в натуральную величину нужно {pages}, а предел — {limit}. Выберите меньше или возьмите бумагу крупнее.',
  },
});

export const partText = catalogue({
  map: { en: 'Set-up map', ru: 'Схема расстановки' },
  placing: { en: 'Packing and placing', ru: 'Что взять и куда поставить' },
  reference: { en: 'Reference for this game', ru: 'Памятка для этой игры' },
  sides: { en: 'A sheet for each side', ru: 'Листы сторон' },
  umpire: { en: 'Umpire’s sheet', ru: 'Лист ведущего' },
});

export const aidText = catalogue({
  ruler: { en: 'Step ruler', ru: 'Линейка шагов' },
  gauge: { en: 'Turn and arc gauges', ru: 'Шаблоны поворота и секторов' },
  markers: { en: 'Altitude markers', ru: 'Маркеры высоты' },
  sweeps: { en: 'Sweep templates', ru: 'Шаблоны проверки поворотом' },
  standins: { en: 'Fold-up stand-ins', ru: 'Бумажные фигурки' },
});
