import { Keyboard, Search } from '@lucide/vue';
import { frameText } from '@shared/locale/frame';
import { defineActions } from '@renderer/ui/actions/action';
import { runAction } from '@renderer/ui/actions/table';
import { openDialog } from '@renderer/ui/dialogs';

export default defineActions(() => [
  {
    id: 'help.commands',
    label: frameText.commands,
    icon: Search,
    shortcut: ['Mod+K', 'Mod+Shift+P'],
    whileTyping: true,
    menu: { name: 'help', section: 0 },
    async run() {
      const id = await openDialog<string>(() => import('./CommandPalette.vue'));
      if (id) await runAction(id);
    },
  },
  {
    id: 'help.shortcuts',
    label: frameText.shortcuts,
    icon: Keyboard,
    shortcut: ['F1', 'Mod+/'],
    whileTyping: true,
    menu: { name: 'help', section: 0 },
    run: () => openDialog(() => import('./ShortcutSheet.vue')),
  },
]);
