import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import { shellChannels, type MenuEntry } from '@shared/bridge/shell';
import { emit } from '../bridge/serve';

function nativeItem(entry: MenuEntry, window: BrowserWindow): MenuItemConstructorOptions {
  const { id, role, accelerator, enabled = true, checked, items } = entry;
  if (entry.label === undefined) return { type: 'separator' };
  // A lone & would mark an access key, and file names may hold one.
  const label = entry.label.replaceAll('&', '&&');
  if (items) return { label, enabled, submenu: items.map((item) => nativeItem(item, window)) };
  if (role) return { label, role };
  return {
    id,
    label,
    enabled,
    accelerator,
    registerAccelerator: false,
    ...(checked !== undefined && { type: 'checkbox', checked }),
    click: () => emit(window, shellChannels, 'menu', id ?? ''),
  };
}

export function setMenu(menus: readonly MenuEntry[], window: BrowserWindow): void {
  const template = menus.map((menu) => nativeItem(menu, window));
  if (process.platform === 'darwin') template.unshift({ role: 'appMenu' });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
