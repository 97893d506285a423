import { shotText } from '../locale/combat';
import { springGunText } from '../locale/disputes';
import { say } from '../locale/phrase';
import { translate } from '../locale/translate';
import { feetOf } from '../table/altitude';
import { DIE_FACES } from '../rules/common/dice';
import { isImmune, isInRange } from '../rules/common/combat';
import { move } from '../rules/move';
import { ruling, type Mark, type Ruling } from '../table/ruling';
import { sight } from '../table/sight/sight';
import { takeoff } from '../rules/fantasy/takeoff/takeoff';
import { ordersForFlight } from '../paths/ordersThrough';
import type { World } from '../table/world';
import { exchange, judgeShot, measuredMelee, type ShotOrder } from './combat';
import type { JourneyQuestion } from './journey';
import { supposing } from './supposing';
import type { EventOf, GameState } from './types';

export type Dispute =
  | { ask: 'takeoff' | 'land'; unit: string }
  | { ask: 'sight'; unit: string; target: string }
  /** `distance` is the tape's. */
  | { ask: 'melee'; unit: string; target: string; distance?: number }
  /** With no `weapon` it is a spring gun's, which is really fired. */
  | ({ ask: 'shot'; weapon?: string } & Omit<ShotOrder, 'weapon'>)
  | ({ ask: 'move' } & Omit<JourneyQuestion, 'ranLastTurn'>);

/** The rules give a spring gun sight, distance and heights; the table gives the result. */
function springShot(world: World, dispute: Dispute & { ask: 'shot' }): Ruling {
  const { unit, target, weapon } = dispute;
  const figure = world.figure(target);
  const name = world.nameOf(target);
  if (isImmune(world.options, figure)) return ruling(false, 'flight.invulnerable', say(springGunText.immune, { name }));
  const view = sight(world, { unit, target });
  if (!view.legal && world.options.requireSight) return view;
  const arm = world.figure(unit).profile.weapons?.find(({ id }) => id === weapon);
  const distance = dispute.distance ?? view.distance;
  if (arm && !isInRange(arm, distance)) {
    const over = distance - arm.range;
    const says = say(shotText.outOfRange, { target: name, distance, range: arm.range, over });
    return ruling(true, 'shot.range', says, { ...view, margin: -over });
  }
  const facts = { name, distance, height: feetOf(world, figure) };
  const says = say(facts.height > 0 ? springGunText.aloft : springGunText.level, facts);
  return { ...view, legal: true, says, ...(arm && { margin: arm.range - distance }) };
}

/** A dragon that the game has on the ground is asked about as if it had flown in: nobody entered its take-off. */
function landing(world: World, unit: string): Ruling {
  // The die is rolled for a flight too, but its face makes no difference.
  const start = { unit, orders: [], die: DIE_FACES };
  const from = world.figure(unit).flight === 'ground' ? ({ flight: 'low' } as const) : {};
  return supposing(world, unit, from, () => move(world, { ...start, orders: ordersForFlight(world, start, 'ground') }));
}

/** Whether the profiles have the stats to settle a shot with dice. */
const isShotByDice = (world: World, { weapon, unit, target }: Dispute & { ask: 'shot' }): boolean =>
  weapon !== undefined &&
  world.figure(unit).profile.accuracy !== undefined &&
  world.figure(target).profile.defence !== undefined;

/** A shot out of range is legal, but to the players it is a no. */
export const isYes = ({ legal, rule }: Ruling): boolean => legal && rule !== 'shot.range';

/** The line to a target is drawn by sight alone, so a clear one would show a no as a yes. */
function withLineAsRuled(verdict: Ruling): Ruling {
  if (isYes(verdict) || verdict.rule === 'sight.line') return verdict;
  const marks = verdict.marks.map((mark): Mark => (mark.kind === 'line' ? { ...mark, legal: false } : mark));
  return { ...verdict, marks };
}

/** Rules on every dispute but getting somewhere, which needs a search: see `journey`. */
export function judge(state: GameState, world: World, dispute: Exclude<Dispute, { ask: 'move' }>): Ruling {
  switch (dispute.ask) {
    case 'takeoff':
      return takeoff(world, { unit: dispute.unit });
    case 'land':
      return landing(world, dispute.unit);
    case 'sight':
      return sight(world, dispute);
    case 'melee':
      if (dispute.distance !== undefined)
        return withLineAsRuled(measuredMelee(state, world, dispute, dispute.distance));
      return withLineAsRuled(exchange(state, world, dispute.unit, dispute.target)[0]!.ruling);
    case 'shot':
      if (!isShotByDice(world, dispute)) return withLineAsRuled(springShot(world, dispute));
      return withLineAsRuled(judgeShot(state, world, { ...dispute, weapon: dispute.weapon! }));
  }
}

export function rulingEvent(dispute: Dispute, { legal, rule, says }: Ruling, overruled = false): EventOf<'ruling'> {
  return {
    type: 'ruling',
    ask: dispute.ask,
    unit: dispute.unit,
    ...('target' in dispute && { target: dispute.target }),
    legal: legal !== overruled,
    rule,
    text: { en: translate(says, 'en'), ru: translate(says, 'ru') },
    ...(overruled && { overruled }),
  };
}
