import { nativeTheme, shell } from 'electron';
import * as z from 'zod/mini';
import { THEMES } from '@shared/bridge/settings';
import { shellChannels, TEXT_COMMANDS, type MenuEntry } from '@shared/bridge/shell';
import { LANGUAGES } from '@shared/locale/phrase';
import { NO_PAYLOAD, serve } from '../bridge/serve';
import { log, logFile } from '../log';
import { dataPath } from '../paths';
import { changeSettings, settings } from '../settings/store';
import { setMenu } from './menu';

const MAX_LOGGED_CHARACTERS = 4000;

const menuEntry: z.ZodMiniType<MenuEntry> = z.partial(
  z.object({
    label: z.string(),
    id: z.string(),
    accelerator: z.string(),
    enabled: z.boolean(),
    checked: z.boolean(),
    items: z.array(z.lazy(() => menuEntry)),
  }),
);

export default serve(shellChannels, {
  changeSettings: {
    payload: z.partial(
      z.object({
        language: z.nullable(z.enum(LANGUAGES)),
        theme: z.enum(THEMES),
        preferences: z.record(z.string(), z.json()),
      }),
    ),
    handle({ language = settings().language, theme = settings().theme, preferences }) {
      nativeTheme.themeSource = theme;
      changeSettings({
        language: language ?? undefined,
        theme,
        preferences: { ...settings().preferences, ...preferences },
      });
    },
  },
  setMenu: { payload: z.array(menuEntry), handle: setMenu },
  editText: { payload: z.enum(TEXT_COMMANDS), handle: (command, window) => window.webContents[command]() },
  quit: { payload: NO_PAYLOAD, handle: (_, window) => window.close() },
  about: {
    payload: NO_PAYLOAD,
    handle: () => ({ electron: process.versions.electron, dataFolder: dataPath() }),
  },
  showLog: { payload: NO_PAYLOAD, handle: () => shell.showItemInFolder(logFile()) },
  logError: { payload: z.string(), handle: (text) => log('Error in the page', text.slice(0, MAX_LOGGED_CHARACTERS)) },
});
