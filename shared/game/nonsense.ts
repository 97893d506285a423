import { gameFaultText } from '../locale/game';
import { say } from '../locale/phrase';
import { flightsOf } from '../scenario/accessors';
import { withId } from '../scenario/lists';
import { playingSides } from '../scenario/mission';
import { QuestionError } from '../table/ruling';
import { profileOfUnit } from './state';
import type { Action, GameState } from './types';

/** Throws if an action names what the game does not have. Its event would otherwise cost the rest of the saved game. */
export function refuseNonsense({ scenario, units, markers }: GameState, action: Action): void {
  const need = (
    field: string,
    id: string | null | undefined,
    subject: keyof typeof gameFaultText,
    known: boolean,
  ): void => {
    if (typeof id === 'string' && !known) throw new QuestionError(field, say(gameFaultText[subject], { id }));
  };
  const unit = (field: string, id?: string): void => need(field, id, 'unit', units.has(id!));
  const among = (list: readonly { id: string }[], id: unknown): boolean => list.some((entry) => entry.id === id);
  const side = (field: string, id?: string | null): void => need(field, id, 'side', among(scenario.sides, id));

  if ('unit' in action) unit('unit', action.unit);
  if ('target' in action) {
    const isShot = action.do === 'shoot' || (action.do === 'ruling' && action.ask === 'shot');
    const isPiece = scenario.terrain.some(({ id, kind }) => id === action.target && kind !== 'ladder');
    if (!(isShot && isPiece)) unit('target', action.target);
  }
  if ('targets' in action) {
    action.targets?.forEach((id, index, all) => {
      unit(`targets[${index}]`, id);
      need(`targets[${index}]`, id, 'twice', all.indexOf(id) === index);
    });
  }
  if ('inCover' in action) action.inCover?.forEach((id, index) => unit(`inCover[${index}]`, id));
  if ('units' in action) action.units.forEach((id, index) => unit(`units[${index}]`, id));
  if ('side' in action) side('side', action.side);
  if ('winner' in action) side('winner', action.winner);
  if (action.do === 'remove') side('by', action.by);
  if ('id' in action) need('id', action.id, 'thing', units.has(action.id) || among(scenario.terrain, action.id));
  if ('objective' in action)
    need('objective', action.objective, 'objective', among(scenario.objectives, action.objective));
  if ('marker' in action) need('marker', action.marker, 'marker', markers.has(action.marker));
  if ('to' in action) unit('to', action.to);
  if ('trigger' in action) need('trigger', action.trigger, 'trigger', among(scenario.triggers, action.trigger));
  if (action.do === 'choose') {
    const choice = withId(scenario.choices, action.choice);
    need('choice', action.choice, 'choice', !!choice);
    need('zone', action.zone, 'zone', choice!.zones.includes(action.zone));
  }
  if ('flight' in action && action.flight) {
    const { kind } = profileOfUnit(scenario, units.get(action.unit)!.unit);
    need('flight', action.unit, 'flight', flightsOf(kind).includes(action.flight));
  }
  if ((action.do === 'diceOff' || action.do === 'initiative') && playingSides(scenario).length === 0)
    throw new QuestionError('do', say(gameFaultText.noSides));
}
