import { catalogue } from './phrase';

export const fileActionText = catalogue({
  new: { en: 'New table…', ru: 'Новый стол…' },
  open: { en: 'Open…', ru: 'Открыть…' },
  recent: { en: 'Open recent', ru: 'Недавние файлы' },
  save: { en: 'Save', ru: 'Сохранить' },
  saveAs: { en: 'Save as…', ru: 'Сохранить как…' },
  exportJson: { en: 'Export JSON…', ru: 'Экспорт в JSON…' },
  versions: { en: 'Earlier versions…', ru: 'Прежние версии…' },
  recover: { en: 'Recover unsaved work…', ru: 'Восстановить несохранённое…' },
  quit: { en: 'Quit', ru: 'Выход' },
  window: { en: 'Window', ru: 'Окно' },
  about: { en: 'About Parapet', ru: 'О программе' },
  showLog: { en: 'Show the log file', ru: 'Показать файл журнала' },
});

export const fileText = catalogue({
  scenarios: { en: 'Parapet scenarios', ru: 'Сценарии Parapet' },
  allFiles: { en: 'All files', ru: 'Все файлы' },
  openTitle: { en: 'Open a scenario', ru: 'Открыть сценарий' },
  saveTitle: { en: 'Save the scenario', ru: 'Сохранить сценарий' },
  exportTitle: { en: 'Export a copy to hand out', ru: 'Экспорт копии для других игроков' },
  copyName: { en: '{title} (copy)', ru: '{title} (копия)' },
  exported: { en: 'Exported “{name}”.', ru: 'Копия сохранена: «{name}».' },
  exportOverOpen: {
    en: '“{name}” is the open file. Give the copy another name.',
    ru: 'Файл «{name}» сейчас открыт. Выберите для копии другое имя.',
  },
  notOpened: { en: 'The file was not opened', ru: 'Файл не открыт' },
  unsaved: { en: 'Save the changes to “{name}”?', ru: 'Сохранить изменения в «{name}»?' },
  unsavedDetail: { en: 'They are not in any file yet.', ru: 'Они ещё не записаны в файл.' },
  gameUnsaved: { en: 'The game could not be saved.', ru: 'Не удалось сохранить партию.' },
  discard: { en: 'Don’t save', ru: 'Не сохранять' },
  notSaved: {
    en: 'The old file is untouched, and your work is still open. You can try again, or save it somewhere else.',
    ru: 'Прежний файл не тронут, ваша работа по-прежнему открыта. Можно повторить попытку или сохранить её в другое место.',
  },
  changedOutside: { en: 'Another program has changed “{name}”', ru: 'Файл «{name}» изменён другой программой' },
  overwriteDetail: {
    en: 'Saving here replaces those changes. They will stay under File → Earlier versions.',
    ru: 'Сохранение заменит эти изменения. Они останутся в меню «Файл → Прежние версии».',
  },
  overwrite: { en: 'Replace', ru: 'Заменить' },
  conflict: {
    en: 'You have unsaved changes too. If you load the file, Undo brings yours back.',
    ru: 'У вас тоже есть несохранённые изменения. Если загрузить файл, их вернёт команда «Отменить».',
  },
  keepMine: { en: 'Keep mine', ru: 'Оставить мои' },
  loadTheirs: { en: 'Load the file', ru: 'Загрузить файл' },
  reloaded: {
    en: 'Another program changed “{name}”, so it was loaded again.',
    ru: 'Файл «{name}» изменён другой программой и загружен заново.',
  },
  gone: {
    en: '“{name}” was moved or deleted. Save to keep the scenario.',
    ru: 'Файл «{name}» перемещён или удалён. Сохраните сценарий, чтобы не потерять его.',
  },
});

export const printerText = catalogue({
  choose: { en: 'Set up the printer in the next window', ru: 'Настройте принтер в следующем окне' },
  settings: {
    en: 'Windows does not take these settings from Parapet. Choose {paper} paper, {layout, select, landscape {landscape} other {portrait}}, a scale of 100% and one-sided printing.',
    ru: 'Windows не принимает эти настройки от Parapet. Выберите бумагу {paper}, {layout, select, landscape {альбомную} other {книжную}} ориентацию, масштаб 100% и одностороннюю печать.',
  },
  goOn: { en: 'Continue', ru: 'Продолжить' },
});

