import type { PickedFile } from '@shared/bridge/dialogs';
import { dialogs } from '@renderer/platform/bridge';
import { ask } from '@renderer/ui/dialogs';
import { t, type Text } from '@renderer/ui/i18n';

/** Asks for a file. If it cannot be read, says why and gives nothing. */
export async function pickFile(title: Text, filter: Text, extensions: string[]): Promise<PickedFile | undefined> {
  const outcome = await dialogs.call.pickFile({ title: t(title), filters: [{ name: t(filter), extensions }] });
  if (outcome.status === 'failed') await ask({ title, message: outcome.problem });
  return outcome.status === 'done' ? outcome.value : undefined;
}
