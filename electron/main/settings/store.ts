import { readFileSync } from 'node:fs';
import { app } from 'electron';
import { languageOf, type Language, type Params, type Phrase, type Wording } from '@shared/locale/phrase';
import { translate } from '@shared/locale/translate';
import { writeAtomically } from '../../disk/write';
import { log } from '../log';
import { dataPath } from '../paths';
import { settingsFrom, type StoredSettings } from './format';

let current: StoredSettings | undefined;

function load(): StoredSettings {
  try {
    return settingsFrom(JSON.parse(readFileSync(dataPath('settings.json'), 'utf8')));
  } catch {
    return settingsFrom({});
  }
}

export const settings = (): StoredSettings => (current ??= load());

export function changeSettings(change: Partial<StoredSettings>): void {
  current = { ...settings(), ...change };
  writeAtomically(dataPath('settings.json'), `${JSON.stringify(current, null, 2)}\n`).catch((error: unknown) =>
    log('The settings were not saved', error),
  );
}

export const systemLanguage = (): Language => languageOf(app.commandLine.getSwitchValue('lang') || (app.getPreferredSystemLanguages()[0] ?? ''));
export const language = (): Language => settings().language ?? systemLanguage();

/** Words for a native dialog, in the user's language. */
export const t = (text: Phrase | Wording, params?: Params): string => translate(text, language(), params);
