import type { ActionSource } from './action';
import { onKeyDown, onPointerDown } from './keyboard';
import { registerActions } from './table';

const sources = import.meta.glob<ActionSource>('../../**/*.actions.ts', { eager: true, import: 'default' });

export default function startActions(): void {
  registerActions(Object.values(sources));
  window.addEventListener('keydown', onKeyDown);
  window.addEventListener('pointerdown', onPointerDown, { capture: true });
}
