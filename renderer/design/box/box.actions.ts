import { PackagePlus, Ruler } from '@lucide/vue';
import { boxText } from '@shared/locale/box';
import { useSelection } from '@renderer/document/selection';
import { defineActions } from '@renderer/ui/actions/action';
import { openDialog } from '@renderer/ui/dialogs';

export default defineActions(() => [
  {
    id: 'box.keepSelection',
    label: boxText.keepSelection,
    icon: PackagePlus,
    menu: { name: 'edit', section: 90 },
    modes: ['design'],
    enabled: () => useSelection().terrain.length > 0,
    run: () => openDialog(() => import('./NewPieceDialog.vue')),
  },
  {
    id: 'box.manage',
    label: boxText.manageAction,
    icon: Ruler,
    menu: { name: 'edit', section: 90 },
    run: () => openDialog(() => import('./BoxDialog.vue')),
  },
  {
    id: 'box.import',
    label: boxText.importButton,
    menu: { name: 'file', section: 35, submenu: boxText.title },
    run: async () => (await import('./exchange')).importBox(),
  },
  {
    id: 'box.export',
    label: boxText.exportButton,
    menu: { name: 'file', section: 35, submenu: boxText.title },
    run: async () => (await import('./exchange')).exportBox(),
  },
]);
