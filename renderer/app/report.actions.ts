import { FileText } from '@lucide/vue';
import { playText } from '@shared/locale/play';
import { useRecord } from '@renderer/play/record/store';
import { defineActions } from '@renderer/ui/actions/action';
import { openDialog } from '@renderer/ui/dialogs';

/** Hands Play's game to Print, as neither mode may import the other. */
export default defineActions(() => [
  {
    id: 'game.report',
    label: playText.report,
    icon: FileText,
    menu: { name: 'game', section: 2 },
    modes: ['play'],
    enabled: () => useRecord().isOpen,
    run: () => openDialog(() => import('@renderer/print/ReportDialog.vue'), { game: useRecord().game }),
  },
]);
