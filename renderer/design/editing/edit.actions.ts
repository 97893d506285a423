import { ClipboardPaste, Copy, CopyPlus, Redo2, Scissors, Trash2, Undo2 } from '@lucide/vue';
import { scale } from '@shared/geometry/vector';
import { directionText, editText, nudgeText } from '@shared/locale/design';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import { defineActions, type Action } from '@renderer/ui/actions/action';
import { clipboard } from './clipboard';
import { selectionAction } from './selectionAction';

const DIRECTIONS = [
  { way: 'left', key: 'ArrowLeft', delta: [-1, 0] },
  { way: 'right', key: 'ArrowRight', delta: [1, 0] },
  { way: 'up', key: 'ArrowUp', delta: [0, -1] },
  { way: 'down', key: 'ArrowDown', delta: [0, 1] },
] as const;
const NUDGES = [
  { size: 'usual', held: '', cm: 1 },
  { size: 'far', held: 'Shift+', cm: 5 },
  { size: 'fine', held: 'Alt+', cm: 0.1 },
] as const;

const menu = (section: number): NonNullable<Action['menu']> => ({ name: 'edit', section });

const nudges = NUDGES.flatMap(({ size, held, cm }) =>
  DIRECTIONS.map(({ way, key, delta }) =>
    selectionAction({
      id: `edit.nudge.${size}.${way}`,
      label: directionText[way],
      shortcut: held + key,
      repeats: true,
      menu: { ...menu(30), submenu: nudgeText[size] },
      run: ({ nudge }) => nudge(scale(delta, cm)),
    }),
  ),
);

export default defineActions(() => [
  {
    id: 'edit.undo',
    label: editText.undo,
    icon: Undo2,
    shortcut: 'Mod+Z',
    repeats: true,
    menu: menu(0),
    modes: ['design'],
    enabled: () => useDocument().canUndo,
    run: () => useDocument().undo(),
  },
  {
    id: 'edit.redo',
    label: editText.redo,
    icon: Redo2,
    shortcut: ['Mod+Shift+Z', 'Mod+Y'],
    repeats: true,
    menu: menu(0),
    modes: ['design'],
    enabled: () => useDocument().canRedo,
    run: () => useDocument().redo(),
  },
  selectionAction({
    id: 'edit.cut',
    label: editText.cut,
    icon: Scissors,
    shortcut: 'Mod+X',
    menu: menu(10),
    run: ({ cut }) => cut(),
  }),
  selectionAction({
    id: 'edit.copy',
    label: editText.copy,
    icon: Copy,
    shortcut: 'Mod+C',
    menu: menu(10),
    run: ({ copy }) => copy(),
  }),
  selectionAction({
    id: 'edit.paste',
    label: editText.paste,
    icon: ClipboardPaste,
    shortcut: 'Mod+V',
    menu: menu(10),
    least: 0,
    enabled: () => clipboard.value !== null,
    run: ({ paste }, at) => paste(at),
  }),
  selectionAction({
    id: 'edit.duplicate',
    label: editText.duplicate,
    icon: CopyPlus,
    shortcut: 'Mod+D',
    menu: menu(10),
    run: ({ duplicate }) => duplicate(),
  }),
  selectionAction({
    id: 'edit.delete',
    label: editText.remove,
    icon: Trash2,
    shortcut: ['Delete', 'Backspace'],
    menu: menu(10),
    run: ({ remove }) => remove(),
  }),
  selectionAction({
    id: 'edit.selectAll',
    label: editText.selectAll,
    shortcut: 'Mod+A',
    menu: menu(20),
    least: 0,
    run: ({ selectAll }) => selectAll(),
  }),
  selectionAction({
    id: 'edit.deselect',
    label: editText.deselect,
    shortcut: ['Mod+Shift+A', 'Escape'],
    menu: menu(20),
    run: () => useSelection().clear(),
  }),
  selectionAction({
    id: 'edit.selectNext',
    label: editText.selectNext,
    shortcut: '.',
    repeats: true,
    menu: menu(20),
    least: 0,
    run: ({ selectNeighbour }) => selectNeighbour(1),
  }),
  selectionAction({
    id: 'edit.selectPrevious',
    label: editText.selectPrevious,
    shortcut: ',',
    repeats: true,
    menu: menu(20),
    least: 0,
    run: ({ selectNeighbour }) => selectNeighbour(-1),
  }),
  ...nudges,
]);
