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
  handout: { en: 'Handout', ru: 'Листовка' },
  phone: { en: 'Phone', ru: 'Для телефона' },
  tiles: { en: 'Table 1:1', ru: 'Стол 1:1' },
  aids: { en: 'Aids', ru: 'Шаблоны' },
});

export const sheetHintText = catalogue({
  scenario: {
    en: 'Everything a club needs to set up the table and play with the laptop shut.',
    ru: 'Всё, чтобы расставить стол и играть с закрытым ноутбуком.',
  },
  handout: {
    en: 'One page to hand round or post: the story, the map, the forces and how it is won. It holds no secrets.',
    ru: 'Одна страница для клуба или соцсетей: вводная, схема, силы и условия победы. Тайн на ней нет.',
  },
  phone: {
    en: 'All that one side needs, with only its own secrets, to send in a chat.',
    ru: 'Всё, что нужно одной стороне, и только её тайны. Удобно отправить в чат.',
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
  savePoster: { en: 'Save as a poster (PNG)…', ru: 'Сохранить постер (PNG)…' },
  savePictures: { en: 'Save as pictures…', ru: 'Сохранить картинками…' },
  savePicturesTitle: { en: 'Save as PNG', ru: 'Сохранить в PNG' },
  saved: {
    en: 'Saved “{name}”{more, plural, =0 {} other { and # more}}',
    ru: 'Сохранено: «{name}»{more, plural, =0 {} one { и ещё #} few { и ещё #} many { и ещё #} other { и ещё #}}',
  },
  replacePictures: { en: 'Replace these pictures?', ru: 'Заменить эти картинки?' },
  taken: { en: 'The folder already has {names}.', ru: 'В папке уже есть {names}.' },
  replace: { en: 'Replace', ru: 'Заменить' },
  colour: { en: 'In colour', ru: 'В цвете' },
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
    ru: 'Тайны есть только на листе своей стороны и у ведущего.',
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
    en: 'write sheets for a scenario as a PDF or as pictures, with no window',
    ru: 'записать листы сценария в PDF или картинками, не открывая окна',
  },
  file: { en: 'the scenario', ru: 'сценарий' },
  output: {
    en: 'the PDF to write, or for handout and phone a PNG',
    ru: 'куда записать PDF, а для handout и phone можно и PNG',
  },
  grey: {
    en: 'set a handout or a phone sheet in black and white',
    ru: 'сделать листовку или лист для телефона чёрно-белыми',
  },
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
  allSides: {
    en: 'This file holds the secrets of every side. For a file to send to one side, add --side.',
    ru: 'В этом файле тайны всех сторон. Чтобы получить файл для одной стороны, добавьте --side.',
  },
  startingOnScreen: { en: '{name}: {pages}', ru: '{name}: {pages}' },
  starting: { en: '{name}: {pages} on {paper}', ru: '{name}: {pages}, {paper}' },
});
