import { add, distance, dot, lerp, roundPoint, type Point } from '../geometry/vector';
import { ordersToward } from '../paths/ordersThrough';
import type { LiveGame } from './live';
import { askOfMove, judgeMove } from './moves';
import { act, actionsOf } from './referee';
import type { Action, ActionOf } from './types';

/** A man who cannot stop at a place tries this many cm short of it. */
const BACK_OFF = 0.5;

/** The moves that take several units the same way, each as far as it can go. Those in front go first, to make room. */
export function movesTogether(start: LiveGame, ids: readonly string[], by: Point, run = false): Action[] {
  const placeOf = (id: string): Point => start.state.units.get(id)!.unit.at;
  const actions: Action[] = [];
  let game = start;
  const tryTo = (action: Action): boolean => {
    const answer = act(game, action);
    if (!answer.ok) return false;
    game = answer.game;
    actions.push(action);
    return true;
  };
  for (const unit of ids.toSorted((a, b) => dot(placeOf(b), by) - dot(placeOf(a), by))) {
    const open = actionsOf(game, unit);
    if (!open.some((action) => action.do === 'move')) continue;
    if (open.some((action) => action.do === 'die')) tryTo({ do: 'die', unit });
    const pace = { unit, run: run && open.some((action) => action.do === 'move' && action.run) };
    const toward = (to: Point): ActionOf<'move'> => ({
      do: 'move',
      ...pace,
      orders: askOfMove(game, { ...pace, orders: [] }, (world, question) => ordersToward(world, question, to)),
    });
    const whole = toward(roundPoint(add(placeOf(unit), by)));
    if (tryTo(whole)) continue;
    // A refused move ends where it is stopped, which may be on a comrade's base or half way up a wall.
    const from = placeOf(unit);
    const stop = judgeMove(game, whole).end.at;
    let length = distance(from, stop) - BACK_OFF / 100;
    while (length > BACK_OFF && !tryTo(toward(lerp(from, stop, length / distance(from, stop))))) length -= BACK_OFF;
  }
  return actions;
}
