import { channelGroup } from './channels';
import type { SettingsChange } from './settings';

export const MENU_ROLES = ['cut', 'copy', 'paste', 'selectAll', 'togglefullscreen', 'quit'] as const;

/** A command has an `id`, a submenu has `items`, and an entry with no `label` is a separator. */
export interface MenuEntry {
  readonly label?: string;
  readonly id?: string;
  readonly role?: (typeof MENU_ROLES)[number];
  /** Only shown: the page handles the keys, so that they work on every layout. */
  readonly accelerator?: string;
  readonly enabled?: boolean;
  readonly checked?: boolean;
  readonly items?: readonly MenuEntry[];
}

export interface About {
  readonly electron: string;
  readonly dataFolder: string;
  readonly logFile: string;
}

export interface ShellCalls {
  changeSettings(change: SettingsChange): void;
  setMenu(menus: readonly MenuEntry[]): void;
  about(): About;
  showLog(): void;
  logError(text: string): void;
}

export interface ShellEvents {
  /** The id of the menu command that was chosen. */
  menu: string;
}

export const shellChannels = channelGroup<ShellCalls, ShellEvents>('shell');
