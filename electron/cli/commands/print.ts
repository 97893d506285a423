import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Option } from 'commander';
import { picturePaths } from '@shared/bridge/print';
import { say } from '@shared/locale/phrase';
import { printCommandText as text } from '@shared/locale/print';
import { pageText } from '@shared/locale/sheets/page';
import type { Booklet } from '@shared/sheets/page/booklet';
import { layOutSheets } from '@shared/sheets/layOut';
import { PAPERS, type Paper } from '@shared/sheets/page/paper';
import {
  AIDS,
  dayOf,
  isHandedOut,
  SCENARIO_PARTS,
  SheetError,
  SHEETS,
  type Area,
  type Sheet,
  type SheetRequest,
} from '@shared/sheets/page/request';
import { isSameFile } from '../../disk/read';
import type { PrintJobInput } from '../../main/print/print.job';
import { CommandFailure, splitList, type CommandContext, type CommandDefinition } from '../command';
import { runPrintJob } from '../launch';
import { loadScenario } from '../scenarioFile';

interface Options {
  output: string;
  sheet: Sheet;
  paper: Paper;
  side?: string;
  only?: string;
  area?: string;
  takeoffMap?: string;
  grey?: boolean;
}

function readArea(words: string): Area {
  const numbers = splitList(words).map((word) => (word ? Number(word) : NaN));
  if (numbers.length !== 4 || !numbers.every(Number.isFinite)) throw new CommandFailure([text.badArea]);
  const [x, y, width, depth] = numbers as [number, number, number, number];
  return { x, y, width, depth };
}

function readNames<Name extends string>(words: string, names: readonly Name[]): Name[] {
  return splitList(words).map((word) => {
    const name = names.find((one) => one === word);
    if (!name) throw new CommandFailure([say(text.badOnly, { name: word, names: names.join(', ') })]);
    return name;
  });
}

function requestOf(
  { sheet, paper, side, only, area, takeoffMap, grey }: Options,
  { language }: CommandContext,
): SheetRequest {
  const misplaced = [
    only !== undefined && sheet !== 'scenario' && sheet !== 'aids' && '--only',
    side !== undefined && sheet === 'handout' && '--side',
    area !== undefined && sheet !== 'tiles' && '--area',
    takeoffMap !== undefined && sheet !== 'scenario' && '--takeoff-map',
  ].filter((option) => option !== false);
  if (misplaced.length) throw new CommandFailure(misplaced.map((option) => say(text.wrongSheet, { option, sheet })));
  return {
    ...{ sheet, paper, side, takeoffMap, colour: !grey, language, date: dayOf(new Date()) },
    ...(area !== undefined && { area: readArea(area) }),
    ...(only !== undefined &&
      (sheet === 'aids' ? { aids: readNames(only, AIDS) } : { parts: readNames(only, SCENARIO_PARTS) })),
  };
}

async function layOut(file: string, request: SheetRequest, { t }: CommandContext): Promise<Booklet> {
  const scenario = await loadScenario(file, t);
  try {
    return layOutSheets(scenario, request);
  } catch (error) {
    throw error instanceof SheetError ? new CommandFailure([error.says]) : error;
  }
}

async function print(file: string, options: Options, context: CommandContext): Promise<void> {
  const booklet = await layOut(file, requestOf(options, context), context);
  const output = resolve(options.output);
  if (await isSameFile(file, output)) throw new CommandFailure([text.overwritesSource]);
  const format = isHandedOut(options.sheet) && /\.png$/i.test(output) ? 'png' : 'pdf';
  const captions = booklet.pages.map(({ caption }) => caption);
  const name = format === 'png' ? picturePaths(options.output, { captions }).join(', ') : options.output;
  const pages = say(pageText.pages, { n: captions.length });
  const isForPaper = format === 'pdf' && booklet.paper !== 'phone';
  console.log(context.t(isForPaper ? text.starting : text.startingOnScreen, { name, pages, paper: options.paper }));
  if (booklet.paper === 'phone' && format === 'pdf' && new Set(captions).size > 1)
    console.error(context.t(text.allSides));

  const document = JSON.stringify({ ...booklet, captions, pages: booklet.pages.map(({ draw }) => draw()) });
  const folder = await mkdtemp(join(tmpdir(), 'parapet-print-'));
  try {
    const input: PrintJobInput = {
      pagesFile: join(folder, 'pages.json'),
      output,
      format,
      language: context.language,
      showProgress: !!process.stderr.isTTY,
    };
    await writeFile(input.pagesFile, document);
    process.exitCode = await runPrintJob(input);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

const definition: CommandDefinition = (command, context) => {
  const { t } = context;
  command
    .description(t(text.about))
    .argument('<file>', t(text.file))
    .requiredOption('-o, --output <file>', t(text.output))
    .addOption(new Option('--sheet <sheet>', t(text.sheet)).choices(SHEETS).default('scenario'))
    .addOption(new Option('--paper <paper>', t(text.paper)).choices(PAPERS).default('A4'))
    .option('--side <id>', t(text.side))
    .option('--only <names>', t(text.only, { parts: SCENARIO_PARTS.join(', '), aids: AIDS.join(', ') }))
    .option('--area <x,y,width,depth>', t(text.area))
    .option('--takeoff-map <dragon>', t(text.takeoffMap))
    .option('--grey', t(text.grey))
    .action((file: string, options: Options) => print(file, options, context));
};

export default definition;
