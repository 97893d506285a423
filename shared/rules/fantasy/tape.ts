import { say, type Phrase } from '../../locale/phrase';
import { caveatText } from '../../locale/rules/caveats';
import { moveText } from '../../locale/rules/move';
import { questionText } from '../../locale/rules/questions';
import { takeoffText } from '../../locale/rules/takeoff';
import { flightNumbersOf, nameOf } from '../../scenario/accessors';
import type { Profile, RuleOptions } from '../../scenario/types';
import { ceilingOver } from '../../table/altitude';
import { buildOf } from '../../table/figure';
import type { TakeoffRuling } from '../../table/movementTypes';
import { Budget } from '../common/budget';
import { barsLowFlight } from './lowFlight';
import { levelCost, type DragonLevel } from './steps';
import { QuestionError, ruling, type Ruling, type RulingDetails } from '../../table/ruling';
import { widestDiscAt } from './takeoff/sweep';
import { brushPhrase, judgeTakeoff } from './takeoff/takeoff';

// Rulings from a profile and a tape measure. They feed typed numbers to the code that judges the map's.

function requireDragon(profile: Profile): void {
  if (profile.kind !== 'dragon')
    throw new QuestionError('profile', say(questionText.notDragon, { name: nameOf(profile) }));
}

export interface TapeTakeoff {
  /** From the dragon's axis to the obstacle. */
  distance: number;
  /** The obstacle's top and bottom, from the dragon's feet. */
  height: number;
  bottom?: number;
  overhead?: boolean;
  /** The players agree that it stands on a narrow ledge with an open edge. */
  narrowLedge?: boolean;
}

type TapeTakeoffRuling = Omit<TakeoffRuling, 'blockers' | 'launchFrom'>;

export function takeoffFromTape(profile: Profile, tape: TapeTakeoff): TapeTakeoffRuling {
  requireDragon(profile);
  if (tape.bottom !== undefined && tape.bottom > tape.height)
    throw new QuestionError('bottom', say(questionText.bottomOverTop, { bottom: tape.bottom, height: tape.height }));
  const disc = widestDiscAt(buildOf(profile).discs, tape.bottom ?? 0, tape.height);
  const clearance = disc && tape.distance - disc.reach;
  const { legal, rule, waived } = judgeTakeoff(clearance, tape.overhead ?? false, () => tape.narrowLedge ?? false);
  const told = (says: Phrase, details?: RulingDetails): TapeTakeoffRuling => ({
    ...ruling(legal, rule, says, details),
    waived,
    clearance,
  });
  if (waived) return told(say(takeoffText.ledgeByTape), { caveats: [caveatText.ledge] });
  if (rule === 'takeoff.overhead') return told(say(takeoffText.overheadByTape));
  if (!disc) return told(say(takeoffText.nothingNear));
  const margin = clearance!;
  const clear = say(takeoffText.clearByTape, { reach: disc.reach, spare: margin });
  return told(legal ? clear : brushPhrase(disc, takeoffText.theObstacle, margin), { margin });
}

export interface TapeFlight {
  from: DragonLevel;
  to: DragonLevel;
  /** The level that the distance is flown at; by default, the higher of the two, and at least low. */
  via?: 'low' | 'high';
  distance: number;
  /** The top of the tallest thing on the way. */
  obstacle?: number;
}

export function flightFromTape(
  profile: Profile,
  options: Pick<RuleOptions, 'stepLength'>,
  { from, to, via = from === 'high' || to === 'high' ? 'high' : 'low', distance, obstacle = 0 }: TapeFlight,
): Ruling & { allowance: number; spent: number } {
  requireDragon(profile);
  const numbers = flightNumbersOf(profile);
  const budget = new Budget('flight.steps', numbers.steps, options.stepLength);
  budget.fixed = levelCost(numbers, from, via) + levelCost(numbers, via, to);
  budget.travelled = distance;
  const ceiling = ceilingOver(profile, 0);
  const barred = !budget.overspent && via === 'low' && barsLowFlight(profile, { bottom: 0, top: obstacle }, 0);
  const verdict = barred
    ? ruling(false, 'flight.ceiling', say(moveText.ceilingByTape, { top: obstacle, ceiling }), {
        margin: ceiling - obstacle,
      })
    : ruling(!budget.overspent, 'flight.steps', budget.says, { margin: budget.left, caveats: [caveatText.wholeSteps] });
  return { ...verdict, allowance: budget.allowance, spent: budget.spent };
}
