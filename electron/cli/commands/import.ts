import { parse } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { withProfiles } from '@shared/box/profiles';
import { stockProfiles } from '@shared/catalogue/profiles';
import { usageText } from '@shared/locale/cli';
import { csvChangeText } from '@shared/locale/csv';
import { importCommandText } from '@shared/locale/exchange';
import { say } from '@shared/locale/phrase';
import { nameOf } from '@shared/scenario/accessors';
import { createScenario } from '@shared/scenario/create';
import { changesOf } from '@shared/scenario/csv/changes';
import { readProfilesCsv } from '@shared/scenario/csv/read';
import { EditRefused } from '@shared/scenario/edits';
import { readNumber } from '@shared/formats/numbers';
import type { Reading, Success } from '@shared/formats/reading';
import { writeScenario } from '@shared/scenario/file';
import { LIMITS } from '@shared/formats/limits';
import { importVtt, VTT_LENGTHS, type VttOptions } from '@shared/scenario/vtt/import';
import { readVtt, VTT_EXTENSIONS } from '@shared/scenario/vtt/read';
import { isSameFile, readUserText } from '../../disk/read';
import { writeUserFile } from '../../disk/write';
import { CommandFailure, orFail, printable, warn, type CommandContext, type CommandDefinition } from '../command';
import { loadScenario } from '../scenarioFile';

type Flags = Partial<Omit<VttOptions, 'language' | 'title'>> & { output: string; into?: string };

function orRefuse<Value>(reading: Reading<Value>): Success<Value> {
  if (reading.ok) return reading;
  throw new CommandFailure(reading.faults);
}

/** Its ending tells; a file with some other is a map if it is given a map's sizes. */
function isMap(path: string, { square, height }: Flags): boolean {
  const ending = parse(path).ext.slice(1).toLowerCase();
  if (ending === 'csv' || ending === 'tsv') return false;
  return [...VTT_EXTENSIONS, 'json'].includes(ending) || (square ?? height) !== undefined;
}

async function importMap(path: string, flags: Flags, { language, t }: CommandContext): Promise<void> {
  const { square, height, into, output } = flags;
  if (into !== undefined) throw new CommandFailure([importCommandText.intoMap]);
  if (square === undefined || height === undefined) {
    const name = square === undefined ? '--square <cm>' : '--height <cm>';
    throw new CommandFailure([say(usageText.missingOption, { name })]);
  }
  const map = orRefuse(readVtt(orFail(await readUserText(path))));
  const scenario = orRefuse(importVtt(map.value, { ...flags, square, height, language, title: parse(path).name }));
  orFail(await writeUserFile(output, writeScenario(scenario.value)));
  for (const note of [...scenario.notes, ...map.notes]) console.log(t(note));
}

async function importLists(path: string, { into, output }: Flags, { language, t }: CommandContext): Promise<void> {
  const scenario = into === undefined ? createScenario({ title: parse(path).name }) : await loadScenario(into, t);
  const context = {
    known: scenario.profiles,
    stock: stockProfiles(language),
    weaponTypes: scenario.rules?.weaponTypes,
  };
  const { value, notes } = orRefuse(readProfilesCsv(orFail(await readUserText(path, LIMITS.csvBytes)), context));
  const names = value.weapons.map(nameOf);
  const remarks = names.length > 0 ? [...notes, say(importCommandText.looseWeapons, { names })] : notes;
  if (value.profiles.length === 0) throw new CommandFailure(remarks);
  try {
    orFail(await writeUserFile(output, writeScenario(withProfiles(scenario, value.profiles))));
  } catch (error) {
    throw error instanceof EditRefused ? new CommandFailure(error.faults) : error;
  }
  for (const { effect, profile, units, details } of changesOf(scenario, value.profiles, language)) {
    const head = t(csvChangeText.line, { effect: csvChangeText[effect], name: nameOf(profile) });
    const use = units > 0 ? ` (${t(csvChangeText.inUse, { n: units })})` : '';
    console.error(printable(`${head}${use}. ${details}`.trim()));
  }
  warn(remarks, t);
}

const define: CommandDefinition = (command, context) => {
  const { t } = context;
  const length = (text: string): number => {
    const value = readNumber(text, true);
    if (typeof value === 'number' && value >= VTT_LENGTHS.min && value <= VTT_LENGTHS.max) return value;
    throw new InvalidArgumentError(t(importCommandText.notLength, { least: VTT_LENGTHS.min, most: VTT_LENGTHS.max }));
  };

  command
    .description(t(importCommandText.about))
    .argument('<file>', t(importCommandText.file))
    .option('--into <scenario>', t(importCommandText.into))
    .option('--square <cm>', t(importCommandText.square), length)
    .option('--height <cm>', t(importCommandText.height), length)
    .option('--thickness <cm>', t(importCommandText.thickness), length)
    .addOption(new Option('--outside <what>', t(importCommandText.outside)).choices(['clip', 'keep']).default('clip'))
    .addOption(
      new Option('--open <what>', t(importCommandText.open)).choices(['gateways', 'windows']).default('gateways'),
    )
    .requiredOption('-o, --output <file>', t(importCommandText.output))
    .action(async (path: string, flags: Flags) => {
      if (await isSameFile(path, flags.output)) throw new CommandFailure([importCommandText.sameFile]);
      await (isMap(path, flags) ? importMap : importLists)(path, flags, context);
    });
};

export default define;
