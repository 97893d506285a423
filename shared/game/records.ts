import { recordText } from '../locale/missionPlay';
import { say, type Phrase } from '../locale/phrase';
import { endsGame, hasEffect, isNeutral, playingSides } from '../scenario/mission';
import type { Choice } from '../scenario/types';
import { holds, namedIn } from './conditions';
import { sideName } from './describe';
import { knowsMarker, markerName } from './describeMission';
import type { LiveGame } from './live';
import { canCarry, markersCarriedBy } from './markers';
import { markersOf, missionOf, rulesOf, type MissionRule } from './mission';
import { mayKnow, progressOf, type Secrets } from './objectives';
import { placeEvent } from './placing';
import { applyEvent } from './reducer';
import { computerOf } from './seats';
import { isDue, reserves } from './state';
import { canFire, readyTrigger } from './triggers';
import type { Action } from './types';

// What players at a real table record in one click, since the map does not know where their figures are.

export interface QuickRecord {
  label: Phrase;
  actions: Action[];
}

/** He took it, so he is where it lay. */
export function taking({ state }: LiveGame, marker: string, unit: string): Action {
  const { at, elevation } = state.markers.get(marker)!;
  return { do: 'place', unit, at, elevation, flight: 'ground' };
}

const isOpen = (game: LiveGame, rule: MissionRule, secrets: Secrets): boolean =>
  mayKnow(secrets, rule.secret) && (rule.objective ? !progressOf(game.state, rule.objective).met : canFire(game, rule));

/** "It is out": what fires the rules that win or score once a marker's carrier has brought it to its zone. */
export function bringingOut(game: LiveGame, marker: string, secrets: Secrets): Action[] {
  const { state } = game;
  const { carrier } = state.markers.get(marker)!;
  const exitOf = (rule: MissionRule): string | undefined => {
    const [wanting, ...more] = rule.if.filter((part) => !holds(game, part) || (part.kind === 'carries' && part.zone));
    const isHis = wanting?.kind === 'carries' && wanting.marker === marker && more.length === 0;
    return isHis && namedIn(state, wanting.units).some(({ unit }) => unit.id === carrier) ? wanting.zone : undefined;
  };
  const waiting = rulesOf(state.scenario).filter(
    (rule) => rule.when === 'now' && hasEffect(rule, 'win', 'score') && isOpen(game, rule, secrets) && exitOf(rule),
  );
  const rules = waiting.filter((rule) => exitOf(rule) === exitOf(waiting[0]!));
  return rules
    .slice(0, rules.findIndex(endsGame) + 1 || undefined)
    .map(({ id, objective }) =>
      objective ? { do: 'objective', objective: id, met: true } : { do: 'trigger', trigger: id },
    );
}

/** By the trigger that provides for it, so that what waits for that trigger follows. A neutral needs none. */
function sideChanges(game: LiveGame, id: string, secrets: Secrets): QuickRecord[] {
  const { scenario, units } = game.state;
  const figure = units.get(id)!;
  const joiners = missionOf(scenario).triggers.filter((one) => hasEffect(one, 'join') && isOpen(game, one, secrets));
  return playingSides(scenario).flatMap(({ id: side }) => {
    const trigger = joiners.find(({ then }) =>
      then.some(
        (part) => part.kind === 'join' && part.side === side && namedIn(game.state, part.units).includes(figure),
      ),
    );
    if (side === figure.unit.side || !(trigger || isNeutral(scenario, figure.unit.side))) return [];
    const action: Action = trigger ? { do: 'trigger', trigger: trigger.id } : { do: 'mark', unit: id, side };
    return [{ label: say(recordText.joined, { side: sideName(scenario, side) }), actions: [action] }];
  });
}

/** What can be recorded of a unit on a real table: it took a marker, brought one out, or changed sides. */
export function recordsOf(game: LiveGame, id: string, secrets: Secrets): QuickRecord[] {
  if (game.onScreen || game.state.endedBy !== null) return [];
  const { state } = game;
  const words = (marker: string): { marker: Phrase } => ({ marker: markerName(state.scenario, marker) });
  const lying = markersOf(state.scenario)
    .map((marker) => marker.id)
    .filter((marker) => state.markers.get(marker)!.carrier === null && canCarry(state, marker, id))
    .filter((marker) => knowsMarker(state.scenario, marker, secrets));
  return [
    ...lying.map((marker) => ({ label: say(recordText.took, words(marker)), actions: [taking(game, marker, id)] })),
    ...markersCarriedBy(state, id).flatMap(({ id: marker }) => {
      const actions = bringingOut(game, marker, secrets);
      return actions.length > 0 ? [{ label: say(recordText.broughtOut, words(marker)), actions }] : [];
    }),
    ...sideChanges(game, id, secrets),
  ];
}

/** The reserves that may enter in this side's turn, and whether all of them may. Neutrals enter by the umpire's hand. */
export function dueNow(game: LiveGame): { entries: { unit: string; action: Action }[]; allMay: boolean } {
  const { state } = game;
  const entries = reserves(state).flatMap(({ unit: { id: unit, side }, due }): { unit: string; action: Action }[] => {
    if (!due || state.result || computerOf(game, side)) return [];
    if (isNeutral(state.scenario, side)) return [{ unit, action: { do: 'shift', units: [unit] } }];
    return [null, side].includes(state.side) ? [{ unit, action: { do: 'arrive', unit } }] : [];
  });
  let entered = state;
  const allMay = entries.every(({ unit }) => {
    const may = isDue(entered, unit);
    entered = applyEvent(entered, placeEvent(game, [unit]));
    return may;
  });
  return { entries, allMay };
}

/** The secret choices that people can still make. */
export function openChoices(game: LiveGame): Choice[] {
  const { result, turn, scenario, chosen } = game.state;
  if (result || (game.onScreen && turn > 1)) return [];
  return scenario.choices.filter(
    ({ id, side, zones }) => zones.length > 0 && !chosen.has(id) && !computerOf(game, side),
  );
}

/** The choices left on paper that must be declared now, because one of their zones would fire a public trigger. */
export const choicesToDeclare = (game: LiveGame): Choice[] =>
  openChoices(game).filter(({ id: choice, zones }) => {
    const isBeside = (_: LiveGame, trigger: MissionRule): boolean =>
      trigger.secret !== undefined || !trigger.if.some((part) => 'zone' in part && part.zone === choice);
    return zones.some((zone) => readyTrigger(game.after({ type: 'choice', choice, zone }), isBeside));
  });

/** The choices that cannot wait past an action which leads to `after`: it is too late then, or a turn's end asks for them. */
export function choicesNeededBefore(game: LiveGame, after: LiveGame): Choice[] {
  const endsTurn = after.state.turn > game.state.turn;
  const asked = missionOf(game.state.scenario)
    .triggers.filter((one) => (one.when === 'turnEnd' || (one.when === 'gameEnd' && !endsTurn)) && canFire(game, one))
    .flatMap((one) => one.if.map((part) => 'zone' in part && part.zone));
  if (!endsTurn && !after.state.result) return [];
  return openChoices(game).filter(({ id }) => (game.onScreen && endsTurn) || asked.includes(id));
}
