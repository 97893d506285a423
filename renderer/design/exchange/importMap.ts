import type { PickedFile } from '@shared/bridge/dialogs';
import { importText } from '@shared/locale/exchange';
import { say } from '@shared/locale/phrase';
import type { Scenario } from '@shared/scenario/types';
import { readVtt, VTT_EXTENSIONS } from '@shared/scenario/vtt/read';
import { useFiles } from '@renderer/files/store';
import { ask, openDialog } from '@renderer/ui/dialogs';
import ImportDialog from './ImportDialog.vue';
import { pickFile } from '@renderer/ui/fileDialogs';

/** Makes a new, unsaved scenario of a Universal VTT map; with no file given, it asks for one. */
export async function importMap(given?: PickedFile): Promise<void> {
  const file = given ?? (await pickFile(importText.title, importText.filter, VTT_EXTENSIONS));
  if (!file) return;
  const reading = readVtt(file);
  if (!reading.ok)
    return void (await ask({ title: say(importText.cannot, { name: file.name }), details: reading.faults }));
  const title = file.name.replace(/\.[^.]*$/, '');
  const scenario = await openDialog<Scenario>(ImportDialog, { map: reading.value, notes: reading.notes, title });
  if (scenario) await useFiles().openUnsaved(scenario, { unsaved: true });
}
