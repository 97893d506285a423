import type { Scenario, Unit } from '../scenario/types';

/** What some units cost together; a profile with no price counts as 0. */
export function costOf({ profiles }: Pick<Scenario, 'profiles'>, units: readonly Unit[]): number {
  const prices = new Map(profiles.map(({ id, points = 0 }) => [id, points]));
  return units.reduce((sum, unit) => sum + (prices.get(unit.profile) ?? 0), 0);
}

/** A side's total, reserves included. */
export const pointsOf = (scenario: Scenario, sideId: string): number =>
  costOf(
    scenario,
    scenario.units.filter((unit) => unit.side === sideId),
  );
