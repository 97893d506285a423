import type { Game } from '@shared/game/types';
import { openDialog } from '@renderer/ui/dialogs';

/** Shows a game's battle report, to print or to save as a PDF. `game` must be plain data. */
export const openBattleReport = (game: Game): Promise<void> => openDialog(() => import('./ReportDialog.vue'), { game });
