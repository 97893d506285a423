import { turnOrderText } from '../locale/game';
import { say, type Wording } from '../locale/phrase';
import type { RuleId } from '../table/ruleIds';
import { ruling, type Ruling } from '../table/ruling';
import { sideName, unitName } from './describe';
import type { GameState, Phase } from './types';

/**
 * Why the order of a turn forbids a unit to move, shoot or fight now; `null` if it does not.
 * Only a game played on screen asks: on the table, whatever has happened has happened.
 */
export function outOfTurn(state: GameState, id: string, act: Phase): Ruling | null {
  const { unit, status, deeds } = state.units.get(id)!;
  const refuse = (wording: Wording, rule: RuleId = 'turn.order'): Ruling => {
    const params = { name: unitName(state, id), side: sideName(state.scenario, state.side ?? unit.side) };
    return ruling(false, rule, say(wording, params));
  };
  if (state.result) return refuse(turnOrderText.over);
  if (status !== 'table') return refuse(turnOrderText.offTable);
  if (state.side !== null && state.side !== unit.side) return refuse(turnOrderText.otherSide);
  if (deeds.fought) return refuse(turnOrderText.fought);
  if (act !== 'move') return null;
  if (deeds.shots?.length) return refuse(turnOrderText.shot);
  return deeds.move?.stopped ? refuse(turnOrderText.stopped, 'infantry.engage') : null;
}
