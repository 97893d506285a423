import { attacksOf } from '../rules/attack';
import type { Ruling } from '../table/ruling';
import { breakOff, fight, shoot, shotsLeft } from './combat';
import { DiceCup, type DieUse } from './dice';
import { enemiesOf, isFighting, withPartings } from './fighting';
import { LiveGame } from './live';
import { handleMarker, markerActionsOf } from './markers';
import { makeMove, moveBan, rollManoeuvre } from './moves';
import { refuseNonsense } from './nonsense';
import { powerBan, targetsOf, usePower } from './powers';
import { afterAction, choose, fireByUmpire, type Doubt } from './triggers';
import { arrive, endGame, followPoints, nextTurn, outOfTurn, resume } from './turns';
import type { Action, ActionOf, GameEvent } from './types';
import { contest, decree, lay, place, removeOrRestore, shift } from './umpire';

export type Answer =
  /** `rolled` says what each die was for that the action did not bring, so that a real one can be asked for. */
  { ok: true; game: LiveGame; events: GameEvent[]; rolled: DieUse[] } | { ok: false; ruling: Ruling };

/** Gives the game after an action, or the ruling that refuses it. */
type Handler<Name extends Action['do']> = (game: LiveGame, action: ActionOf<Name>, cup: DiceCup) => LiveGame | Ruling;

const HANDLERS: { [Name in Action['do']]: Handler<Name> } = {
  die: rollManoeuvre,
  move: makeMove,
  breakOff,
  shoot,
  melee: fight,
  fire: usePower,
  roar: usePower,
  arrive,
  drop: handleMarker,
  give: handleMarker,
  choose,
  next: nextTurn,
  place,
  shift,
  lay,
  mark: (game, { do: _, ...marks }) => game.after({ ...marks, type: 'status' }),
  remove: removeOrRestore,
  restore: removeOrRestore,
  objective: decree,
  trigger: fireByUmpire,
  score: (game, { side, points }) => game.after({ type: 'score', side, points }),
  diceOff: contest,
  initiative: contest,
  phase: (game, { phase }) => game.after({ type: 'phase', phase }),
  ruling: (game, { do: _, ...verdict }) => game.after({ ...verdict, type: 'ruling' }),
  note: (game, { text }) => game.after({ type: 'note', text }),
  end: endGame,
  resume,
};

/**
 * Rules on an action, and gives the game after it; the game that was passed in stays as it was.
 * Throws a `QuestionError` if the action makes no sense.
 */
export function act(game: LiveGame, action: Action, doubt?: Doubt): Answer {
  refuseNonsense(game.state, action);
  const cup = new DiceCup(game.record.seed, 'dice' in action ? action.dice : []);
  const done = (HANDLERS[action.do] as Handler<Action['do']>)(game, action, cup);
  if (!(done instanceof LiveGame)) return { ok: false, ruling: done };
  const next = followPoints(withPartings(game, afterAction(done, doubt))).asOneOrderSince(game);
  return { ok: true, game: next, events: next.record.events.slice(game.record.events.length), rolled: cup.rolled };
}

/** One order of several actions: all are carried out and undone together, or the first refusal is the answer. */
export function actAll(game: LiveGame, actions: readonly Action[], doubt?: Doubt): Answer {
  let now = game;
  const rolled: DieUse[] = [];
  for (const action of actions) {
    const answer = act(now, action, doubt);
    if (!answer.ok) return answer;
    now = answer.game;
    rolled.push(...answer.rolled);
  }
  now = now.asOneOrderSince(game);
  return { ok: true, game: now, events: now.record.events.slice(game.record.events.length), rolled };
}

/** An action that is open to a unit. A move still needs its `orders`, and a shot its `target`. Fire and a roar list all whom they reach, of whom fire takes a few. */
export type OpenAction =
  | ActionOf<'arrive' | 'die' | 'breakOff' | 'melee' | 'fire' | 'roar' | 'drop' | 'give'>
  | Omit<ActionOf<'move'>, 'orders'>
  | Omit<ActionOf<'shoot'>, 'target'>;

/** What a unit may do now. */
export function actionsOf(game: LiveGame, unit: string): OpenAction[] {
  const { status, thisTurn, ran, ranLastTurn } = game.state.units.get(unit)!;
  if (status === 'reserve') return outOfTurn(game, unit, 'arrive') ? [] : [{ do: 'arrive', unit }];
  if (status === 'destroyed') return [];
  const handling = markerActionsOf(game, unit);
  if (outOfTurn(game, unit, 'melee')) return handling;
  const { profile, traits } = game.world.figure(unit);
  const enemies = enemiesOf(game, unit);
  const open: OpenAction[] = [];
  if (traits.moves && !outOfTurn(game, unit, 'move')) {
    const isHeld = moveBan(game, unit) !== null;
    if (isHeld) open.push({ do: 'breakOff', unit });
    // One who flies may take off from a melee.
    if (!isHeld || traits.flies) {
      if (traits.moves === 'steps' && !thisTurn.die) open.push({ do: 'die', unit });
      if (!ran) open.push({ do: 'move', unit });
      if (traits.runs && (ran || !ranLastTurn)) open.push({ do: 'move', unit, run: true });
    }
  }
  for (const { attack, weapon } of attacksOf(profile, game.world.options)) {
    if (attack === 'shot') {
      if (!isFighting(game, unit) && shotsLeft(game, unit, weapon) > 0) open.push({ do: 'shoot', unit, weapon });
    } else if (attack !== 'melee' && !powerBan(game, unit, attack)) {
      const targets = targetsOf(game, unit, attack);
      if (targets.length > 0) open.push({ do: attack, unit, targets });
    }
  }
  return [...open, ...enemies.map((target) => ({ do: 'melee' as const, unit, target })), ...handling];
}
