import { say, type Phrase } from '@shared/locale/phrase';
import { tryMoveText } from '@shared/locale/try';
import type { MoveRuling } from '@shared/table/movementTypes';
import type { Profile } from '@shared/scenario/types';
import { traitsOf } from '@shared/rules/ruleSets';
import { DASH } from '@shared/rules/reference/tables';
import { DIE_FACES } from '@shared/rules/common/dice';

/** As in "8 of 15 steps". */
export const moveCost = (profile: Profile, { spent, allowance }: Pick<MoveRuling, 'spent' | 'allowance'>): Phrase =>
  say(traitsOf(profile).moves === 'steps' ? tryMoveText.steps : tryMoveText.points, { spent, allowance });

/** A number to roll as players write it: "4+", or a dash if no face will do. */
export const faceNeeded = (face: number | null): string =>
  face === null || face > DIE_FACES ? DASH : `${Math.max(1, face)}+`;
