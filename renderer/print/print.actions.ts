import { Printer } from '@lucide/vue';
import { printText } from '@shared/locale/print';
import { useDocument } from '@renderer/document/document';
import { useView } from '@renderer/document/view';
import { defineActions } from '@renderer/ui/actions/action';

export default defineActions(() => {
  const document = useDocument();
  const view = useView();
  return [
    {
      id: 'file.print',
      label: printText.print,
      icon: Printer,
      shortcut: 'Mod+P',
      whileTyping: true,
      menu: { name: 'file', section: 60 },
      enabled: () => document.isOpen,
      // The preview always comes first, since it says how many pages there will be.
      async run() {
        if (view.mode === 'print') (await import('./choices')).usePrintChoices().printCommands++;
        view.mode = 'print';
      },
    },
  ];
});
