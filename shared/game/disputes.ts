import type { Point } from '../geometry/vector';
import { shotText } from '../locale/combat';
import { doubtText, springGunText } from '../locale/disputes';
import { say, type Phrase } from '../locale/phrase';
import { translate } from '../locale/translate';
import { feetOf } from '../rules/altitude';
import { DIE_FACES } from '../rules/move/steps';
import { isImmune, isInRange } from '../rules/combat/shotFromTape';
import { move } from '../rules/move/move';
import { ruling, type Ruling } from '../rules/ruling';
import { sight } from '../rules/sight/sight';
import { takeoff } from '../rules/takeoff/takeoff';
import { ordersForFlight } from '../rules/waypoints';
import type { World } from '../rules/world';
import type { Flight } from '../scenario/types';
import { exchange, judgeShot, type ShotOrder } from './combat';
import { supposing } from './moves';
import { isConfirmed } from './state';
import type { EventOf, GameState } from './types';

export type Dispute =
  | { ask: 'takeoff' | 'land'; unit: string }
  | { ask: 'sight' | 'melee'; unit: string; target: string }
  /** With no `weapon` it is a spring gun's, which is really fired. */
  | ({ ask: 'shot'; weapon?: string } & Omit<ShotOrder, 'weapon'>)
  | { ask: 'move'; unit: string; to: Point; level?: Flight; run?: boolean };

/** The rules give a spring gun sight, distance and heights; the table gives the result. */
function springShot(world: World, { unit, target, weapon }: Dispute & { ask: 'shot' }): Ruling {
  const figure = world.figure(target);
  const name = world.nameOf(target);
  if (isImmune(world.options, figure)) return ruling(false, 'flight.invulnerable', say(springGunText.immune, { name }));
  const view = sight(world, { unit, target });
  if (!view.legal && world.options.requireSight) return view;
  const arm = world.figure(unit).profile.weapons?.find(({ id }) => id === weapon);
  if (arm && !isInRange(arm, view.distance)) {
    const over = view.distance - arm.range;
    const says = say(shotText.outOfRange, { target: name, distance: view.distance, range: arm.range, over });
    return ruling(true, 'shot.range', says, { ...view, margin: -over });
  }
  const facts = { name, distance: view.distance, height: feetOf(world, figure) };
  return { ...view, legal: true, says: say(facts.height > 0 ? springGunText.aloft : springGunText.level, facts) };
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
      return exchange(state, world, dispute.unit, dispute.target)[0]!.ruling;
    case 'shot':
      if (!isShotByDice(world, dispute)) return springShot(world, dispute);
      return judgeShot(state, world, { ...dispute, weapon: dispute.weapon! });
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

/** The figures that a ruling depends on, and whose places nobody has confirmed in this turn. */
export function unconfirmedIn(state: GameState, { dependsOn }: Ruling): string[] {
  return dependsOn.filter((id) => {
    const figure = state.units.get(id);
    return figure?.status === 'table' && !isConfirmed(state, figure);
  });
}

function whatToMeasure(world: World, dispute: Dispute, verdict: Ruling, margin: number): Phrase {
  const name = world.nameOf(dispute.unit);
  if ('target' in dispute) {
    const pair = { name, target: world.nameOf(dispute.target) };
    const limit = sight(world, dispute).distance + margin;
    return verdict.rule === 'shot.count' ? say(doubtText.moved, { name }) : say(doubtText.between, { ...pair, limit });
  }
  const other =
    verdict.marks.find((mark) => mark.kind === 'blocker')?.id ?? verdict.dependsOn.find((id) => id !== dispute.unit);
  if (verdict.rule.startsWith('stand.') || dispute.ask === 'land') return say(doubtText.standing, { name });
  if (dispute.ask === 'takeoff') {
    return other ? say(doubtText.sweep, { name, other: world.nameOf(other) }) : say(doubtText.turnIt, { name });
  }
  const byHeight = other !== undefined && !verdict.legal;
  return byHeight ? say(doubtText.obstacle, { other: world.nameOf(other) }) : say(doubtText.path, { name });
}

/** If the map is not good enough for a ruling, what to measure on the table instead. */
export function closeCall(world: World, dispute: Dispute, verdict: Ruling & { arcMargin?: number }): Phrase | null {
  const { margin, arcMargin } = verdict;
  const isClose = (cm: number | undefined): cm is number => cm !== undefined && Math.abs(cm) < world.options.closeCall;
  if (dispute.ask === 'shot' && dispute.distance !== undefined) return null;
  if (isClose(margin)) return whatToMeasure(world, dispute, verdict, margin);
  if (!isClose(arcMargin) || !('target' in dispute)) return null;
  return say(doubtText.arc, { name: world.nameOf(dispute.unit), target: world.nameOf(dispute.target) });
}
