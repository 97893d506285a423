import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import type { FileRequest, SaveRequest } from '@shared/bridge/dialogs';
import { safeFileName } from '@shared/bridge/fileName';
import { changeSettings, settings } from '../settings/store';

function startFolder(): string {
  const { lastFolder } = settings();
  return lastFolder && existsSync(lastFolder) ? lastFolder : app.getPath('documents');
}

const nativeFilters = ({ filters }: FileRequest): Electron.FileFilter[] =>
  filters.map(({ name, extensions }) => ({ name, extensions: [...extensions] }));

/** The system's Open dialog, in the last folder. Undefined if cancelled. */
export async function chooseFileToOpen(window: BrowserWindow, request: FileRequest): Promise<string | undefined> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title: request.title,
    defaultPath: startFolder(),
    filters: nativeFilters(request),
    properties: ['openFile'],
  });
  const [path] = filePaths;
  if (canceled || !path) return undefined;
  changeSettings({ lastFolder: dirname(path) });
  return path;
}

/** The system's Save dialog, in the last folder. Undefined if cancelled. */
export async function chooseFileToSave(window: BrowserWindow, request: SaveRequest): Promise<string | undefined> {
  let defaultPath = join(startFolder(), `${safeFileName(request.name)}.${request.extension}`);
  for (;;) {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title: request.title,
      defaultPath,
      filters: nativeFilters(request),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled || !filePath) return undefined;
    changeSettings({ lastFolder: dirname(filePath) });
    if (/^\.[a-z]\w*$/i.test(extname(filePath))) return filePath;
    // The dialog confirmed a name with no extension; if the full name is taken, it must ask about that one.
    defaultPath = `${filePath}.${request.extension}`;
    if (!existsSync(defaultPath)) return defaultPath;
  }
}
