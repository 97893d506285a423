import { withEntry } from '@shared/box/contents';
import { withWeapons } from '@shared/box/profiles';
import { stockProfiles } from '@shared/catalogue/profiles';
import { armyText as text } from '@shared/locale/army';
import { say } from '@shared/locale/phrase';
import { readProfilesCsv } from '@shared/scenario/csv/read';
import { writeProfilesCsv } from '@shared/scenario/csv/write';
import { putEntry } from '@shared/scenario/edits';
import type { Profile, Weapon } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { ask, openDialog } from '@renderer/ui/dialogs';
import { language, t } from '@renderer/ui/i18n';
import { toast } from '@renderer/ui/toasts';
import { pickFile } from '../exchange/pick';
import { saveFile } from '../saveFile';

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

/** A table of weapons alone does not say who carries them, so the designer does. */
async function handOut(weapons: Weapon[], profiles: Profile[]): Promise<Profile[]> {
  const armed = await openDialog<Map<Profile, Weapon[]>>(() => import('./WeaponsDialog.vue'), { weapons, profiles });
  return [...(armed ?? [])].map(([profile, given]) => withWeapons(profile, given));
}

export async function importLists(): Promise<void> {
  const file = await pickFile(text.importCsv, text.csvFiles, ['csv', 'tsv', 'txt']);
  if (!file) return;
  const document = useDocument();
  const { profiles: known, rules } = document.scenario;
  const stock = stockProfiles(language.value);
  const reading = readProfilesCsv(file.bytes, { known, stock, weaponTypes: rules?.weaponTypes });
  if (!reading.ok) return ask<never>({ title: say(text.csvRefused, { name: file.name }), details: reading.faults });
  const { profiles, weapons } = reading.value;
  const present = profiles.reduce(withEntry, known);
  const carriers = [...present, ...stock.filter(({ id }) => !present.some((profile) => profile.id === id))];
  const changed = (weapons.length > 0 ? await handOut(weapons, carriers) : []).reduce(withEntry, profiles);
  if (changed.length === 0) return;
  document.edit((scenario) => changed.reduce((next, profile) => putEntry(next, 'profiles', profile), scenario));
  const summary = say(text.csvImported, { n: changed.length });
  if (reading.notes.length > 0) await ask({ title: summary, details: reading.notes });
  else toast(summary, { tone: 'good' });
}
