import { readBox, writeBox } from '@shared/box/file';
import { mergeBoxes } from '@shared/box/contents';
import { boxText as text } from '@shared/locale/box';
import { commonText } from '@shared/locale/controls';
import { say } from '@shared/locale/phrase';
import { ask } from '@renderer/ui/dialogs';
import { t } from '@renderer/ui/i18n';
import { toast } from '@renderer/ui/toasts';
import { pickFile, saveFile } from '@renderer/ui/fileDialogs';
import { useBox } from './store';

export async function exportBox(): Promise<void> {
  const store = useBox();
  await store.loaded;
  await saveFile(text.exportButton, text.files, t(text.title), 'parapet-box.json', writeBox(store.box));
}

export async function importBox(): Promise<void> {
  const file = await pickFile(text.importButton, text.files, ['json']);
  if (!file) return;
  const { name } = file;
  const reading = readBox(file);
  if (!reading.ok) return ask<never>({ title: say(text.refused, { name }), details: reading.faults });
  const theirs = reading.value;
  const answer = await ask({
    title: say(text.importTitle, { name }),
    message: say(text.importQuestion, {
      pieces: theirs.pieces.length,
      profiles: theirs.profiles.length,
      squads: theirs.squads.length,
    }),
    details: reading.notes.length > 0 ? reading.notes : undefined,
    choices: [
      { value: 'cancel', label: commonText.cancel },
      { value: 'replace', label: text.replaceMine, variant: 'danger' },
      { value: 'add', label: text.addToMine, variant: 'primary' },
    ],
  });
  if (answer !== 'add' && answer !== 'replace') return;
  const store = useBox();
  await store.loaded;
  const before = store.box;
  if (!(await store.change((mine) => (answer === 'add' ? mergeBoxes(mine, theirs) : theirs)))) return;
  toast(text.imported, { tone: 'good', action: { label: text.undoImport, run: () => store.change(() => before) } });
}
