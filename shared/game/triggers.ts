import { missionOrderText } from '../locale/missionLog';
import { say } from '../locale/phrase';
import { nameOf } from '../scenario/accessors';
import { withId } from '../scenario/lists';
import { candidatesOf, countOf } from '../scenario/mission';
import { BLANK } from '../scenario/references';
import type { Effect, Trigger } from '../scenario/types';
import { ruling, type Ruling } from '../table/ruling';
import { holds, namedIn } from './conditions';
import type { DiceCup } from './dice';
import { collapseOf } from './falls';
import type { LiveGame } from './live';
import { missionOf, type MissionRule } from './mission';
import { gameOver } from './turns';
import type { ActionOf, EventOf, GameEvent } from './types';

/** A game after some triggers. If one of them has decided it, `end` is the event that is still to be recorded. */
export interface Tried {
  game: LiveGame;
  end?: EventOf<'end'>;
}

/** Whether a trigger that holds is passed over for now. */
export type Doubt = (game: LiveGame, trigger: MissionRule) => boolean;

/** The events of one effect. Each is made from the game as the one before it has left it. */
function carryOut(before: LiveGame, effect: Effect, cause: string): LiveGame {
  let game = before;
  const record = (event: GameEvent): unknown => (game = game.after({ ...event, cause }));
  const { state } = game;
  if (effect.kind === 'score') record({ type: 'score', side: effect.side, points: effect.points });
  else if (effect.kind === 'say') record({ type: 'note', text: effect.text });
  else if (effect.kind === 'arrive') {
    const named = namedIn(state, effect.units);
    const units = named.filter(({ status }) => status === 'reserve').map(({ unit }) => unit.id);
    const count = Math.min(units.length, countOf(effect.count ?? 'all', named.length, 'atLeast'));
    if (count > 0) record({ type: 'call', units, count });
  } else if (effect.kind === 'join') {
    for (const { unit } of namedIn(state, effect.units))
      if (unit.side !== effect.side) record({ type: 'status', unit: unit.id, side: effect.side });
  } else if (effect.kind === 'remove' && effect.ids.length > 0) {
    for (const { id } of candidatesOf(state.scenario, { ids: effect.ids })) {
      const status = state.units.get(id)?.status;
      if (!status && !state.destroyedPieces.has(id)) record(collapseOf(game, id));
      else if (status && status !== 'destroyed') record({ type: 'status', unit: id, destroyed: true });
    }
  }
  return game;
}

function fire(before: LiveGame, { id, then }: Pick<Trigger, 'id' | 'then'>, byUmpire?: true): Tried {
  // The umpire may fire one that is unfinished.
  const effects = then.filter((effect) => !('side' in effect) || effect.side !== BLANK);
  const fired = before.after({ type: 'trigger', trigger: id, ...(byUmpire && { byUmpire }) });
  const game = effects.reduce((now, effect) => carryOut(now, effect, id), fired);
  const ending = effects.find(({ kind }) => kind === 'win' || kind === 'draw');
  return { game, end: ending && { type: 'end', winner: ending.kind === 'win' ? ending.side : null, cause: id } };
}

/** The first `now` trigger that has not fired, and whose conditions hold. */
export function readyTrigger(game: LiveGame, doubt?: Doubt): MissionRule | undefined {
  const { scenario, fired } = game.state;
  return missionOf(scenario).triggers.find(
    (trigger) =>
      trigger.when === 'now' &&
      !fired.includes(trigger.id) &&
      trigger.if.every((condition) => holds(game, condition)) &&
      !doubt?.(game, trigger),
  );
}

/** Tries the `now` triggers, from the top again after each that fires. None fires twice, so it cannot loop. */
function tryNow(start: Tried, doubt?: Doubt): Tried {
  let tried = start;
  for (let trigger; !tried.end && (trigger = readyTrigger(tried.game, doubt));) tried = fire(tried.game, trigger);
  return tried;
}

const withEnd = ({ game, end }: Tried): LiveGame => (end ? game.after(end) : game);

/** The game after all that an action has set off. */
export const afterAction = (game: LiveGame, doubt?: Doubt): LiveGame =>
  game.state.result ? game : withEnd(tryNow({ game }, doubt));

/** Tries a trigger once. A die is thrown only if the conditions before it hold, and is recorded whatever it shows. */
function tryOne(start: LiveGame, trigger: MissionRule, cup: DiceCup): Tried {
  let game = start;
  for (const [index, condition] of trigger.if.entries()) {
    if (condition.kind !== 'roll') {
      if (!holds(game, condition)) return { game };
      continue;
    }
    const { atLeast } = condition;
    const die = cup.for(game.state.turn, 'trigger', trigger.id, index)({ trigger: trigger.id, atLeast });
    game = game.after({ type: 'roll', trigger: trigger.id, die, atLeast });
    if (die < atLeast) return { game };
  }
  return tryNow(fire(game, trigger));
}

/** Tries the triggers of a turn's end, or of the game's, in their order, until one decides the game. */
export function tryAt(
  start: Tried,
  moment: 'turnEnd' | 'gameEnd',
  cup: DiceCup,
  only?: (trigger: MissionRule) => boolean,
): Tried {
  let tried = start;
  for (const trigger of missionOf(start.game.state.scenario).triggers) {
    if (tried.end) break;
    // What the umpire has fired in this turn is not counted again.
    const { fired, firedEarlier } = tried.game.state;
    if (
      trigger.when === moment &&
      !fired.includes(trigger.id, firedEarlier) &&
      canFire(tried.game, trigger) &&
      (only?.(trigger) ?? true)
    )
      tried = tryOne(tried.game, trigger, cup);
  }
  return tried;
}

export const canFire = ({ state }: LiveGame, { id, when, repeat }: Pick<Trigger, 'id' | 'when' | 'repeat'>): boolean =>
  (when === 'turnEnd' && !!repeat) || !state.fired.includes(id);

/** The umpire fires a trigger, whatever its conditions. One that has had its one firing stays as it is. */
export function fireByUmpire(game: LiveGame, action: ActionOf<'trigger'>): LiveGame {
  const trigger = withId(game.state.scenario.triggers, action.trigger)!;
  return canFire(game, trigger) ? withEnd(fire(game, trigger, true)) : game;
}

export function choose(game: LiveGame, { choice, zone }: ActionOf<'choose'>): LiveGame | Ruling {
  const { scenario, chosen, turn } = game.state;
  const name = nameOf(withId(scenario.choices, choice)!);
  const fault = chosen.has(choice) ? missionOrderText.chosen : turn > 1 && missionOrderText.tooLateToChoose;
  const ban = game.onScreen && (gameOver(game) ?? (fault && ruling(false, 'mission.choice', say(fault, { name }))));
  return ban || game.after({ type: 'choice', choice, zone });
}
