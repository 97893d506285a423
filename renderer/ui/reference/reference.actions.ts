import { BookOpen } from '@lucide/vue';
import { referenceText } from '@shared/locale/reference/chapters';
import { defineActions } from '../actions/action';
import { openDialog } from '../dialogs';

export default defineActions(() => [
  {
    id: 'help.rules',
    label: referenceText.title,
    icon: BookOpen,
    shortcut: 'F3',
    menu: { name: 'help', section: 0 },
    run: () => openDialog(() => import('./ReferenceDialog.vue')),
  },
]);
