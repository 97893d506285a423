import { say, type Phrase } from '@shared/locale/phrase';
import { tryMoveText } from '@shared/locale/try';
import type { MoveRuling } from '@shared/table/movementTypes';
import { movesByDie } from '@shared/scenario/accessors';
import type { Profile } from '@shared/scenario/types';

/** As in "8 of 15 steps". */
export const moveCost = (profile: Profile, { spent, allowance }: Pick<MoveRuling, 'spent' | 'allowance'>): Phrase =>
  say(movesByDie(profile) ? tryMoveText.steps : tryMoveText.points, { spent, allowance });
