import { LiveGame } from '@shared/game/live';
import type { Action, Game } from '@shared/game/types';
import { fieldOf } from '@shared/players/fields';
import { planStint, type Stint } from '@shared/players/opponent';
import type { World } from '@shared/table/world';
import type { Steps } from '@renderer/platform/analysis/protocol';

/** The world is the game's set-up, so the worker keeps its tables from turn to turn. */
export const stintJob = (
  { scenario }: World,
  input: { record: Omit<Game, 'scenario'>; stint: Stint },
): Steps<Action[]> => planStint(fieldOf(scenario), new LiveGame({ ...input.record, scenario }), input.stint);
