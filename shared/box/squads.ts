import { add, rotate, roundPoint, wrapDegrees, type Point } from '../geometry/vector';
import type { SquadList } from '../catalogue/squads';
import { nameOf } from '../scenario/accessors';
import { buildOf } from '../table/figure';
import { addItems, freshId, idMaker, updateItems, type Pasted } from '../scenario/edits';
import type { Profile, Scenario, Unit } from '../scenario/types';
import { unusedId, withEntry } from './contents';
import type { PieceBox } from './file';
import { namesOf } from './profiles';

export interface SquadPlan {
  /** A profile for each man, from left to right. */
  members: readonly Profile[];
  side: string;
  ranks: number;
}

/** Room for fingers between two figures, in cm. */
const GAP = 0.7;

/** A squad in ranks about a point, each figure on its own floor. */
export function formation(
  { members, side, ranks }: SquadPlan,
  centre: Point,
  facing: number,
  floorAt: (at: Point) => number,
): Unit[] {
  const count = members.length;
  const spacing = 2 * Math.max(...members.map((profile) => buildOf(profile).reach)) + GAP;
  const files = Math.ceil(count / ranks);
  const depth = Math.ceil(count / files);
  return members.map((profile, index) => {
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

/** A squad's men as a scenario will hold them: by its own list of that name, or else under an id that it has free. */
export function membersIn({ profiles }: Pick<Scenario, 'profiles'>, members: readonly Profile[]): Profile[] {
  const found = new Map<string, Profile>();
  for (const member of members) {
    if (found.has(member.id)) continue;
    const [names, used] = [namesOf(member), [...found.values()]];
    const namesakes = profiles.filter((profile) => names.includes(nameOf(profile)) && !used.includes(profile));
    const own = namesakes.find(({ id }) => id === member.id) ?? namesakes[0];
    found.set(member.id, own ?? { ...member, id: unusedId(member.id, [...profiles, ...used]) });
  }
  return members.map(({ id }) => found.get(id)!);
}

/** Puts units on the table as a new squad, with those of their profiles that the scenario lacks. */
export function placeSquad(
  scenario: Scenario,
  name: string,
  members: readonly Profile[],
  men: readonly Unit[],
): Pasted {
  const newId = idMaker(scenario);
  const squad = { id: newId('squad'), name, side: men[0]!.side };
  const units = men.map((unit) => ({ ...unit, id: newId(unit.profile), squad: squad.id }));
  const profiles = [...new Set(members)].filter((member) => !scenario.profiles.some(({ id }) => id === member.id));
  return { scenario: addItems(scenario, { profiles, squads: [squad], units }), ids: units.map(({ id }) => id) };
}

/** A box with a squad kept in it, in place of any of the same name. */
export function withSquad(box: PieceBox, { name, members }: Omit<SquadList, 'id'>): PieceBox {
  const id = box.squads.find((squad) => squad.name === name)?.id ?? unusedId('squad', box.squads);
  return { ...box, squads: withEntry(box.squads, { id, name, members }) };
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