export const newTableText = catalogue({
  title: { en: 'New table', ru: 'Новый стол' },
  name: { en: 'Scenario title', ru: 'Название сценария' },
  width: { en: 'Width', ru: 'Ширина' },
  depth: { en: 'Depth', ru: 'Глубина' },
  common: { en: 'Common sizes, cm', ru: 'Обычные размеры, см' },
  create: { en: 'Create', ru: 'Создать' },
  red: { en: 'Red', ru: 'Красные' },
  blue: { en: 'Blue', ru: 'Синие' },
});

export const recoveryText = catalogue({
  title: { en: 'Recover unsaved work', ru: 'Восстановление несохранённой работы' },
  afterCrash: {
    en: 'Parapet closed before this work was saved. Pick the copy to go on from, or find them later in the File menu.',
    ru: 'Parapet закрылся раньше, чем работа была сохранена. Выберите копию, с которой продолжить, или вернитесь к ним позже через меню «Файл».',
  },
  intro: {
    en: 'Copies of work that was closed without saving. Opening one changes no file.',
    ru: 'Копии работы, закрытой без сохранения. Открытие копии не меняет ни одного файла.',
  },
  none: { en: 'There is no unsaved work to recover.', ru: 'Несохранённой работы нет.' },
  versionsTitle: { en: 'Earlier versions', ru: 'Прежние версии' },
  versionsIntro: {
    en: 'Restoring a version can be undone, and the file stays as it is until you save.',
    ru: 'Возврат к версии можно отменить; файл не изменится, пока вы его не сохраните.',
  },
  noVersions: {
    en: 'A version is kept here each time you save.',
    ru: 'Версии появляются здесь при каждом сохранении.',
  },
  restore: { en: 'Restore', ru: 'Восстановить' },
  latest: { en: 'Latest', ru: 'Последняя' },
  unreadable: { en: 'Cannot be read', ru: 'Не читается' },
  contents: {
    en: '{pieces, plural, one {# piece} other {# pieces}}, {units, plural, one {# unit} other {# units}}',
    ru: '{pieces, plural, one {# объект} few {# объекта} many {# объектов} other {# объекта}}, {units, plural, one {# юнит} few {# юнита} many {# юнитов} other {# юнита}}',
  },
  gameContents: {
    en: 'A game of {events, plural, one {# event} other {# events}}',
    ru: 'Партия: {events, plural, one {# событие} few {# события} many {# событий} other {# события}}',
  },
  resumed: {
    en: 'The window crashed and was started again. Your work is back.',
    ru: 'В окне произошёл сбой, и оно перезапущено. Ваша работа восстановлена.',
  },
  suspect: {
    en: 'The window crashed while “{name}” was open, so it has not been opened again. Nothing is lost.',
    ru: 'Сбой произошёл, когда был открыт сценарий «{name}», поэтому он не открыт повторно. Ничего не потеряно.',
  },
  copiesFailing: {
    en: 'Recovery copies cannot be written, so save often. Is the disk full?',
    ru: 'Не удаётся записать копии для восстановления, поэтому сохраняйтесь чаще. Возможно, на диске нет места.',
  },
  notResponding: { en: 'Parapet is not responding', ru: 'Parapet не отвечает' },
  notRespondingDetail: {
    en: 'If you close it now, the latest recovery copy will be offered at the next start.',
    ru: 'Если закрыть его сейчас, при следующем запуске будет предложена последняя копия.',
  },
  wait: { en: 'Wait', ru: 'Подождать' },
  keepsCrashing: { en: 'Parapet’s window keeps crashing', ru: 'Окно Parapet постоянно даёт сбой' },
  keepsCrashingDetail: {
    en: 'Your work is kept. The log is in {path}',
    ru: 'Ваша работа сохранена в копиях. Журнал: {path}',
  },
  tryAgain: { en: 'Try again', ru: 'Повторить' },
});

export const aboutText = catalogue({
  summary: {
    en: 'Battle map designer, sheet printer and referee for Битвы Fantasy and Robogear. It never uses the network.',
    ru: 'Редактор полей боя, печать листов и судья для «Битв Fantasy» и Robogear. Никогда не выходит в сеть.',
  },
  version: { en: 'Version {version} · Electron {electron}', ru: 'Версия {version} · Electron {electron}' },
  licence: {
    en: 'Free software under the MIT licence. It is not a product of the games’ publisher.',
    ru: 'Свободная программа под лицензией MIT. Не является продуктом издателя этих игр.',
  },
  dataFolder: { en: 'Settings, recovery copies and the log', ru: 'Настройки, копии для восстановления и журнал' },
});
