import { catalogue } from './phrase';

export const cliText = catalogue({
  about: {
    en: 'Battle map designer, sheet printer and referee for Битвы Fantasy and Robogear.\nWith no command, opens the editor.',
    ru: 'Редактор полей боя, печать листов и судья для «Битв Fantasy» и Robogear.\nБез команды открывает редактор.',
  },
  fileToOpen: {
    en: 'a scenario or a game to open in the editor',
    ru: 'сценарий или партия, чтобы открыть в редакторе',
  },
  language: { en: 'the language of messages', ru: 'язык сообщений' },
  help: { en: 'show this help', ru: 'показать эту справку' },
  choices: { en: 'choices: {choices}', ru: 'значения: {choices}' },
  byDefault: { en: 'default: {value}', ru: 'по умолчанию: {value}' },
  version: { en: 'show the version', ru: 'показать версию' },
});

/** The headings of the help, under the names that the argument parser gives them. */
export const helpHeadingText = catalogue({
  'Usage:': { en: 'Usage:', ru: 'Вызов:' },
  'Arguments:': { en: 'Arguments:', ru: 'Аргументы:' },
  'Options:': { en: 'Options:', ru: 'Параметры:' },
  'Global Options:': { en: 'Global options:', ru: 'Общие параметры:' },
  'Commands:': { en: 'Commands:', ru: 'Команды:' },
});

export const usageText = catalogue({
  unknownCommand: {
    en: '“{name}” is neither a command nor a file. The commands are {commands}. See parapet --help.',
    ru: '«{name}» — не команда и не файл. Команды: {commands}. См. parapet --help.',
  },
  conflict: {
    en: 'The options {name} and {other} cannot be used together.',
    ru: 'Параметры {name} и {other} нельзя указывать вместе.',
  },
  unknownOption: { en: 'Unknown option {name}.', ru: 'Неизвестный параметр {name}.' },
  missingArgument: { en: 'The argument {name} is missing.', ru: 'Не хватает аргумента {name}.' },
  missingValue: { en: 'The option {name} needs a value.', ru: 'Параметру {name} нужно значение.' },
  missingOption: { en: 'The option {name} is required.', ru: 'Не указан обязательный параметр {name}.' },
  tooMany: {
    en: 'Too many arguments: {given}, and the most is {most}.',
    ru: 'Слишком много аргументов: {given}, а можно не больше {most}.',
  },
  badChoice: {
    en: 'The option {name} cannot be “{value}”. The choices are {choices}.',
    ru: 'Параметру {name} не подходит «{value}». Допустимые значения: {choices}.',
  },
  badValue: {
    en: 'The option {name} cannot be “{value}”. {cause}',
    ru: 'Параметру {name} не подходит «{value}». {cause}',
  },
  badNumber: {
    en: 'It must be a whole number from {least} to {most}.',
    ru: 'Нужно целое число от {least} до {most}.',
  },
  suggestion: { en: 'Did you mean {names}?', ru: 'Возможно, имелось в виду: {names}.' },
});

export const severityText = catalogue({
  error: { en: 'error', ru: 'ошибка' },
  warning: { en: 'warning', ru: 'предупреждение' },
  note: { en: 'note', ru: 'замечание' },
});

export const checkText = catalogue({
  about: { en: 'list what is wrong with a scenario', ru: 'перечислить проблемы сценария' },
  file: { en: 'the scenario file', ru: 'файл сценария' },
  json: { en: 'print the findings as a JSON list', ru: 'вывести результат списком JSON' },
  statuses: {
    en: 'Exit status: 0 if no finding is an error, 1 if one is, 2 if the file cannot be read.',
    ru: 'Код возврата: 0 — ошибок нет, 1 — есть ошибка, 2 — файл не читается.',
  },
  nothing: { en: 'No findings.', ru: 'Замечаний нет.' },
});

export const askText = catalogue({
  about: {
    en: 'rule on a JSON list of questions from standard input',
    ru: 'ответить на список вопросов JSON со стандартного ввода',
  },
  details: {
    en: 'Questions: takeoff, launchSpot, stand, move, route, ray, sight, shot, melee, fire, roar,\ntapeTakeoff, tapeFlight, tapeClimb.\nExit status: 0, or 2 if the file cannot be read or a question makes no sense.',
    ru: 'Вопросы: takeoff, launchSpot, stand, move, route, ray, sight, shot, melee, fire, roar,\ntapeTakeoff, tapeFlight, tapeClimb.\nКод возврата: 0; 2 — если файл не читается или вопрос не имеет смысла.',
  },
  notAList: {
    en: 'Standard input must hold a JSON list of questions. See parapet ask --help.',
    ru: 'На стандартный ввод нужно подать список вопросов JSON. См. parapet ask --help.',
  },
  tooLong: {
    en: 'The list is longer than the limit of {limit} MB.',
    ru: 'Список больше предела в {limit} МБ.',
  },
});
