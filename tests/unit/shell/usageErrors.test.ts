import { Command, InvalidArgumentError, Option } from 'commander';
import { expect, test } from 'vitest';
import { translate } from '@shared/locale/translate';
import { usagePhrase } from '../../../electron/cli/usageErrors';

/** What commander itself says, so that an update which rewords it fails here. */
function complaintAbout(args) {
  let complaint = '';
  const command = new Command('parapet')
    .exitOverride()
    .configureOutput({ outputError: (text) => (complaint += text) })
    .argument('<file>')
    .requiredOption('--output <file>')
    .addOption(new Option('--outside <what>').choices(['clip', 'keep']))
    .addOption(new Option('--log').conflicts('output'))
    .option('--square <cm>', '', () => {
      throw new InvalidArgumentError('Нужна длина.');
    });
  expect(() => command.parse(args.split(' '), { from: 'user' })).toThrow();
  return complaint.trimEnd().split('\n');
}

test.each([
  ['a --output b --sqare', 'Неизвестный параметр --sqare. Возможно, имелось в виду: --square.'],
  ['--output b', 'Не хватает аргумента file.'],
  ['a --output', 'Параметру --output <file> нужно значение.'],
  ['a', 'Не указан обязательный параметр --output <file>.'],
  ['a b --output c', 'Слишком много аргументов: 2, а можно не больше 1.'],
  ['a --output b --log', 'Параметры --log и --output <file> нельзя указывать вместе.'],
  ['a --outside x', 'Параметру --outside <what> не подходит «x». Допустимые значения: clip, keep.'],
  ['a --square x', 'Параметру --square <cm> не подходит «x». Нужна длина.'],
])('%s', (args, expected) => {
  const lines = complaintAbout(args).map((line) => translate(usagePhrase(line), 'ru'));
  expect(lines.join(' ')).toBe(expected);
});
