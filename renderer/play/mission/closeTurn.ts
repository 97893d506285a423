import type { LiveGame } from '@shared/game/live';
import { choicesNeededBefore } from '@shared/game/records';
import { act } from '@shared/game/referee';
import type { ActionOf } from '@shared/game/types';
import { restsOnUnconfirmed, unconfirmedInResult } from '@shared/game/unconfirmed';
import type { Choice } from '@shared/scenario/types';
import { dialogs, openDialog } from '@renderer/ui/dialogs';
import { perform } from '../record/perform';
import { useRecord } from '../record/store';

export type Closing = ActionOf<'next' | 'end'>;

export interface Questions {
  choices: Choice[];
  /** The next die that the players have not given. */
  roll?: { trigger: string; atLeast: number };
  /** The game as it would end, and the figures that its result rests on. */
  result?: { ended: LiveGame; units: string[] };
}

/** What the players must be asked before a turn can end. */
export function questionsBefore(game: LiveGame, action: Closing): Questions {
  const answer = act(game, action, restsOnUnconfirmed);
  if (!answer.ok) return { choices: [] };
  const units = unconfirmedInResult(answer.game);
  return {
    choices: 'winner' in action && action.winner !== undefined ? [] : choicesNeededBefore(game, answer.game),
    roll: answer.rolled.find((use) => 'trigger' in use),
    result: units.length > 0 ? { ended: answer.game, units } : undefined,
  };
}

/** Ends a turn or the game. It takes one click, unless the mission has something to ask. */
export function closeTurn(action: Closing | ActionOf<'resume'>): void {
  const questions = action.do === 'resume' ? undefined : questionsBefore(useRecord().now, action);
  if (!questions?.choices.length && !questions?.roll && !questions?.result) perform(action);
  // A double click must not ask twice.
  else if (!dialogs.value.some(({ props }) => 'closing' in props))
    void openDialog(() => import('./TurnEndDialog.vue'), { closing: action });
}
