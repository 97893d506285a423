import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import { shellChannels, TEXT_COMMANDS, type MenuEntry } from '@shared/bridge/shell';
import { fileActionText } from '@shared/locale/files';
import { emit } from '../bridge/serve';
import { t } from '../settings/store';

let builtLayout = '';

/** A lone & would mark an access key, and file names may hold one. */
const plainLabel = (label: string): string => label.replaceAll('&', '&&');

/** A Mac's text fields and Save panels get ⌘C and its like only through roles. These take the keys that the page leaves. */
const textRoles = (items: readonly MenuEntry[]): MenuItemConstructorOptions[] =>
  process.platform === 'darwin' && items.some(({ id }) => id === 'edit.copy')
    ? TEXT_COMMANDS.map((role) => ({ role, visible: false }))
    : [];

function nativeItem(entry: MenuEntry, window: BrowserWindow): MenuItemConstructorOptions {
  const { id = '', accelerator, enabled = true, checked, items } = entry;
  if (entry.label === undefined) return { type: 'separator' };
  const label = plainLabel(entry.label);
  if (items) return { label, submenu: [...textRoles(items), ...items.map((item) => nativeItem(item, window))] };
  return {
    id,
    label,
    enabled,
    accelerator,
    registerAccelerator: false,
    ...(checked !== undefined && { type: 'checkbox', checked }),
    click(item) {
      // Electron ticks a box by itself, but only the page knows whether it should be ticked.
      if (checked !== undefined) item.checked = !item.checked;
      emit(window, shellChannels, 'menu', id);
    },
  };
}

function refresh(menu: Menu, entries: readonly MenuEntry[]): void {
  for (const { id, label = '', enabled = true, checked, items } of entries) {
    if (items) refresh(menu, items);
    const item = id && menu.getMenuItemById(id);
    if (item) Object.assign(item, { label: plainLabel(label), enabled }, checked !== undefined && { checked });
  }
}

/** What `refresh` cannot change. */
const layoutOf = ({ id, label, accelerator, checked, items }: MenuEntry): unknown[] =>
  items ? [label, items.map(layoutOf)] : [id, accelerator, checked === undefined];

/** Builds the menu only when its layout changes: a new menu bar flickers, and Electron never frees the old one. */
export function setMenu(menus: readonly MenuEntry[], window: BrowserWindow): void {
  const layout = JSON.stringify(menus.map(layoutOf));
  if (layout === builtLayout) return refresh(Menu.getApplicationMenu()!, menus);
  const template = menus.map((menu) => nativeItem(menu, window));
  if (process.platform === 'darwin') {
    template.unshift({ role: 'appMenu' });
    template.splice(-1, 0, { role: 'windowMenu', label: t(fileActionText.window) });
  }
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  builtLayout = layout;
}
