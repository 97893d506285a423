import { copyFile } from 'node:fs/promises';
import { app } from 'electron';
import { languageOf, type Language, type Params, type Phrase, type Wording } from '@shared/locale/phrase';
import { translate } from '@shared/locale/translate';
import { readStored } from '../../disk/stored';
import { writeAtomically } from '../../disk/write';
import { log } from '../log';
import { dataPath } from '../paths';
import { SETTINGS_VERSION, settingsFrom, type StoredSettings } from './values';

let current = settingsFrom({});
/** A newer Parapet's settings are followed as far as they are understood, and never written over. */
let leftAlone = false;

/** Never fails: whatever is wrong with the file, the app starts. */
export async function loadSettings(): Promise<void> {
  const { fields, state } = await readStored(dataPath('settings.json'), SETTINGS_VERSION, () =>
    import('./format').then(({ settingsFormat }) => settingsFormat),
  );
  current = settingsFrom(fields);
  leftAlone = state === 'newer';
  if (state === 'newer') log('settings.json is from a newer version of Parapet, and is left alone');
  if (state !== 'damaged') return;
  log('settings.json is damaged; it is kept as settings.damaged.json');
  await copyFile(dataPath('settings.json'), dataPath('settings.damaged.json')).catch(() => undefined);
}

export const settings = (): StoredSettings => current;

export function changeSettings(change: Partial<StoredSettings>): void {
  current = { ...current, ...change };
  if (leftAlone) return;
  writeAtomically(dataPath('settings.json'), `${JSON.stringify(current, null, 2)}\n`).catch((error: unknown) =>
    log('The settings were not saved', error),
  );
}

export const systemLanguage = (): Language =>
  languageOf(app.commandLine.getSwitchValue('lang') || (app.getPreferredSystemLanguages()[0] ?? ''));
export const language = (): Language => settings().language ?? systemLanguage();

/** Words for a native dialog, in the user's language. */
export const t = (text: Phrase | Wording, params?: Params): string => translate(text, language(), params);
