import { boxAround, boxCentre, boxOf, joinBoxes, type Box } from '../../geometry/box';
import { NOISE, roundPoint, type Point } from '../../geometry/vector';
import { wallPieces } from '../../geometry/wall';
import { idsOf, itemsOf, withId, type Ids, type Item } from '../lists';
import { patched, revised } from '../patch';
import type { Scenario } from '../types';
import { topGroupFinder } from './groups';
import { updateItems, updateScenario } from './items';
import { DECIMALS, movedFields, pointsOf, reflection, shift, turn, type Mirror, type Motion } from './motion';
import { withCarried, type Load } from './support';

/** The middle of the box around some items. */
export const centreOf = (scenario: Scenario, ids: Ids): Point =>
  boxCentre(boxOf(itemsOf(scenario, ids).flatMap(pointsOf)));

/** Moves exactly the items named, but for locked ones. Pass `withCarried(ids)` to take what they hold along. */
export function moveItems(scenario: Scenario, what: Ids | Load, motion: Motion): Scenario {
  const { ids, points }: Load = 'points' in what ? what : { ids: [...what], points: [] };
  const next = updateItems(scenario, ids, (item) => (item.locked ? {} : movedFields(item, motion)));
  if (points.length === 0) return next;
  const objectives = revised(next.objectives, (objective) =>
    objective.at && points.includes(objective.id)
      ? patched(objective, { at: roundPoint(motion.point(objective.at), DECIMALS) })
      : objective,
  );
  return updateScenario(next, { objectives });
}

export const translateItems = (scenario: Scenario, what: Ids | Load, delta: Point): Scenario =>
  delta[0] === 0 && delta[1] === 0 ? scenario : moveItems(scenario, what, shift(delta));

/** Turns clockwise, by default about the items' middle. */
export const rotateItems = (
  scenario: Scenario,
  what: Ids | Load,
  degrees: number,
  centre = centreOf(scenario, 'points' in what ? what.ids : what),
): Scenario => (degrees % 360 === 0 ? scenario : moveItems(scenario, what, turn(degrees, centre)));

export const mirrorItems = (scenario: Scenario, what: Ids | Load, mirror: Mirror, centre: Point): Scenario =>
  moveItems(scenario, what, reflection(mirror, centre));

/** The axis of each alignment, and how far across a box its line lies. */
const ALIGNMENTS = {
  left: [0, 0],
  centre: [0, 0.5],
  right: [0, 1],
  top: [1, 0],
  middle: [1, 0.5],
  bottom: [1, 1],
} as const;
export type Alignment = keyof typeof ALIGNMENTS;
type Axis = 0 | 1;

/** What is arranged as one: an item, a group or a squad, with all that it carries. */
interface Lot {
  readonly load: Load;
  readonly box: Box;
  readonly locked: boolean;
}

function itemBox(scenario: Scenario, item: Item): Box {
  if ('profile' in item) return boxAround(item.at, withId(scenario.profiles, item.profile)!.baseRadius);
  return boxOf(
    'kind' in item && item.kind === 'wall' ? wallPieces(item.points, item.thickness).flat() : pointsOf(item),
  );
}

function lotsOf(scenario: Scenario, ids: Ids): Lot[] {
  const topOf = topGroupFinder(scenario);
  const items = itemsOf(scenario, ids);
  const keyOf = (item: Item): unknown =>
    topOf(item) ?? ('profile' in item ? withId(scenario.squads, item.squad) : undefined) ?? item;
  const members = new Map<unknown, Item[]>();
  for (const item of items) members.set(keyOf(item), [...(members.get(keyOf(item)) ?? []), item]);
  // The men of one squad, or the parts of one group, are arranged among themselves.
  const sets = members.size === 1 ? items.map((item) => [item]) : [...members.values()];

  const lots = sets.map((own) => {
    const ownIds = idsOf(own);
    const box = own.map((item) => itemBox(scenario, item)).reduce(joinBoxes);
    return { ownIds, load: withCarried(scenario, ownIds), box, locked: own.some((item) => item.locked) };
  });
  const carried = new Set(lots.flatMap((lot) => lot.load.ids.slice(lot.ownIds.length)));
  return lots.filter((lot) => !lot.ownIds.every((id) => carried.has(id)));
}

const spanOf = (box: Box, axis: Axis): Point => (axis === 0 ? [box.minX, box.maxX] : [box.minY, box.maxY]);

function lineOf(box: Box, axis: Axis, share: number): number {
  const [from, to] = spanOf(box, axis);
  return from + (to - from) * share;
}

const moveLots = (scenario: Scenario, lots: readonly Lot[], axis: Axis, shifts: readonly number[]): Scenario =>
  lots.reduce((next, { load, locked }, index) => {
    const by = shifts[index]!;
    return locked || Math.abs(by) < NOISE ? next : translateItems(next, load, axis === 0 ? [by, 0] : [0, by]);
  }, scenario);

/** Lines things up by their outer faces. If any is locked, the others come to it. */
export function alignItems(scenario: Scenario, ids: Ids, alignment: Alignment): Scenario {
  const [axis, share] = ALIGNMENTS[alignment];
  const lots = lotsOf(scenario, ids);
  if (lots.length < 2) return scenario;
  const anchors = lots.some((lot) => lot.locked) ? lots.filter((lot) => lot.locked) : lots;
  const line = lineOf(anchors.map((lot) => lot.box).reduce(joinBoxes), axis, share);
  return moveLots(
    scenario,
    lots,
    axis,
    lots.map((lot) => line - lineOf(lot.box, axis, share)),
  );
}

/** Leaves the outermost two in place, and makes the gaps between all equal. */
export function distributeItems(scenario: Scenario, ids: Ids, direction: 'across' | 'down'): Scenario {
  const axis = direction === 'across' ? 0 : 1;
  const lots = lotsOf(scenario, ids).sort((a, b) => lineOf(a.box, axis, 0.5) - lineOf(b.box, axis, 0.5));
  if (lots.length < 3) return scenario;
  const spans = lots.map((lot) => spanOf(lot.box, axis));
  const filled = spans.reduce((sum, [from, to]) => sum + to - from, 0);
  const gap = (spans.at(-1)![1] - spans[0]![0] - filled) / (lots.length - 1);
  let next = spans[0]![0];
  const shifts = spans.map(([from, to]) => {
    const by = next - from;
    next += to - from + gap;
    return by;
  });
  return moveLots(scenario, lots, axis, shifts);
}
