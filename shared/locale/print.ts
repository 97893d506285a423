import { catalogue } from './phrase';

export const printJobText = catalogue({
  drawing: { en: 'Drawing pages: {done} of {total}', ru: 'Рисуем страницы: {done} из {total}' },
  loading: { en: 'Preparing pages: {done} of {total}', ru: 'Готовим страницы: {done} из {total}' },
  composing: { en: 'Putting the pages together…', ru: 'Собираем страницы…' },
  cancelled: { en: 'Cancelled. No file was written.', ru: 'Отменено. Файл не записан.' },
  failed: { en: 'The pages could not be made: {detail}', ru: 'Не удалось подготовить страницы: {detail}' },
  printerFailed: {
    en: 'The system could not print ({detail}). Check the printer, or save a PDF and print that.',
    ru: 'Система не смогла напечатать ({detail}). Проверьте принтер или сохраните PDF и напечатайте его.',
  },
});

export const sheetText = catalogue({
  scenario: { en: 'Scenario', ru: 'Сценарий' },
  tiles: { en: 'Table 1:1', ru: 'Стол 1:1' },
  aids: { en: 'Aids', ru: 'Шаблоны' },
});

export const sheetHintText = catalogue({
  scenario: {
    en: 'Everything a club needs to set up the table and play with the laptop shut.',
    ru: 'Всё, чтобы расставить стол и играть с закрытым ноутбуком.',
  },
  tiles: {
    en: 'The table at true size, in tiles to tape together and put the pieces on.',
    ru: 'Стол в натуральную величину: склейте листы и ставьте элементы прямо на них.',
  },
  aids: {
    en: 'Rulers, templates, markers and figures at true size, to cut out.',
    ru: 'Линейки, шаблоны, маркеры и фигурки в натуральную величину для вырезания.',
  },
});

export const printText = catalogue({
  print: { en: 'Print…', ru: 'Печать…' },
  printing: { en: 'Printing', ru: 'Печать' },
  savePdf: { en: 'Save PDF…', ru: 'Сохранить PDF…' },
  saveTitle: { en: 'Save as PDF', ru: 'Сохранить в PDF' },
  saved: { en: 'Saved “{name}”', ru: 'Сохранено: «{name}»' },
  sent: { en: 'Sent to the printer', ru: 'Отправлено на принтер' },
  notPrinted: { en: 'Nothing was printed or saved', ru: 'Ничего не напечатано и не сохранено' },
  what: { en: 'What to print', ru: 'Что печатать' },
  settings: { en: 'Print settings', ru: 'Настройки печати' },
  preview: { en: 'Preview of the pages', ru: 'Предпросмотр страниц' },
  page: { en: 'Page {n}: {caption}', ru: 'Страница {n}: {caption}' },
  laying: { en: 'Laying out the pages…', ru: 'Верстаем страницы…' },
  audience: { en: 'For whom', ru: 'Для кого' },
  everyone: { en: 'All sides', ru: 'Для всех сторон' },
  oneSide: { en: 'Only “{side}”', ru: 'Только «{side}»' },
  secretsHint: {
    en: 'Secrets are only on their own side’s sheet and the umpire’s.',
    ru: 'Тайные задачи есть только на листе своей стороны и у ведущего.',
  },
  takeoffMap: { en: 'Take-off map under the set-up', ru: 'Схема взлёта под расстановкой' },
  area: { en: 'Area', ru: 'Участок' },
  wholeTable: { en: 'Whole table', ru: 'Весь стол' },
  partOfTable: { en: 'A part', ru: 'Часть' },
  dragArea: { en: 'Drag over the table, or type the area.', ru: 'Обведите участок на столе или введите числа.' },
  fromLeft: { en: 'From the left', ru: 'Слева' },
  fromTop: { en: 'From the top', ru: 'Сверху' },
  width: { en: 'Width', ru: 'Ширина' },
  depth: { en: 'Depth', ru: 'Глубина' },
  paper: { en: 'Paper', ru: 'Бумага' },
  language: { en: 'Language of the pages', ru: 'Язык страниц' },
  zoomIn: { en: 'Larger pages', ru: 'Крупнее' },
  zoomOut: { en: 'Smaller pages', ru: 'Мельче' },
  showSecrets: { en: 'Include secret objectives', ru: 'Включить тайные задачи' },
});

export const printCommandText = catalogue({
  about: {
    en: 'write sheets for a scenario as a PDF, with no window',
    ru: 'записать листы сценария в PDF, не открывая окна',
  },
  file: { en: 'the scenario', ru: 'сценарий' },
  output: { en: 'the PDF to write', ru: 'куда записать PDF' },
  sheet: { en: 'what to print', ru: 'что печатать' },
  paper: { en: 'the size of the paper', ru: 'формат бумаги' },
  side: { en: 'one side’s set, without the others’ secrets', ru: 'комплект одной стороны, без чужих тайн' },
  only: {
    en: 'which sheets or aids, parted by commas. For scenario: {parts}. For aids: {aids}',
    ru: 'какие листы или шаблоны, через запятую. Для scenario: {parts}. Для aids: {aids}',
  },
  takeoffMap: {
    en: 'lay this dragon’s take-off map under the set-up map',
    ru: 'подложить под расстановку схему взлёта этого дракона',
  },
  area: { en: 'the part of the table to tile, in cm', ru: 'какой участок стола печатать, в см' },
  badArea: {
    en: '--area takes four numbers in cm, as in 20,10,60,40.5: left, top, width and depth.',
    ru: 'В --area нужны четыре числа в см, например 20,10,60,40.5: слева, сверху, ширина и глубина.',
  },
  badOnly: { en: '--only has no “{name}”. Choose from: {names}.', ru: 'В --only нет «{name}». Есть: {names}.' },
  wrongSheet: { en: '{option} does not apply to --sheet {sheet}.', ru: '{option} не относится к --sheet {sheet}.' },
  overwritesSource: {
    en: 'The PDF would replace the scenario itself. Give -o another name.',
    ru: 'PDF заменил бы сам сценарий. Укажите в -o другое имя.',
  },
  starting: { en: '{name}: {pages} on {paper}', ru: '{name}: {pages}, {paper}' },
});
