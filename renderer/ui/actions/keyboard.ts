import { nextTick } from 'vue';
import { dialogs } from '../dialogs';
import type { Action } from './action';
import { shortcutsPressed } from './shortcuts';
import { actions, isEnabled, runAction, shortcutsOf } from './table';

const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=button])';
const STEERED_BY_ARROWS = 'select, input, [role=tab], [role=radio], [role=slider], [role=listbox], [role=menu]';

const isIn = (target: EventTarget | null, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

export const isTyping = (target: EventTarget | null = document.activeElement): boolean => isIn(target, TEXT_FIELD);

/** Whether the focused control has its own use for a key. */
function belongsToControl(event: KeyboardEvent): boolean {
  if (isTyping(event.target)) return true;
  if (/^(Arrow|Home|End|Page)/.test(event.key)) return isIn(event.target, STEERED_BY_ARROWS);
  if (event.key === 'Enter' || event.key === ' ') return isIn(event.target, 'button, summary, a, select, input');
  return !event.ctrlKey && !event.metaKey && isIn(event.target, '[role=menu]');
}

/** Runs an action after the field being typed in has committed, so that Save takes what is on screen. */
export async function runAfterTyping(action: Action): Promise<void> {
  const field = document.activeElement;
  if (isTyping(field) && field instanceof HTMLElement) {
    field.blur();
    field.focus();
    await nextTick();
  }
  await runAction(action.id);
}

/** The one place where keys become actions. Whoever handles a key first calls `preventDefault`. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || dialogs.value.length > 0) return;
  const bound = shortcutsPressed(event)
    .map((shortcut) => actions.value.filter((action) => shortcutsOf(action).includes(shortcut)))
    .find((found) => found.length > 0);
  const action = bound?.find(isEnabled);
  if (!action) return;
  const worksAnywhere = action.whileTyping ?? action.menu?.name === 'file';
  if (!worksAnywhere && belongsToControl(event)) return;
  // This also keeps the key from the native menu, which would run the action again.
  event.preventDefault();
  if (!event.repeat || action.repeats) void runAfterTyping(action);
}

/** A field commits before a click elsewhere acts, or what was typed would go to the next thing selected. */
function onPointerDown({ target }: PointerEvent): void {
  const field = document.activeElement;
  if (isTyping(field) && field !== target && !isIn(target, '[role=listbox]')) (field as HTMLElement).blur();
}

/** The Enter, Escape and arrows of a composition belong to the IME, so no field, dialog or shortcut sees them. */
function keepForComposition(event: KeyboardEvent): void {
  if (event.isComposing) event.stopImmediatePropagation();
}

export function listenToKeys(): void {
  addEventListener('keydown', keepForComposition, { capture: true });
  addEventListener('keydown', onKeyDown);
  addEventListener('pointerdown', onPointerDown, { capture: true });
}
