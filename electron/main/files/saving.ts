import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { BrowserWindow } from 'electron';
import { CANCELLED, done, failed, type Outcome } from '@shared/bridge/channels';
import type { Contents } from '@shared/bridge/files';
import { commonText } from '@shared/locale/controls';
import { fileActionText, fileText, recoveryText } from '@shared/locale/files';
import { say, type Phrase, type Wording } from '@shared/locale/phrase';
import { fingerprintOf, isSameFile, readUserFile } from '../../disk/read';
import { writeUserFile } from '../../disk/write';
import { keepVersion } from '../copies/versions';
import { askNatively } from '../dialogs/ask';
import { chooseFileToSave } from '../dialogs/choose';
import { log } from '../log';
import { t } from '../settings/store';
import type { ChosenFile } from './handles';

const EXTENSION = 'parapet.json';
const { saveAs } = fileActionText;
const { cancel } = commonText;

export const scenarioFilter = (): Electron.FileFilter => ({ name: t(fileText.scenarios), extensions: ['json'] });

const choosePath = (window: BrowserWindow, title: Wording, name: string): Promise<string | undefined> =>
  chooseFileToSave(window, { title: t(title), name, extension: EXTENSION, filters: [scenarioFilter()] });

/** Gives the fingerprint of what is about to be replaced. Unless Parapet wrote it last, it is kept for good. */
async function keepPresentContents(path: string): Promise<string | undefined> {
  const present = await readUserFile(path);
  if (present.status !== 'done') return undefined;
  await keepVersion(path, present.value, (await stat(path).catch(() => undefined))?.mtimeMs, true);
  return fingerprintOf(present.value);
}

/** The question for a scenario or a game that could not be written. `waysOut` are the choices that give up. */
export function askAboutFailedSave<WayOut extends string>(
  window: BrowserWindow,
  problem: Phrase | Wording,
  waysOut: Record<WayOut, Wording>,
): Promise<'saveAs' | 'retry' | WayOut> {
  log('A save failed', t(problem));
  const choices = { saveAs, retry: recoveryText.tryAgain, ...waysOut };
  return askNatively<'saveAs' | 'retry' | WayOut>(window, { message: problem, detail: fileText.notSaved, choices });
}

/** `expected` is what the file should hold; a path fresh from the dialog has been confirmed there. */
async function saveAt(
  window: BrowserWindow,
  path: string,
  text: string,
  expected?: string,
): Promise<'saved' | 'saveAs' | 'cancel'> {
  const present = await keepPresentContents(path);
  if (expected !== undefined && present !== undefined && present !== expected) {
    const choice = await askNatively(window, {
      message: say(fileText.changedOutside, { name: basename(path) }),
      detail: fileText.overwriteDetail,
      choices: { saveAs, overwrite: fileText.overwrite, cancel },
    });
    return choice === 'overwrite' ? saveAt(window, path, text) : choice;
  }
  const written = await writeUserFile(path, text);
  if (written.status === 'failed') {
    const choice = await askAboutFailedSave(window, written.problem, { cancel });
    return choice === 'retry' ? saveAt(window, path, text, present) : choice;
  }
  await keepVersion(path, text);
  return 'saved';
}

/** Saves, and asks for another place for as long as it must. Undefined if the user gives up. */
export async function saveScenario(
  window: BrowserWindow,
  { text, title, askWhere }: Contents & { askWhere: boolean },
  file: ChosenFile | undefined,
): Promise<ChosenFile | undefined> {
  const name = file ? basename(file.path).replace(/(\.parapet)?\.json$/i, '') : title;
  let path = file?.path;
  let result = file && !askWhere ? await saveAt(window, file.path, text, file.fingerprint) : 'saveAs';
  while (result === 'saveAs') {
    path = await choosePath(window, fileText.saveTitle, name);
    result = path ? await saveAt(window, path, text) : 'cancel';
  }
  return result === 'saved' && path ? { path, fingerprint: fingerprintOf(text) } : undefined;
}

export async function exportScenario(
  window: BrowserWindow,
  { text, title }: Contents,
  open: ChosenFile | undefined,
): Promise<Outcome<string>> {
  const path = await choosePath(window, fileText.exportTitle, open ? t(fileText.copyName, { title }) : title);
  if (!path) return CANCELLED;
  const name = basename(path);
  if (open && (await isSameFile(path, open.path))) return failed(say(fileText.exportOverOpen, { name }));
  await keepPresentContents(path);
  const written = await writeUserFile(path, text);
  return written.status === 'done' ? done(name) : written;
}
