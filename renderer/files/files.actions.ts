import { FileOutput, FilePlus, FolderOpen, History, Info, LifeBuoy, Save } from '@lucide/vue';
import { fileActionText as text } from '@shared/locale/files';
import { shell } from '@renderer/platform/bridge';
import { useDocument } from '@renderer/document/document';
import { defineActions, type Action } from '@renderer/ui/actions/action';
import { openDialog } from '@renderer/ui/dialogs';
import { recoverWork, restoreVersion } from './restoring';
import { useFiles } from './store';

const inFile = (section: number): Action['menu'] => ({ name: 'file', section });

export default defineActions(() => {
  const store = useFiles();
  const enabled = (): boolean => useDocument().isOpen;
  return [
    { id: 'file.new', label: text.new, icon: FilePlus, shortcut: 'Mod+N', menu: inFile(0), run: store.createNew },
    { id: 'file.open', label: text.open, icon: FolderOpen, shortcut: 'Mod+O', menu: inFile(0), run: store.open },
    ...store.recent.map(({ id, name }, index): Action => ({
      id: `file.recent.${index}`,
      label: name,
      menu: { name: 'file', section: 0, submenu: text.recent },
      run: () => store.openRecent(id),
    })),
    { id: 'file.save', label: text.save, icon: Save, shortcut: 'Mod+S', menu: inFile(1), enabled, run: store.save },
    { id: 'file.saveAs', label: text.saveAs, shortcut: 'Mod+Shift+S', menu: inFile(1), enabled, run: store.saveAs },
    {
      id: 'file.exportJson',
      label: text.exportJson,
      icon: FileOutput,
      menu: inFile(1),
      enabled,
      run: store.exportCopy,
    },
    {
      id: 'file.versions',
      label: text.versions,
      icon: History,
      menu: inFile(90),
      enabled: () => store.file !== null,
      run: () => store.file && restoreVersion(store.file),
    },
    { id: 'file.recover', label: text.recover, icon: LifeBuoy, menu: inFile(90), run: () => recoverWork() },
    { id: 'file.quit', label: text.quit, shortcut: 'Mod+Q', menu: inFile(99), run: () => shell.call.quit() },
    { id: 'help.log', label: text.showLog, menu: { name: 'help', section: 99 }, run: () => shell.call.showLog() },
    {
      id: 'help.about',
      label: text.about,
      icon: Info,
      menu: { name: 'help', section: 99 },
      run: async () => openDialog(() => import('./AboutDialog.vue'), { about: await shell.call.about() }),
    },
  ];
});
