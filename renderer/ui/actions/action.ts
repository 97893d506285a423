import type { Component } from 'vue';
import type { Point } from '@shared/geometry/vector';
import type { menuText } from '@shared/locale/frame';
import type { Wording } from '@shared/locale/phrase';
import type { Text } from '../i18n';
import type { Mode } from '../mode';

export type MenuName = keyof typeof menuText;

/** One thing that a user can ask for. Menus, buttons, shortcuts, the palette and the help all read these. */
export interface Action {
  /** Such as `file.save`. */
  id: string;
  label: Text;
  icon?: Component;
  /** Such as `Mod+Alt+Shift+Z`, in that order, or `Delete`. Mod is Ctrl, or ⌘. The first of a list is the one shown. */
  shortcut?: string | readonly string[];
  /** A menu's sections are sorted by number and parted by lines. */
  menu?: { name: MenuName; section: number; submenu?: Wording };
  /** Where it applies; everywhere by default. */
  modes?: readonly Mode[];
  /** Its shortcut also works while the user types in a field. */
  whileTyping?: boolean;
  /** Its shortcut repeats while the key is held. */
  repeats?: boolean;
  enabled?(): boolean;
  checked?(): boolean;
  /** From the map's menu, it is given the place on the table where that was opened. */
  run(at?: Point): unknown;
}

/** An entry of the list in `app/actions.ts`. It is called once the stores exist, and again if what it read changes. */
export type ActionSource = () => readonly Action[];

export const defineActions = (source: ActionSource): ActionSource => source;
