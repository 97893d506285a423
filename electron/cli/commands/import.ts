import { realpath } from 'node:fs/promises';
import { parse } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { importCommandText } from '@shared/locale/exchange';
import { readNumber } from '@shared/formats/numbers';
import type { Reading, Success } from '@shared/formats/reading';
import { writeScenario } from '@shared/scenario/file';
import { LIMITS } from '@shared/formats/limits';
import { importVtt, VTT_LENGTHS, type VttOptions } from '@shared/scenario/vtt/import';
import { readVtt } from '@shared/scenario/vtt/read';
import { readUserFile } from '../../disk/read';
import { writeUserFile } from '../../disk/write';
import { CommandFailure, orFail, type CommandDefinition } from '../command';

type Flags = Pick<VttOptions, 'square' | 'height' | 'thickness' | 'outside'> & { output: string };

function orRefuse<Value>(reading: Reading<Value>): Success<Value> {
  if (reading.ok) return reading;
  throw new CommandFailure(reading.faults);
}

const define: CommandDefinition = (command, { language, t }) => {
  const length = (text: string): number => {
    const value = readNumber(text, true);
    if (typeof value === 'number' && value >= VTT_LENGTHS.min && value <= VTT_LENGTHS.max) return value;
    throw new InvalidArgumentError(t(importCommandText.notLength, { least: VTT_LENGTHS.min, most: VTT_LENGTHS.max }));
  };

  command
    .description(t(importCommandText.about))
    .argument('<map>', t(importCommandText.map))
    .requiredOption('--square <cm>', t(importCommandText.square), length)
    .requiredOption('--height <cm>', t(importCommandText.height), length)
    .option('--thickness <cm>', t(importCommandText.thickness), length)
    .addOption(new Option('--outside <what>', t(importCommandText.outside)).choices(['clip', 'keep']).default('clip'))
    .requiredOption('-o, --output <file>', t(importCommandText.output))
    .action(async (path: string, { output, ...options }: Flags) => {
      const map = orRefuse(readVtt(orFail(await readUserFile(path, LIMITS.fileBytes))));
      const isSameFile = (await realpath(path)) === (await realpath(output).catch(() => undefined));
      if (isSameFile) throw new CommandFailure([importCommandText.sameFile]);
      const scenario = orRefuse(importVtt(map.value, { ...options, language, title: parse(path).name }));
      orFail(await writeUserFile(output, writeScenario(scenario.value)));
      for (const note of [...scenario.notes, ...map.notes]) console.log(t(note));
    });
};

export default define;
