import { nextTick } from 'vue';
import type { FileEvents } from '@shared/bridge/files';
import { fileText } from '@shared/locale/files';
import { say } from '@shared/locale/phrase';
import { useDocument } from '@renderer/document/document';
import { ask } from '@renderer/ui/dialogs';
import { toast } from '@renderer/ui/toasts';
import { files } from './connection';
import { readOrTell, scenarioOrTell } from './reading';
import { commitTyping, setWorkAside } from './recoveryCopies';
import { useFiles } from './store';

/** Follows a change that another program made to the open file. Loading it is an edit, so it can be undone. */
export async function followOutsideChange({ file: id, gone }: FileEvents['changedOutside']): Promise<void> {
  const store = useFiles();
  const document = useDocument();
  const stillOpen = (): boolean => store.file?.id === id;
  if (!stillOpen()) return;
  const { name } = store;

  if (gone) {
    document.markSaved(null);
    return toast(say(fileText.gone, { name }), { tone: 'warn' });
  }
  commitTyping();
  await nextTick();
  const asked = document.dirty;
  if (asked) {
    const choice = await ask({
      title: say(fileText.changedOutside, { name }),
      message: fileText.conflict,
      choices: [
        { value: 'load', label: fileText.loadTheirs },
        { value: 'keep', label: fileText.keepMine, variant: 'primary' },
      ],
    });
    if (choice !== 'load') return stillOpen() ? document.markSaved(null) : undefined;
  }
  const opened = readOrTell(await files.call.read(id));
  const scenario = opened && (await scenarioOrTell(opened.text, name));
  if (scenario) await setWorkAside();
  if (!stillOpen()) return;
  if (!scenario) return document.markSaved(null);
  document.cancelGesture();
  document.edit(() => scenario);
  document.markSaved(scenario);
  store.bind(opened.file);
  if (!asked) toast(say(fileText.reloaded, { name }), { tone: 'info' });
}
