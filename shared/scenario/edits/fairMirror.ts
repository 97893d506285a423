import { distance, TOUCH, type Point } from '../../geometry/vector';
import type { Item } from '../lists';
import type { Scenario } from '../types';
import { copyFragment, placeFragment, type Pasted } from './fragment';
import { topGroupFinder } from './groups';
import { allItems, itemsOf, type Ids } from './items';
import { pointsOf, reflection, type Mirror } from './motion';

/** All that says what an item is, but for where it is and whose. */
function natureOf(item: Item): string {
  const { kind, bottom = 0, top, thickness, profile, elevation = 0, text } = item as Record<string, unknown>;
  return JSON.stringify([kind, bottom, top, thickness, profile, elevation, text, pointsOf(item).length]);
}

const covers = (points: readonly Point[], others: readonly Point[]): boolean =>
  points.every((point) => others.some((other) => distance(point, other) <= TOUCH));

/**
 * Makes a map fair: copies items to the other half of the table, handing each side's units and zones to the next side.
 * What has its twin there already, such as a tower in the very middle, is not copied again.
 */
export function mirrorAcrossTable(scenario: Scenario, ids: Ids, mirror: Mirror): Pasted {
  const motion = reflection(mirror, [scenario.table.width / 2, scenario.table.depth / 2]);
  const alike = new Map<string, Item[]>();
  for (const item of allItems(scenario)) {
    const nature = natureOf(item);
    (alike.get(nature) ?? alike.set(nature, []).get(nature)!).push(item);
  }
  const lacksTwin = (item: Item): boolean => {
    const image = pointsOf(item).map(motion.point);
    return !alike.get(natureOf(item))!.some((other) => covers(image, pointsOf(other)));
  };
  // A group is copied whole or not at all, since it may be one piece from the box.
  const items = itemsOf(scenario, ids);
  const topOf = topGroupFinder(scenario);
  const keyOf = (item: Item): string | Item => topOf(item) ?? item;
  const lacking = new Set(items.filter(lacksTwin).map(keyOf));
  const copied = items.filter((item) => lacking.has(keyOf(item))).map(({ id }) => id);

  const sides = scenario.sides.map(({ id }) => id);
  // Sides pair off in order; an odd one out keeps its own.
  const opponentOf = (side: string): string => sides[sides.indexOf(side) ^ 1] ?? side;
  return placeFragment(scenario, copyFragment(scenario, copied), motion, opponentOf);
}
