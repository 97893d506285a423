import type { Scenario, Unit } from '../scenario/types';

/** One line of a side's roster: a squad, a named unit, or the loose units of one profile. */
export interface RosterLine {
  key: string;
  name: string;
  units: Unit[];
}

export function rosterOf({ units, squads, profiles }: Scenario, side: string): RosterLine[] {
  const squadNames = new Map(squads.map(({ id, name }) => [id, name || id]));
  const profileNames = new Map(profiles.map(({ id, name }) => [id, name || id]));
  const lines = new Map<string, RosterLine>();
  for (const unit of units.filter((other) => other.side === side)) {
    let [key, name] = [`profile ${unit.profile}`, profileNames.get(unit.profile)!];
    if (unit.squad !== undefined) [key, name] = [`squad ${unit.squad}`, squadNames.get(unit.squad)!];
    else if (unit.name) [key, name] = [`unit ${unit.id}`, unit.name];
    if (!lines.has(key)) lines.set(key, { key, name, units: [] });
    lines.get(key)!.units.push(unit);
  }
  return [...lines.values()];
}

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
