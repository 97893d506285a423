import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalDistributeCenter,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalDistributeCenter,
  Eye,
  EyeOff,
  FlipHorizontal2,
  FlipVertical2,
  Group,
  Lock,
  LockOpen,
  RefreshCw,
  RotateCcw,
  RotateCcwSquare,
  RotateCw,
  RotateCwSquare,
  Ungroup,
} from '@lucide/vue';
import { computed } from 'vue';
import { alignText, arrangeText, distributeText, mirrorText } from '@shared/locale/design';
import { say, type Wording } from '@shared/locale/phrase';
import { useSelection } from '@renderer/document/selection';
import { defineActions, type Action } from '@renderer/ui/actions/action';
import { selectionAction } from './selectionAction';

const TURNS = [
  { degrees: -90, icon: RotateCcwSquare, shortcut: 'Shift+[' },
  { degrees: -15, icon: RotateCcw, shortcut: '[' },
  { degrees: 15, icon: RotateCw, shortcut: ']' },
  { degrees: 90, icon: RotateCwSquare, shortcut: 'Shift+]' },
];
const MIRRORS = [
  { mirror: 'left-right', icon: FlipVertical2, key: 'H' },
  { mirror: 'top-bottom', icon: FlipHorizontal2, key: 'V' },
  { mirror: 'point', icon: RefreshCw, key: null },
] as const;
const EDGES = [
  ['left', AlignStartVertical],
  ['centre', AlignCenterVertical],
  ['right', AlignEndVertical],
  ['top', AlignStartHorizontal],
  ['middle', AlignCenterHorizontal],
  ['bottom', AlignEndHorizontal],
] as const;
const SPREADS = [
  ['across', AlignHorizontalDistributeCenter],
  ['down', AlignVerticalDistributeCenter],
] as const;
const FLAGS = [
  { flag: 'locked', set: 'lock', icon: Lock, shortcut: 'Mod+L', clear: 'unlockAll', clearIcon: LockOpen },
  { flag: 'hidden', set: 'hide', icon: EyeOff, shortcut: 'Mod+Shift+H', clear: 'showAll', clearIcon: Eye },
] as const;

const menu = (section: number, submenu?: Wording): Action['menu'] => ({ name: 'arrange', section, submenu });

/** The selected things are new objects at every step of a drag; this wakes the menus only when the answer changes. */
function steady(test: () => boolean): () => boolean {
  const answer = computed(test);
  return () => answer.value;
}

export default defineActions(() => [
  selectionAction({
    id: 'arrange.group',
    label: arrangeText.group,
    icon: Group,
    shortcut: 'Mod+G',
    menu: menu(0),
    least: 2,
    run: ({ group }) => group(),
  }),
  selectionAction({
    id: 'arrange.ungroup',
    label: arrangeText.ungroup,
    icon: Ungroup,
    shortcut: 'Mod+Shift+G',
    menu: menu(0),
    enabled: steady(() => useSelection().things.some(({ group }) => group)),
    run: ({ ungroup }) => ungroup(),
  }),
  ...FLAGS.flatMap(({ flag, set, icon, shortcut, clear, clearIcon }) => [
    selectionAction({
      id: `arrange.${set}`,
      label: arrangeText[set],
      icon,
      shortcut,
      menu: menu(10),
      checked: steady(() => useSelection().ids.length > 0 && useSelection().things.every((thing) => thing[flag])),
      run: ({ toggleFlag }) => toggleFlag(flag),
    }),
    selectionAction({
      id: `arrange.${clear}`,
      label: arrangeText[clear],
      icon: clearIcon,
      menu: menu(10),
      least: 0,
      run: ({ clearFlag }) => clearFlag(flag),
    }),
  ]),
  ...TURNS.map(({ degrees, icon, shortcut }) =>
    selectionAction({
      id: `arrange.rotate.${degrees}`,
      label: say(arrangeText[degrees > 0 ? 'clockwise' : 'anticlockwise'], { degrees: Math.abs(degrees) }),
      icon,
      shortcut,
      repeats: true,
      menu: menu(20, arrangeText.rotate),
      run: ({ rotate }) => rotate(degrees),
    }),
  ),
  // Flipping through its own centre is only a half turn.
  ...MIRRORS.slice(0, 2).map(({ mirror, icon, key }) =>
    selectionAction({
      id: `arrange.flip.${mirror}`,
      label: mirrorText[mirror],
      icon,
      shortcut: `Shift+${key}`,
      menu: menu(20, arrangeText.mirror),
      run: ({ flip }) => flip(mirror),
    }),
  ),
  ...EDGES.map(([edge, icon]) =>
    selectionAction({
      id: `arrange.align.${edge}`,
      label: alignText[edge],
      icon,
      menu: menu(20, arrangeText.align),
      least: 2,
      run: ({ align }) => align(edge),
    }),
  ),
  ...SPREADS.map(([way, icon]) =>
    selectionAction({
      id: `arrange.distribute.${way}`,
      label: distributeText[way],
      icon,
      menu: menu(20, arrangeText.distribute),
      least: 3,
      run: ({ distribute }) => distribute(way),
    }),
  ),
  ...MIRRORS.map(({ mirror, icon }) =>
    selectionAction({
      id: `arrange.fair.${mirror}`,
      label: mirrorText[mirror],
      icon,
      menu: menu(30, arrangeText.fair),
      run: ({ copyAcross }) => copyAcross(mirror),
    }),
  ),
]);
