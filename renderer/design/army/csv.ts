import { withSquad } from '@shared/box/squads';
import { stockProfiles } from '@shared/catalogue/profiles';
import type { SquadList } from '@shared/catalogue/squads';
import { armyText as text } from '@shared/locale/army';
import { say } from '@shared/locale/phrase';
import { CSV_EXTENSIONS, readProfilesCsv } from '@shared/scenario/csv/read';
import { writeProfilesCsv } from '@shared/scenario/csv/write';
import type { Profile } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { ask, openDialog } from '@renderer/ui/dialogs';
import { language, t } from '@renderer/ui/i18n';
import { toast } from '@renderer/ui/toasts';
import { pickFile, saveFile } from '@renderer/ui/fileDialogs';
import { useBox } from '../box/store';
import ImportListsDialog from './ImportListsDialog.vue';
import { saveLists } from './lists';

export async function exportLists(): Promise<void> {
  const { title, profiles } = useDocument().scenario;
  await saveFile(
    text.exportCsv,
    text.csvFiles,
    title || t(text.lists),
    'csv',
    writeProfilesCsv(profiles, language.value),
  );
}

/** What the designer lets through of a table. */
export interface Taken {
  profiles: Profile[];
  squads: Omit<SquadList, 'id'>[];
}

export async function importLists(): Promise<void> {
  const file = await pickFile(text.importCsv, text.csvFiles, CSV_EXTENSIONS);
  if (!file) return;
  const document = useDocument();
  const { scenario } = document;
  const context = {
    known: scenario.profiles,
    stock: stockProfiles(language.value),
    weaponTypes: scenario.rules?.weaponTypes,
  };
  const reading = readProfilesCsv(file, context);
  const title = say(text.csvRefused, { name: file.name });
  if (!reading.ok) return ask<never>({ title, details: reading.faults });
  const preview = { name: file.name, table: reading.value, notes: reading.notes, scenario };
  await useBox().loaded;
  const taken = await openDialog<Taken>(ImportListsDialog, preview);
  if (!taken || !saveLists(taken.profiles, title)) return;
  if (taken.squads.length > 0) await useBox().change((box) => taken.squads.reduce(withSquad, box));
  toast(say(text.csvImported, { n: taken.profiles.length }), { tone: 'good' });
}
