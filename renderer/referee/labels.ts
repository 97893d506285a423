import { effectText } from '@shared/locale/attacks';
import { fighterName, type Fighter } from '@shared/rules/common/combat';
import { say, type Phrase } from '@shared/locale/phrase';
import { tryMoveText } from '@shared/locale/try';
import type { MoveRuling } from '@shared/table/movementTypes';
import type { Profile } from '@shared/scenario/types';
import { traitsOf } from '@shared/rules/ruleSets';

/** As in "8 of 15 steps". */
export const moveCost = (profile: Profile, { spent, allowance }: Pick<MoveRuling, 'spent' | 'allowance'>): Phrase =>
  say(traitsOf(profile).moves === 'steps' ? tryMoveText.steps : tryMoveText.points, { spent, allowance });

/** A fighter's name, which is the user's own text or a wording. */
export const fighterLabel = (fighter: Fighter): Phrase => say(effectText.name, { name: fighterName(fighter) });
