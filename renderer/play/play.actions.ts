import {
  Bot,
  Dice5,
  Dices,
  Flag,
  FolderOpen,
  History,
  NotebookPen,
  Redo2,
  Ruler,
  StepForward,
  Undo2,
} from '@lucide/vue';
import { trayText } from '@shared/locale/attacks';
import { computerText } from '@shared/locale/computer';
import { commonText } from '@shared/locale/controls';
import { lobbyText, playText } from '@shared/locale/play';
import { playingSides } from '@shared/scenario/mission';
import { useView } from '@renderer/document/view';
import { defineActions, type Action } from '@renderer/ui/actions/action';
import { openDialog } from '@renderer/ui/dialogs';
import { byTape } from './byTape';
import { askForSeats } from './computer/seats';
import { gameFiles } from './record/saving';
import { useRecord } from './record/store';

const opening = (): Promise<typeof import('./record/opening')> => import('./record/opening');
/** A second click that comes before the first has been carried out does nothing. */
async function perform(name: 'next' | 'resume'): Promise<void> {
  const record = useRecord();
  const { now } = record;
  const { closeTurn } = await import('./mission/closeTurn');
  const { useComputer } = await import('./computer/store');
  if (record.now === now && !useComputer().takesOver()) closeTurn({ do: name });
}

export default defineActions(() => {
  const record = useRecord();
  const inGame = (action: Action): Action => ({
    menu: { name: 'game', section: 2 },
    ...action,
    modes: ['play'],
    enabled: () => record.isOpen && (action.enabled?.() ?? true),
  });
  /** Records something, so it waits while the players step through the past. */
  const live = (action: Action): Action =>
    inGame({
      menu: { name: 'game', section: 1 },
      ...action,
      enabled: () => record.step === null && !byTape.value && (action.enabled?.() ?? true),
    });
  const contest = (type: 'diceOff' | 'initiative'): Action =>
    live({
      id: `game.${type}`,
      label: playText[type],
      icon: Dices,
      enabled: () => playingSides(record.state.scenario).length > 1,
      run: () => openDialog(() => import('./dialogs/ContestDialog.vue'), { type }),
    });
  const menu = { name: 'game', section: 0 } as const;
  return [
    {
      id: 'game.tape',
      label: lobbyText.tape,
      icon: Ruler,
      menu,
      run() {
        useView().mode = 'play';
        byTape.value = true;
      },
    },
    {
      id: 'game.tray',
      label: trayText.title,
      icon: Dice5,
      menu,
      run: () => openDialog(() => import('./dialogs/TrayDialog.vue')),
    },
    {
      id: 'game.open',
      label: lobbyText.open,
      icon: FolderOpen,
      menu,
      run: async () => (await opening()).openGame(null),
    },
    inGame({ id: 'game.saveAs', label: playText.saveAs, menu, run: async () => (await opening()).saveGameAs() }),
    inGame({ id: 'game.reveal', label: playText.reveal, menu, run: () => gameFiles.reveal() }),
    inGame({ id: 'game.close', label: playText.close, menu, run: async () => (await opening()).closeGame() }),
    live({
      id: 'game.nextTurn',
      label: playText.nextTurn,
      icon: StepForward,
      shortcut: 'Mod+Enter',
      // Playing on is an action of its own, so that a double click on the last turn does not resume the game.
      enabled: () => !record.state.result,
      run: () => perform('next'),
    }),
    live({
      id: 'game.resume',
      label: playText.playOn,
      enabled: () => !!record.state.result,
      run: () => perform('resume'),
    }),
    // These two stay out of the menu, where Edit has their keys.
    live({
      id: 'game.undo',
      label: playText.undo,
      icon: Undo2,
      shortcut: 'Mod+Z',
      menu: undefined,
      repeats: true,
      enabled: () => record.canUndo,
      run: record.undo,
    }),
    live({
      id: 'game.redo',
      label: playText.redo,
      icon: Redo2,
      shortcut: ['Mod+Shift+Z', 'Mod+Y'],
      menu: undefined,
      repeats: true,
      enabled: () => record.canRedo,
      run: record.redo,
    }),
    contest('diceOff'),
    contest('initiative'),
    live({
      id: 'game.note',
      label: playText.note,
      icon: NotebookPen,
      run: () => openDialog(() => import('./dialogs/NoteDialog.vue')),
    }),
    live({
      id: 'game.end',
      label: playText.end,
      icon: Flag,
      run: () => openDialog(() => import('./dialogs/EndDialog.vue')),
    }),
    inGame({ id: 'game.review', label: playText.review, icon: History, run: () => (record.step = 0) }),
    live({
      id: 'game.computer',
      label: computerText.change,
      icon: Bot,
      menu: { name: 'game', section: 2 },
      enabled: () => record.onScreen && playingSides(record.state.scenario).length > 1,
      async run() {
        const { scenario, settings } = record.game;
        const computer = await askForSeats(scenario, settings.computer ?? [], commonText.done);
        if (computer) record.configure({ computer });
      },
    }),
    inGame({
      id: 'game.premeasure',
      label: lobbyText.premeasure,
      checked: () => record.isOpen && record.game.settings.premeasure,
      run: () => record.configure({ premeasure: !record.game.settings.premeasure }),
    }),
    inGame({
      id: 'game.tracking',
      label: playText.enforce,
      checked: () => record.isOpen && record.onScreen,
      run: () => record.configure({ tracking: record.onScreen ? 'table' : 'screen' }),
    }),
  ];
});
