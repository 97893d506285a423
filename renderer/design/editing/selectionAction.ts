import type { Point } from '@shared/geometry/vector';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import type { Action } from '@renderer/ui/actions/action';
import type * as commands from './commands';

interface Entry extends Omit<Action, 'run' | 'modes'> {
  /** How many things must be selected; one by default. */
  least?: number;
  run(loaded: typeof commands, at?: Point): void;
}

/** An action of Design on the selection. The commands load on first use, and do nothing during a drag. */
export const selectionAction = ({ least = 1, enabled, run, ...rest }: Entry): Action => ({
  ...rest,
  modes: ['design'],
  enabled: () => useSelection().ids.length >= least && (enabled?.() ?? true),
  async run(at) {
    const loaded = await import('./commands');
    if (!useDocument().gestureBase) run(loaded, at);
  },
});
