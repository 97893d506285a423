import { logText } from '../locale/game';
import { missionLogText } from '../locale/missionLog';
import { say, type Phrase } from '../locale/phrase';
import { nameOf } from '../scenario/accessors';
import { withId } from '../scenario/lists';
import { hasPoints } from '../scenario/mission';
import { withoutSecrets } from '../scenario/objectives';
import type { Scenario, Trigger } from '../scenario/types';
import { triggerWords } from '../scenario/wording/triggers';
import { sideName, unitName, type Account } from './describe';
import { markersOf } from './mission';
import { mayKnow, type Secrets } from './objectives';
import type { EventOf, GameEvent, GameState } from './types';

// A mission's part of the log.

/** A marker as the object of a sentence. */
export function markerName({ markers }: Scenario, id: string): Phrase {
  const marker = withId(markers, id);
  return marker ? say(missionLogText.quoted, { name: nameOf(marker) }) : say(missionLogText.load);
}

/** Whether a reader may know of a marker: one that only the others' secrets name is hidden from him. */
export function knowsMarker(scenario: Scenario, id: string, secrets: Secrets): boolean {
  const { loadOf } = withId(markersOf(scenario), id)!;
  if (loadOf) return loadOf.some(({ secret, side }) => !secret || mayKnow(secrets, side));
  return secrets === true || !!withId(withoutSecrets(scenario, secrets || undefined).markers, id);
}

export const knowsTrigger = ({ triggers }: Scenario, id: string | undefined, secrets: Secrets): boolean =>
  mayKnow(secrets, withId(triggers, id)?.secret);

/** A trigger in words for all who know it, which tell nothing of another's secret one that it waits for. */
export const ruleWords = (scenario: Scenario, trigger: Trigger): Phrase =>
  triggerWords(
    trigger.if.some(({ kind }) => kind === 'fired') ? withoutSecrets(scenario, trigger.secret) : scenario,
    trigger,
  );

/** Who has picked up, dropped or been given a marker. */
export function tellMarkers(event: GameEvent, before: GameState, after: GameState, secrets: Secrets): Account {
  return [...after.markers].map(([id, { carrier }]) => {
    const was = before.markers.get(id)!;
    const isMoved = carrier === null && !!event.markers?.some(({ marker }) => marker === id);
    if ((carrier === was.carrier && !isMoved) || !knowsMarker(after.scenario, id, secrets)) return [];
    const marker = markerName(after.scenario, id);
    const [from, to] = [was.carrier, carrier].map((unit) => unit && unitName(after, unit));
    if (from && to && event.type === 'marker') return [say(missionLogText.gives, { name: from, marker, to })];
    if (to) return [say(missionLogText.picksUp, { name: to, marker })];
    if (from) return [say(missionLogText.drops, { name: from, marker })];
    return [say(missionLogText[event.type === 'piece' ? 'markerFalls' : 'laid'], { marker })];
  });
}

/** Why a game that is over ended as it did. */
export function whyItEnded({ scenario, endedBy, endedByPoints, awards }: GameState): Phrase {
  const trigger = withId(scenario.triggers, endedBy ?? undefined);
  if (trigger) return triggerWords(scenario, trigger);
  if (!endedByPoints) return say(missionLogText.named);
  return say(hasPoints(scenario) || awards.length > 0 ? missionLogText.onPoints : missionLogText.undecided);
}

/** Whether an event is part of what triggers did, and no player's or umpire's own act. */
export const isByTrigger = (event: GameEvent): boolean =>
  event.cause !== undefined || event.type === 'roll' || (event.type === 'trigger' && !event.byUmpire);

export function tellMission(
  event: EventOf<'choice' | 'roll' | 'trigger' | 'call'>,
  state: GameState,
  secrets: Secrets,
): Account {
  const { scenario } = state;
  if (event.type === 'call') {
    const { units, count } = event;
    const names = units.map((id) => unitName(state, id));
    return [[say(missionLogText[count < units.length ? 'calledSome' : 'called'], { names, count })]];
  }
  if (event.type === 'choice') {
    const choice = withId(scenario.choices, event.choice)!;
    const what = nameOf(withId(scenario.zones, event.zone)!);
    const name = mayKnow(secrets, choice.side) ? say(logText.about, { name: nameOf(choice), what }) : nameOf(choice);
    return [[say(missionLogText.chosen, { side: sideName(scenario, choice.side), name })]];
  }
  const trigger = withId(scenario.triggers, event.trigger)!;
  if (!mayKnow(secrets, trigger.secret)) return [[missionLogText[event.type === 'roll' ? 'secretRoll' : 'secret']]];
  if (event.type === 'roll')
    return [
      [
        say(missionLogText.roll, {
          name: trigger.name || missionLogText.aRoll,
          die: event.die,
          atLeast: event.atLeast,
        }),
      ],
    ];
  const rule = trigger.name || (secrets === true ? triggerWords : ruleWords)(scenario, trigger);
  return [[say(missionLogText[event.byUmpire ? 'byUmpire' : 'applies'], { rule })]];
}
