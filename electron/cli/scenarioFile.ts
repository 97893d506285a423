import { basename } from 'node:path';
import { diskText } from '@shared/locale/disk';
import { say } from '@shared/locale/phrase';
import { readScenario } from '@shared/scenario/file';
import type { Scenario } from '@shared/scenario/types';
import { readUserText } from '../disk/read';
import { CommandFailure, orFail, warn, type CommandContext } from './command';

/** The scenario in a file, or the end of the command with all the file's faults. */
export async function loadScenario(path: string, t: CommandContext['t']): Promise<Scenario> {
  const reading = readScenario(orFail(await readUserText(path)));
  if (!reading.ok) throw new CommandFailure([say(diskText.cannotOpen, { name: basename(path) }), ...reading.faults]);
  warn(reading.notes, t);
  return reading.value;
}
