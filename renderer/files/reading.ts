import type { Outcome } from '@shared/bridge/channels';
import type { PickedFile } from '@shared/bridge/dialogs';
import type { OpenedFile } from '@shared/bridge/files';
import type { EncodedText } from '@shared/formats/decode';
import { diskText } from '@shared/locale/disk';
import { fileText } from '@shared/locale/files';
import { say } from '@shared/locale/phrase';
import type { Scenario } from '@shared/scenario/types';
import { ask } from '@renderer/ui/dialogs';
import { toast } from '@renderer/ui/toasts';

/** What was read from the disk. A failure is shown to the user. */
export function readOrTell<Value>(outcome: Outcome<Value>): Value | undefined {
  if (outcome.status === 'failed') void ask({ title: fileText.notOpened, message: outcome.problem });
  return outcome.status === 'done' ? outcome.value : undefined;
}

let importMap: (file: PickedFile) => Promise<void>;

/** The import dialog belongs to Design, which this layer does not know. */
export function setMapImporter(importer: typeof importMap): void {
  importMap = importer;
}

/** A Universal VTT map that is dropped or opened goes to the import dialog. False for any other file. */
export async function importIfMap({ file: { name }, text }: OpenedFile): Promise<boolean> {
  const { VTT_EXTENSIONS } = await import('@shared/scenario/vtt/read');
  if (!VTT_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(`.${extension}`))) return false;
  // Not awaited: at a launch, the first paint waits for this function.
  void importMap({ name, ...text });
  return true;
}

/** The scenario in a file. If there is none, the user is shown every fault. */
export async function scenarioOrTell(text: EncodedText, name: string): Promise<Scenario | undefined> {
  const { readScenario } = await import('@shared/scenario/file');
  const reading = readScenario(text);
  if (!reading.ok) {
    void ask({ title: fileText.notOpened, message: say(diskText.cannotOpen, { name }), details: reading.faults });
    return undefined;
  }
  for (const note of reading.notes) toast(note, { tone: 'info' });
  return reading.value;
}
