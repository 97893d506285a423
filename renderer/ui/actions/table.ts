import { computed, shallowRef } from 'vue';
import type { Point } from '@shared/geometry/vector';
import { frameText } from '@shared/locale/frame';
import { say } from '@shared/locale/phrase';
import { t } from '../i18n';
import { useMode } from '../mode';
import { toast } from '../toasts';
import type { Action, ActionSource } from './action';

const sources = shallowRef<readonly ActionSource[]>([]);

export function registerActions(more: readonly ActionSource[]): void {
  sources.value = [...sources.value, ...more];
}

export const actions = computed<readonly Action[]>(() => sources.value.flatMap((source) => source()));
const byId = computed(() => new Map(actions.value.map((action) => [action.id, action])));

export const findAction = (id: string): Action | undefined => byId.value.get(id);
export const appliesNow = (action: Action): boolean => action.modes?.includes(useMode().mode) ?? true;
export const isEnabled = (action: Action): boolean => appliesNow(action) && (action.enabled?.() ?? true);
export const shortcutsOf = (action: Pick<Action, 'shortcut'>): readonly string[] => [action.shortcut ?? []].flat();

/** An action's name outside its menu, where "Dark" needs its "Theme". */
export const titleOf = ({ label, menu }: Action): string => (menu?.submenu ? `${t(menu.submenu)}: ` : '') + t(label);

export interface Submenu {
  label: string;
  items: Action[];
}

/** Gathers the actions of each submenu at the place of its first. */
export function withSubmenus(members: readonly Action[]): (Action | Submenu)[] {
  const submenuOf = ({ menu }: Action): string | undefined => menu?.submenu && t(menu.submenu);
  return members.flatMap<Action | Submenu>((action) => {
    const label = submenuOf(action);
    if (label === undefined) return [action];
    const items = members.filter((other) => submenuOf(other) === label);
    return items[0] === action ? [{ label, items }] : [];
  });
}

/** Runs an action if it is enabled. A failure is shown to the user and logged, never thrown. */
export async function runAction(id: string, at?: Point): Promise<void> {
  const action = findAction(id);
  if (!action || !isEnabled(action)) return;
  try {
    await action.run(at);
  } catch (error) {
    console.error(error);
    const cause = error instanceof Error ? error.message : String(error);
    toast(say(frameText.failed, { action: t(action.label), cause }), { tone: 'bad' });
  }
}
