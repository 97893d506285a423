import { LiveGame } from '@shared/game/live';
import { movesTogether, type SquadMove } from '@shared/game/squads';
import type { Game } from '@shared/game/types';
import type { Point } from '@shared/geometry/vector';
import type { Scenario } from '@shared/scenario/types';
import type { World } from '@shared/table/world';

/** Moments of one game share a World, and with it what the search for ways has learnt. */
const games = new WeakMap<Scenario, LiveGame>();

/** A squad's move with its ways round obstacles. The world is the game's set-up. */
export function squadJob(
  { scenario }: World,
  { record, men, by, run }: { record: Omit<Game, 'scenario'>; men: string[]; by: Point; run: boolean },
): SquadMove {
  const game = games.get(scenario)?.with(record).withEvents(record.events) ?? new LiveGame({ ...record, scenario });
  games.set(scenario, game);
  return movesTogether(game, men, by, { run });
}
