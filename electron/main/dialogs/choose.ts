import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import type { FileRequest, SaveRequest } from '@shared/bridge/dialogs';
import { safeFileName } from '@shared/bridge/fileName';
import { changeSettings, settings } from '../settings/store';

function startFolder(): string {
  const { lastFolder } = settings();
  if (lastFolder && existsSync(lastFolder)) return lastFolder;
  try {
    return app.getPath('documents');
  } catch {
    // Windows cannot name a Documents folder that was moved.
    return homedir();
  }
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

/** The path with the whole of its ending, unless it has one that the Open dialog will list. */
function withEnding(path: string, { extension, filters }: SaveRequest): string {
  const endsWith = (ending: string): boolean => path.toLowerCase().endsWith(`.${ending}`);
  if (endsWith(extension)) return path;
  const isListed = filters.some(({ extensions }) => extensions.some(endsWith));
  // To a bare name, Windows adds only the last part of `parapet.json`.
  const isHalf = process.platform === 'win32' && extname(extension) !== '' && !existsSync(path);
  if (isListed && !isHalf) return path;
  const stem = isListed || endsWith(extension.split('.')[0]!) ? path.slice(0, -extname(path).length) : path;
  return `${stem}.${extension}`;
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
    defaultPath = withEnding(filePath, request);
    // The dialog confirmed the name as typed; if the full name is taken, it must ask about that one.
    if (defaultPath === filePath || !existsSync(defaultPath)) return defaultPath;
  }
}
