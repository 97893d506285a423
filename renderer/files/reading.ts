import type { Outcome } from '@shared/bridge/channels';
import { diskText } from '@shared/locale/disk';
import { fileText } from '@shared/locale/files';
import { say } from '@shared/locale/phrase';
import type { Scenario } from '@shared/scenario/types';
import { ask } from '../ui/dialogs';
import { toast } from '../ui/toasts';

/** What was read from the disk. A failure is shown to the user. */
export function readOrTell<Value>(outcome: Outcome<Value>): Value | undefined {
  if (outcome.status === 'failed') void ask({ title: fileText.notOpened, message: outcome.problem });
  return outcome.status === 'done' ? outcome.value : undefined;
}

/** The scenario in a file's bytes. If there is none, the user is shown every fault. */
export async function scenarioOrTell(bytes: Uint8Array, name: string): Promise<Scenario | undefined> {
  const { readScenario } = await import('@shared/scenario/file');
  const reading = readScenario(bytes);
  if (!reading.ok) {
    void ask({ title: fileText.notOpened, message: say(diskText.cannotOpen, { name }), details: reading.faults });
    return undefined;
  }
  for (const note of reading.notes) toast(note, { tone: 'info' });
  return reading.value;
}
