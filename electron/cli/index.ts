#!/usr/bin/env node
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Command, CommanderError, Option } from 'commander';
import { cliText, helpHeadingText } from '@shared/locale/cli';
import { LANGUAGES, languageOf, type Language } from '@shared/locale/phrase';
import { translate } from '@shared/locale/translate';
import { version } from '../../package.json';
import { readUserFile } from '../disk/read';
import { byFileName } from '../plugins';
import { CommandFailure, orFail, printable, type CommandContext, type CommandDefinition } from './command';
import { usagePhrase } from './usageErrors';

const definitions = byFileName(import.meta.glob<CommandDefinition>('./commands/*.ts', { import: 'default' }));

// A first look at the arguments: the help itself needs the language, and only one command is worth loading.
const { values, positionals } = parseArgs({ options: { lang: { type: 'string' } }, strict: false });
const language: Language = languageOf(String(values.lang ?? 'en'));
const context: CommandContext = { language, t: (text, params) => translate(text, language, params) };
const { t } = context;

const heading = (title: string): string =>
  title in helpHeadingText ? t(helpHeadingText[title as keyof typeof helpHeadingText]) : title;

function reportUsage(complaint: string): void {
  for (const line of complaint.trimEnd().split('\n')) {
    const phrase = usagePhrase(line);
    console.error(printable(phrase ? t(phrase) : line));
  }
}

async function createProgram(): Promise<Command> {
  const program = new Command('parapet')
    .description(t(cliText.about))
    .version(version, '-V, --version', t(cliText.version))
    .helpOption('-h, --help', t(cliText.help))
    .addOption(new Option('--lang <language>', t(cliText.language)).choices(LANGUAGES))
    .configureHelp({ showGlobalOptions: true, styleTitle: heading })
    .configureOutput({ outputError: reportUsage })
    .exitOverride();
  const named = [...definitions].filter(([name]) => name === positionals[0]);
  for (const [name, load] of named.length > 0 ? named : definitions) (await load())(program.command(name), context);
  return program.argument('[file]', t(cliText.fileToOpen)).action(async (file?: string) => {
    // A mistyped command would otherwise open the editor on a file of that name.
    if (file) orFail(await readUserFile(file));
    const { runEditor } = await import('./launch');
    process.exitCode = await runEditor([
      ...(values.lang ? [`--lang=${language}`] : []),
      ...(file ? [resolve(file)] : []),
    ]);
  });
}

// A reader such as `head` may stop early.
process.stdout.on('error', () => process.exit());

try {
  await (await createProgram()).parseAsync();
} catch (error) {
  if (error instanceof CommandFailure) for (const cause of error.causes) console.error(printable(t(cause)));
  else if (!(error instanceof CommanderError)) console.error(error instanceof Error ? error.message : error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
