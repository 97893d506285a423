import { computed, watch } from 'vue';
import { TEXT_COMMANDS, type MenuEntry } from '@shared/bridge/shell';
import { menuText } from '@shared/locale/frame';
import { shell } from '@renderer/platform/bridge';
import { useDocument } from '@renderer/document/document';
import type { Action } from '@renderer/ui/actions/action';
import { isTyping, runAfterTyping } from '@renderer/ui/actions/keyboard';
import { IS_MAC } from '@renderer/ui/actions/shortcuts';
import { actions, appliesNow, findAction, isEnabled, shortcutsOf, withSubmenus } from '@renderer/ui/actions/table';
import { dialogs } from '@renderer/ui/dialogs';
import { t } from '@renderer/ui/i18n';

const textCommandOf = (id: string): (typeof TEXT_COMMANDS)[number] | undefined =>
  TEXT_COMMANDS.find((command) => id === `edit.${command}`);

function acceleratorOf(action: Action): string | undefined {
  const [shortcut] = shortcutsOf(action);
  // A Mac's menu acts on the keys that it shows, even plain letters typed into a field.
  if (IS_MAC && !(shortcut?.includes('Mod') && (appliesNow(action) || textCommandOf(action.id)))) return undefined;
  return shortcut?.replace('Mod', 'CmdOrCtrl').replace('Arrow', '');
}

const entryOf = (action: Action): MenuEntry => ({
  id: action.id,
  label: t(action.label),
  accelerator: acceleratorOf(action),
  // On a Mac, a text field gets Copy and Paste only through the menu.
  enabled: isEnabled(action) || (IS_MAC && textCommandOf(action.id) !== undefined),
  checked: action.checked?.(),
});

const sectionOf = (members: readonly Action[]): MenuEntry[] =>
  withSubmenus(members).map((one) => ('items' in one ? { ...one, items: one.items.map(entryOf) } : entryOf(one)));

function itemsOf(name: string): MenuEntry[] {
  const members = actions.value.filter(({ menu }) => menu?.name === name);
  const sections = [...new Set(members.map(({ menu }) => menu!.section))].sort((a, b) => a - b);
  return sections.flatMap((section, index) => [
    ...(index > 0 ? [{}] : []),
    ...sectionOf(members.filter(({ menu }) => menu!.section === section)),
  ]);
}

const menus = (): MenuEntry[] =>
  Object.entries(menuText)
    .map(([name, label]) => ({ label: t(label), items: itemsOf(name) }))
    .filter(({ items }) => items.length > 0);

function choose(id: string): void {
  const command = textCommandOf(id);
  const action = findAction(id);
  if (command && isTyping()) void shell.call.editText(command);
  else if (action && (dialogs.value.length === 0 || id === 'file.quit')) void runAfterTyping(action);
}

/** Keeps the system's menu in step with the table of actions. */
export function showNativeMenu(): void {
  const document = useDocument();
  // As text, so that an edit which changes nothing in the menu sends nothing. Nobody opens a menu during a drag.
  const description = computed<string>((before) => (document.gestureBase && before) || JSON.stringify(menus()));
  watch(description, (text) => void shell.call.setMenu(JSON.parse(text) as MenuEntry[]), { immediate: true });
  shell.on('menu', choose);
}
