import type { PickedFile } from '@shared/bridge/dialogs';
import { boxText } from '@shared/locale/box';
import { say } from '@shared/locale/phrase';
import { dialogs } from '@renderer/platform/bridge';
import { ask } from './dialogs';
import { t, type Text } from './i18n';
import { toast } from './toasts';

/** Asks where to save a file, and says how it went. */
export async function saveFile(
  title: Text,
  filter: Text,
  name: string,
  extension: string,
  data: string | Uint8Array,
): Promise<void> {
  const filters = [{ name: t(filter), extensions: extension.split('.').slice(-1) }];
  const outcome = await dialogs.call.saveFile({ title: t(title), filters, name, extension, data });
  if (outcome.status === 'failed') await ask({ title, message: outcome.problem });
  if (outcome.status === 'done') toast(say(boxText.saved, { name: outcome.value }), { tone: 'good' });
}

/** Asks for a file. If it cannot be read, says why and gives nothing. */
export async function pickFile(title: Text, filter: Text, extensions: string[]): Promise<PickedFile | undefined> {
  const outcome = await dialogs.call.pickFile({ title: t(title), filters: [{ name: t(filter), extensions }] });
  if (outcome.status === 'failed') await ask({ title, message: outcome.problem });
  return outcome.status === 'done' ? outcome.value : undefined;
}
