#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Command, CommanderError, Option } from 'commander';
import { cliText, helpHeadingText, usageText } from '@shared/locale/cli';
import { LANGUAGES, languageOf, say, type Language } from '@shared/locale/phrase';
import { translate } from '@shared/locale/translate';
import { version } from '../../package.json';
import { readUserFile } from '../disk/read';
import { CommandFailure, orFail, printable, type CommandContext, type CommandDefinition } from './command';
import { usagePhrase } from './usageErrors';

/** The subcommands, in the order of the help. Only the one that runs is loaded. */
const COMMANDS = new Map<string, () => Promise<{ default: CommandDefinition }>>([
  ['check', () => import('./commands/check')],
  ['ask', () => import('./commands/ask')],
  ['print', () => import('./commands/print')],
  ['import', () => import('./commands/import')],
  ['play', () => import('./commands/play')],
  ['playtest', () => import('./commands/playtest')],
  ['replay', () => import('./commands/replay')],
]);

// A first look at the arguments: the help itself needs the language, and only one command is worth loading.
const { values, positionals } = parseArgs({ options: { lang: { type: 'string' } }, strict: false });
const language: Language = languageOf(String(values.lang ?? 'en'));
const context: CommandContext = { language, t: (text, params) => translate(text, language, params) };
const { t } = context;

const heading = (title: string): string =>
  title in helpHeadingText ? t(helpHeadingText[title as keyof typeof helpHeadingText]) : title;

/** Commander's own version says "choices" and "default" in English only. */
function optionDescription({ description, argChoices, defaultValue }: Option): string {
  const extras = [
    ...(argChoices ? [t(cliText.choices, { choices: argChoices.join(', ') })] : []),
    ...(defaultValue === undefined ? [] : [t(cliText.byDefault, { value: String(defaultValue) })]),
  ];
  return extras.length > 0 ? `${description} (${extras.join('; ')})` : description;
}

/** The parser would take `chek` for a file to open, and blame the arguments after it. */
function refuseUnknownCommand(name = ''): void {
  if (!/^\p{L}+$/u.test(name) || COMMANDS.has(name) || existsSync(name)) return;
  throw new CommandFailure([say(usageText.unknownCommand, { name, commands: [...COMMANDS.keys()].join(', ') })]);
}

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
    .configureHelp({ showGlobalOptions: true, styleTitle: heading, optionDescription })
    .configureOutput({ outputError: reportUsage })
    .exitOverride();
  const named = [...COMMANDS].filter(([name]) => name === positionals[0]);
  for (const [name, load] of named.length > 0 ? named : COMMANDS)
    (await load()).default(program.command(name), context);
  return program.argument('[file]', t(cliText.fileToOpen)).action(async (file?: string) => {
    // A wrong path is better told here than in a new window.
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
  refuseUnknownCommand(positionals[0]);
  await (await createProgram()).parseAsync();
} catch (error) {
  if (error instanceof CommandFailure) for (const cause of error.causes) console.error(printable(t(cause)));
  else if (!(error instanceof CommanderError)) console.error(error instanceof Error ? error.message : error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
