import { Menu, type BrowserWindow, type MenuItem, type MenuItemConstructorOptions } from 'electron';
import { shellChannels, type MenuEntry } from '@shared/bridge/shell';
import { emit } from '../bridge/serve';

let builtLayout = '';

/** A lone & would mark an access key, and file names may hold one. */
const plainLabel = (label: string): string => label.replaceAll('&', '&&');

function nativeItem(entry: MenuEntry, window: BrowserWindow): MenuItemConstructorOptions {
  const { id = '', accelerator, enabled = true, checked, items } = entry;
  if (entry.label === undefined) return { type: 'separator' };
  const label = plainLabel(entry.label);
  if (items) return { label, submenu: items.map((item) => nativeItem(item, window)) };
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

function refresh(items: readonly MenuItem[], entries: readonly MenuEntry[]): void {
  entries.forEach(({ label, enabled = true, checked, items: inner }, index) => {
    const item = items[index]!;
    if (inner) return refresh(item.submenu!.items, inner);
    if (label !== undefined) item.label = plainLabel(label);
    item.enabled = enabled;
    if (checked !== undefined) item.checked = checked;
  });
}

/** What `refresh` cannot change. */
const layoutOf = ({ id, label, accelerator, checked, items }: MenuEntry): unknown[] =>
  items ? [label, items.map(layoutOf)] : [id, accelerator, checked === undefined];

/** Builds the menu only when its layout changes: a new menu bar flickers, and Electron never frees the old one. */
export function setMenu(menus: readonly MenuEntry[], window: BrowserWindow): void {
  const own: MenuItemConstructorOptions[] = process.platform === 'darwin' ? [{ role: 'appMenu' }] : [];
  const layout = JSON.stringify(menus.map(layoutOf));
  if (layout === builtLayout) return refresh(Menu.getApplicationMenu()!.items.slice(own.length), menus);
  Menu.setApplicationMenu(Menu.buildFromTemplate([...own, ...menus.map((menu) => nativeItem(menu, window))]));
  builtLayout = layout;
}
