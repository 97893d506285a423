import type { Language } from '../locale/phrase';
import { translate } from '../locale/translate';
import { explainError, parse, parseOrder } from '../questions/ask';
import type { RuleId } from '../table/ruleIds';
import { traitsOf } from '../rules/ruleSets';
import type { LiveGame } from './live';
import { act } from './referee';
import { actionSchema } from './schema';
import { profileOfUnit } from './state';
import type { Action } from './types';

/** An answer as `parapet play` prints it; other programs rely on these names. */
export type ScriptAnswer =
  { ok: true; die?: number } | { ok: false; rule: RuleId; message: string } | { error: string; field: string };

function readAction({ state }: LiveGame, input: unknown): Action {
  const typed = parse(actionSchema, input);
  // Unknown fields are dropped, so that none of them gets into the game's file.
  const action = actionSchema.parse(typed);
  const mover = typed.do === 'move' && state.units.get(typed.unit);
  if (mover)
    typed.orders.forEach((order, index) =>
      parseOrder(order, index, traitsOf(profileOfUnit(state.scenario, mover.unit))),
    );
  return action;
}

/** Puts actions in the JSON of `parapet play` to the referee. One that is refused or makes no sense is passed over. */
export function playScript(
  start: LiveGame,
  inputs: readonly unknown[],
  language: Language,
): { game: LiveGame; answers: ScriptAnswer[] } {
  let game = start;
  const answers = inputs.map((input): ScriptAnswer => {
    try {
      const action = readAction(game, input);
      const answer = act(game, action);
      if (!answer.ok) return { ok: false, rule: answer.ruling.rule, message: translate(answer.ruling.says, language) };
      game = answer.game;
      return { ok: true, ...(action.do === 'die' && { die: game.state.units.get(action.unit)!.thisTurn.die }) };
    } catch (error) {
      return explainError(error, language);
    }
  });
  return { game, answers };
}
