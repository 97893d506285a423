import { Image, ImageDown, Import } from '@lucide/vue';
import { exportText, importText, photoText } from '@shared/locale/exchange';
import { say } from '@shared/locale/phrase';
import { useDocument } from '@renderer/document/document';
import { defineActions, type Action } from '@renderer/ui/actions/action';
import { openDialog } from '@renderer/ui/dialogs';
import { EXPORT_FORMATS, type ExportFormat } from './exportFormats';

export default defineActions(() => {
  const document = useDocument();
  const enabled = (): boolean => document.isOpen;
  return [
    {
      id: 'exchange.importVtt',
      label: importText.action,
      icon: Import,
      menu: { name: 'file', section: 40 },
      run: async () => (await import('./importMap')).importMap(),
    },
    {
      id: 'exchange.picture',
      label: photoText.add,
      icon: Image,
      menu: { name: 'file', section: 40 },
      modes: ['design'],
      enabled,
      run: async () => (await import('./editPhoto')).editPhoto(),
    },
    ...(Object.keys(EXPORT_FORMATS) as ExportFormat[]).map((format): Action => ({
      id: `exchange.export.${format}`,
      label: say(exportText.action, { format: EXPORT_FORMATS[format].name }),
      icon: ImageDown,
      menu: { name: 'file', section: 40, submenu: exportText.menu },
      enabled,
      run: () => openDialog(() => import('./ExportDialog.vue'), { format }),
    })),
  ];
});
