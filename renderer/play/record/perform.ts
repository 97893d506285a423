import { actAll } from '@shared/game/referee';
import { restsOnUnconfirmed } from '@shared/game/unconfirmed';
import type { Action, GameEvent } from '@shared/game/types';
import { attempt } from '@renderer/referee/attempt';
import { toast } from '@renderer/ui/toasts';
import { useRecord } from './store';

/** Puts an order to the referee, and gives the events that came of it. A refusal is shown, and changes nothing. */
export function perform(...actions: Action[]): GameEvent[] {
  const record = useRecord();
  const { answer, fault } = attempt(() => actAll(record.now, actions, restsOnUnconfirmed));
  if (!answer?.ok) toast(answer?.ruling.says ?? fault!, { tone: 'warn' });
  else if (answer.events.length > 0) record.advance(answer.game);
  return answer?.ok ? answer.events : [];
}
