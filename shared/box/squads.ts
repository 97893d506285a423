import { add, rotate, roundPoint, wrapDegrees, type Point } from '../geometry/vector';
import { buildOf } from '../table/figure';
import { addItems, freshId, idMaker, updateItems, type Pasted } from '../scenario/edits';
import type { Profile, Scenario, Unit } from '../scenario/types';

export interface SquadPlan {
  profile: Profile;
  side: string;
  count: number;
  ranks: number;
}

/** Room for fingers between two figures, in cm. */
const GAP = 0.7;

/** A squad in ranks about a point, each figure on its own floor. */
export function formation(
  { profile, side, count, ranks }: SquadPlan,
  centre: Point,
  facing: number,
  floorAt: (at: Point) => number,
): Unit[] {
  const spacing = 2 * buildOf(profile).reach + GAP;
  const files = Math.ceil(count / ranks);
  const depth = Math.ceil(count / files);
  return Array.from({ length: count }, (_, index) => {
    const rank = Math.floor(index / files);
    const abreast = Math.min(files, count - rank * files);
    const offset: Point = [((index % files) - (abreast - 1) / 2) * spacing, (rank - (depth - 1) / 2) * spacing];
    const at = roundPoint(add(centre, rotate(offset, facing)));
    const elevation = floorAt(at);
    const turned = wrapDegrees(facing);
    return {
      id: `${profile.id}-${index + 1}`,
      profile: profile.id,
      side,
      at,
      ...(elevation > 0 && { elevation }),
      ...(turned > 0 && { facing: turned }),
    };
  });
}

/** Puts units on the table as a new squad, with their profile if the scenario lacks it. */
export function placeSquad(scenario: Scenario, name: string, profile: Profile, members: readonly Unit[]): Pasted {
  const newId = idMaker(scenario);
  const squad = { id: newId('squad'), name, side: members[0]!.side };
  const units = members.map((unit) => ({ ...unit, id: newId(profile.id), squad: squad.id }));
  const profiles = scenario.profiles.some(({ id }) => id === profile.id) ? [] : [profile];
  return { scenario: addItems(scenario, { profiles, squads: [squad], units }), ids: units.map(({ id }) => id) };
}

/** Makes a squad of units of one side. A squad that this empties is dropped. */
export function formSquad(scenario: Scenario, name: string, units: readonly Unit[]): Scenario {
  const squad = { id: freshId(scenario, 'squad'), name, side: units[0]!.side };
  return updateItems(
    addItems(scenario, { squads: [squad] }),
    units.map(({ id }) => id),
    { squad: squad.id },
  );
}
