import { withId } from '../scenario/lists';
import { playingSides } from '../scenario/mission';
import type { Objective, Scenario } from '../scenario/types';
import { holds } from './conditions';
import type { LiveGame } from './live';
import { missionOf, type MissionRule } from './mission';
import type { GameEvent, GameState, Progress } from './types';

// The score. An objective is decided by the conditions that it is a shorthand for; here is what it has been worth.

const pointsOf = (objective: Objective): number => objective.points ?? 1;

export const progressOf = (state: GameState, objective: Objective): Progress =>
  state.progress.get(objective.id) ?? { objective: objective.id, met: false, points: 0 };

/** The other sides' objectives to hold the same place. */
export const rivalsOf = ({ objectives }: Scenario, { kind, side, zone, at, elevation }: Objective): Objective[] =>
  objectives.filter(
    (other) =>
      [kind, other.kind].every((each) => each === 'hold') &&
      other.side !== side &&
      (zone === undefined ? String(other.at) === String(at) : other.zone === zone) &&
      (other.elevation ?? elevation) === (elevation ?? other.elevation),
  );

const isSoOnMap = (game: LiveGame, rule: MissionRule): boolean =>
  rule.when !== 'umpire' && rule.if.every((condition) => holds(game, condition));

/** Whether a `hold` objective would score now. The umpire's word outranks the map. */
export function isHeld(game: LiveGame, objective: Objective): boolean {
  const { scenario, decreed } = game.state;
  const word = decreed.get(objective.id);
  if (word !== undefined) return word;
  if (decreed.size > 0 && rivalsOf(scenario, objective).some(({ id }) => decreed.get(id))) return false;
  return isSoOnMap(game, withId(missionOf(scenario).objectives, objective.id)!);
}

/** An objective's progress also says who has its load, or where that was dropped. */
function loadOf({ scenario, markers }: GameState, objective: string): Pick<Progress, 'carrier' | 'load'> {
  const id = missionOf(scenario).loads.get(objective);
  const load = id === undefined ? undefined : markers.get(id);
  if (!load?.touched) return {};
  return load.carrier === null ? { load: load.at } : { carrier: load.carrier };
}

const sameProgress = (a: Progress, b: Progress): boolean =>
  a.met === b.met && a.points === b.points && a.carrier === b.carrier && String(a.load) === String(b.load);

/** The objectives that an event has changed, in the game that it has led to. */
export function progressAfter(game: LiveGame, event: GameEvent): Progress[] {
  const { state } = game;
  return missionOf(state.scenario).objectives.flatMap((rule) => {
    const { id, objective } = rule;
    if (rule.when === 'turnEnd') return [];
    const was = progressOf(state, objective);
    // A place once reached stays reached, until the umpire hands the question back to the map.
    const reopened = event.type === 'objective' && event.objective === id;
    const lasting = was.met && objective.kind !== 'destroy' && !reopened;
    const met = state.decreed.get(id) ?? (lasting || isSoOnMap(game, rule));
    const now = { objective: id, met, points: met ? pointsOf(objective) : 0, ...loadOf(state, id) };
    return sameProgress(was, now) ? [] : [now];
  });
}

/** What the zones held score, for the event that ends a turn. */
export function scoreOfTurn(game: LiveGame): Pick<GameEvent, 'progress'> {
  const progress = missionOf(game.state.scenario).objectives.flatMap(({ when, objective }) => {
    if (when !== 'turnEnd') return [];
    const [was, met] = [progressOf(game.state, objective), isHeld(game, objective)];
    const now = { ...was, met, points: was.points + (met ? pointsOf(objective) : 0) };
    return sameProgress(was, now) ? [] : [now];
  });
  return progress.length > 0 ? { progress } : {};
}

/** Whose secrets a reader may know: everyone's, nobody's, or one side's. */
export type Secrets = boolean | string;

export const mayKnow = (secrets: Secrets, owner: string | undefined): boolean =>
  owner === undefined || secrets === true || secrets === owner;

/** A side's points, without those of the secret objectives and triggers that the reader may not know. */
export function scoreOf(state: GameState, side: string, { secrets = true }: { secrets?: Secrets } = {}): number {
  const { scenario, awards } = state;
  return [
    ...missionOf(scenario)
      .objectives.filter(({ objective, secret }) => objective.side === side && mayKnow(secrets, secret))
      .map(({ objective }) => progressOf(state, objective)),
    ...awards.filter(
      (award) => award.side === side && mayKnow(secrets, withId(scenario.triggers, award.cause)?.secret),
    ),
  ].reduce((sum, { points }) => sum + points, 0);
}

/** The side with the most points, or `null` for a draw. */
export function leader(state: GameState): string | null {
  const scores = playingSides(state.scenario).map(({ id }) => ({ id, score: scoreOf(state, id) }));
  const best = Math.max(...scores.map(({ score }) => score));
  const leaders = scores.filter(({ score }) => score === best);
  return leaders.length === 1 ? leaders[0]!.id : null;
}
