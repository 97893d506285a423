import { armyText as text } from '@shared/locale/army';
import { useDocument } from '@renderer/document/document';
import { defineActions } from '@renderer/ui/actions/action';

export default defineActions(() => [
  {
    id: 'army.importCsv',
    label: text.importCsv,
    menu: { name: 'file', section: 35, submenu: text.lists },
    modes: ['design'],
    run: async () => (await import('./csv')).importLists(),
  },
  {
    id: 'army.exportCsv',
    label: text.exportCsv,
    menu: { name: 'file', section: 35, submenu: text.lists },
    modes: ['design'],
    enabled: () => useDocument().scenario.profiles.length > 0,
    run: async () => (await import('./csv')).exportLists(),
  },
  {
    id: 'army.table',
    label: text.asTable,
    menu: { name: 'edit', section: 90 },
    modes: ['design'],
    run: async () => (await import('./lists')).editListsAsTable(),
  },
  {
    id: 'army.newDragon',
    label: text.newDragon,
    menu: { name: 'edit', section: 90 },
    modes: ['design'],
    run: async () => (await import('./lists')).addOwnDragon(),
  },
]);
