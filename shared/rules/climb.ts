import { say } from '../locale/phrase';
import { caveatText } from '../locale/rules/caveats';
import { climbText, moveText } from '../locale/rules/move';
import { questionText } from '../locale/rules/questions';
import { nameOf } from '../scenario/accessors';
import type { Profile } from '../scenario/types';
import { judgeRise, type RiseKind } from '../table/rise';
import { QuestionError, ruling, type Ruling } from '../table/ruling';
import { traitsOf } from './ruleSets';

export interface TapeClimb {
  height: number;
  /** A comrade is at hand. */
  helped?: boolean;
}

export function climbFromTape(profile: Profile, { height, helped = false }: TapeClimb): Ruling & { rise: RiseKind } {
  const { moves, walks, rise: limits, riseCaveats, helps } = traitsOf(profile);
  if (moves && !walks) throw new QuestionError('profile', say(questionText.notOnGround, { name: nameOf(profile) }));
  if (!moves) return { ...ruling(false, 'move.immobile', say(moveText.immobile)), rise: 'tooHigh' };
  const rise = judgeRise(limits, height);
  const legal = rise === 'help' ? helped : rise !== 'tooHigh';
  const limit = {
    free: limits.free,
    climb: limits.alone,
    help: helped ? limits.greatest : limits.alone,
    tooHigh: limits.greatest,
  }[rise];
  const rule = rise === 'help' ? 'infantry.help' : rise !== 'tooHigh' && helps ? 'infantry.climb' : 'move.obstacle';
  const caveats = { free: [], climb: [caveatText.climb], help: [caveatText.climb], tooHigh: [] }[rise];
  const says = say(rise === 'help' && !helped ? climbText.noHelp : climbText[rise], { height, limit });
  const details = { margin: limit - height, caveats: [...riseCaveats, ...caveats] };
  return { ...ruling(legal, rule, says, details), rise };
}
