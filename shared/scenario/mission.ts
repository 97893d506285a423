import { withId } from './lists';
import { membersOf } from './objectives';
import type { Condition, Effect, Scenario, Side, Terrain, Trigger, Unit, UnitFilter } from './types';

export type ConditionOf<Kind extends Condition['kind']> = Extract<Condition, { kind: Kind }>;
export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;
export type Amount = NonNullable<ConditionOf<'present'>['atLeast']>;

/** The sides that take turns and score. */
export const playingSides = ({ sides }: Pick<Scenario, 'sides'>): Side[] => sides.filter(({ neutral }) => !neutral);

export const isNeutral = ({ sides }: Pick<Scenario, 'sides'>, side: string): boolean => !!withId(sides, side)?.neutral;

/** A neutral side is nobody's enemy. */
export const areEnemies = (scenario: Pick<Scenario, 'sides'>, one: string, other: string): boolean =>
  one !== other && !isNeutral(scenario, one) && !isNeutral(scenario, other);

export const isReserve = (unit: Unit): boolean => !!unit.reserve || unit.arrives !== undefined;

export const hasEffect = (trigger: Trigger, ...kinds: Effect['kind'][]): boolean =>
  trigger.then.some(({ kind }) => kinds.includes(kind));

export const endsGame = (trigger: Trigger): boolean => hasEffect(trigger, 'win', 'draw');

/** It decides any game that gets so far, so no rule after it would be tried at the end. */
export const isLastWord = (trigger: Trigger): boolean =>
  trigger.when === 'gameEnd' && trigger.if.length === 0 && endsGame(trigger);

/** Whether anything in the mission scores. */
export const hasPoints = ({ objectives, triggers }: Scenario): boolean =>
  objectives.some(({ points }) => points !== 0) || triggers.some((trigger) => hasEffect(trigger, 'score'));

/** The units and pieces that fit a filter's `ids` and `kinds`. Its `side` is left to the caller, as sides can change. */
export function candidatesOf(scenario: Scenario, { ids, kinds, side }: UnitFilter = {}): (Unit | Terrain)[] {
  const listed = ids?.length ? [...new Set(ids.flatMap((id) => membersOf(scenario, id)))] : scenario.units;
  return listed.filter((item) =>
    'profile' in item
      ? !kinds?.length || kinds.includes(withId(scenario.profiles, item.profile)!.kind)
      : !kinds?.length && side === undefined,
  );
}

/** The units that a filter names as the game begins. */
export const unitsNamed = (scenario: Scenario, filter: UnitFilter = {}): Unit[] =>
  candidatesOf(scenario, filter).filter(
    (item): item is Unit => 'profile' in item && (filter.side ?? item.side) === item.side,
  );

/** An amount as a number, of so many named: at least half of 5 is 3, and at most half is 2. */
export function countOf(amount: Amount, named: number, bound: 'atLeast' | 'atMost'): number {
  if (amount === 'half') return (bound === 'atLeast' ? Math.ceil : Math.floor)(named / 2);
  return amount === 'all' ? named : amount;
}

/** The reserves that some trigger calls. */
export const calledReserves = (scenario: Scenario): Set<Unit> =>
  new Set(
    scenario.triggers
      .flatMap(({ then }) => then)
      .flatMap((effect) => (effect.kind === 'arrive' ? unitsNamed(scenario, effect.units) : []))
      .filter(isReserve),
  );
