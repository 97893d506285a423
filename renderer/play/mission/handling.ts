import { sideName, unitName } from '@shared/game/describe';
import type { LiveGame } from '@shared/game/live';
import { canCarry, markerActionsOf } from '@shared/game/markers';
import { taking } from '@shared/game/records';
import type { Action } from '@shared/game/types';
import type { MenuItem } from '@renderer/ui/kit/UiMenu.vue';
import { perform } from '../record/perform';

/** A button gives way to the next step's, so a double click on "took it" would also record "it is out". */
export function dropSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

export interface Handling {
  drop?: Action;
  /** Those to whom it can be handed. */
  friends: MenuItem[];
  /** On a real table, those who may have picked it up. */
  takers: MenuItem[];
}

/** What can be done with a marker now, as buttons and menus. */
export function handlingOf(game: LiveGame, marker: string): Handling {
  const { state } = game;
  const { carrier } = state.markers.get(marker)!;
  const item = (unit: string, action: Action): MenuItem => ({
    label: unitName(state, unit),
    run: () => perform(action),
  });
  const open = carrier === null ? [] : markerActionsOf(game, carrier).filter((action) => action.marker === marker);
  const takers =
    carrier !== null || game.onScreen ? [] : state.table.units.filter(({ id }) => canCarry(state, marker, id));
  return {
    drop: open.find((action) => action.do === 'drop'),
    friends: open.flatMap((action) => (action.do === 'give' ? [item(action.to, action)] : [])),
    takers: state.scenario.sides.flatMap(({ id: side }) => {
      const own = takers.filter((unit) => unit.side === side).map(({ id }) => item(id, taking(game, marker, id)));
      return own.length > 0 ? [{ heading: sideName(state.scenario, side) }, ...own] : [];
    }),
  };
}
