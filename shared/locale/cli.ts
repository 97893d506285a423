import { catalogue } from './phrase';

export const cliText = catalogue({
  about: {
    en: 'Battle map designer, sheet printer and referee for Битвы Fantasy and Robogear.\nWith no command, opens the editor.',
    ru: 'Редактор полей боя, печать листов и судья для «Битв Fantasy» и Robogear.\nБез команды открывает редактор.',
  },
  fileToOpen: { en: 'a scenario to open in the editor', ru: 'сценарий, который нужно открыть в редакторе' },
  language: { en: 'the language of messages', ru: 'язык сообщений' },
  help: { en: 'show this help', ru: 'показать эту справку' },
  version: { en: 'show the version', ru: 'показать версию' },
});
