import { boxCentre, boxOf } from '../../geometry/box';
import type { Point } from '../../geometry/vector';
import type { Scenario } from '../types';
import { itemsOf, updateItems, type Ids } from './items';
import { movedFields, pointsOf, reflection, shift, turn, type Mirror, type Motion } from './motion';

/** The middle of the box around some items. */
export const centreOf = (scenario: Scenario, ids: Ids): Point =>
  boxCentre(boxOf(itemsOf(scenario, ids).flatMap(pointsOf)));

// These move exactly the items named, but for locked ones. Pass `withCarried(ids)` to take what stands on them along.

const moveItems = (scenario: Scenario, ids: Ids, motion: Motion): Scenario =>
  updateItems(scenario, ids, (item) => (item.locked ? {} : movedFields(item, motion)));

export const translateItems = (scenario: Scenario, ids: Ids, delta: Point): Scenario =>
  delta[0] === 0 && delta[1] === 0 ? scenario : moveItems(scenario, ids, shift(delta));

/** Turns clockwise, by default about the items' middle. */
export const rotateItems = (
  scenario: Scenario,
  ids: Ids,
  degrees: number,
  centre = centreOf(scenario, ids),
): Scenario => (degrees % 360 === 0 ? scenario : moveItems(scenario, ids, turn(degrees, centre)));

/** Mirrors in place, by default about the items' middle. */
export const mirrorItems = (scenario: Scenario, ids: Ids, mirror: Mirror, centre = centreOf(scenario, ids)): Scenario =>
  moveItems(scenario, ids, reflection(mirror, centre));
