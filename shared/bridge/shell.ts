import { channelGroup } from './channels';
import type { SettingsChange } from './settings';

/** What the Edit menu does while a text field has the focus. */
export const TEXT_COMMANDS = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const;

/** A command has an `id`, a submenu has `items`, and an entry with no `label` is a separator. */
export interface MenuEntry {
  readonly label?: string;
  readonly id?: string;
  /** Only shown: the page handles the keys, so that they work on every layout. */
  readonly accelerator?: string;
  readonly enabled?: boolean;
  readonly checked?: boolean;
  readonly items?: readonly MenuEntry[];
}

export interface About {
  readonly electron: string;
  readonly dataFolder: string;
}

export interface ShellCalls {
  changeSettings(change: SettingsChange): void;
  setMenu(menus: readonly MenuEntry[]): void;
  editText(command: (typeof TEXT_COMMANDS)[number]): void;
  quit(): void;
  about(): About;
  showLog(): void;
  logError(text: string): void;
}

export interface ShellEvents {
  /** The id of the menu command that was chosen. */
  menu: string;
}

export const shellChannels = channelGroup<ShellCalls, ShellEvents>('shell');
