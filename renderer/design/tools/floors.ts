import { TOUCH, type Point } from '@shared/geometry/vector';
import { itemsOf, updateItems } from '@shared/scenario/edits';
import { among } from '@shared/scenario/lists';
import type { Marker, Scenario } from '@shared/scenario/types';
import { sameHeight } from '@shared/table/world';
import type { ToolContext } from '@renderer/map/tool';

type FloorContext = Pick<ToolContext, 'world' | 'floor'>;

/** The floors at a point that the floor filter leaves, lowest first. There is always one. */
export function floorsInReach({ world, floor }: FloorContext, at: Point): number[] {
  const floors = world.floorsAt(at);
  return floors.filter((level, index) => index === 0 || level <= (floor ?? Infinity) + TOUCH);
}

/** The floor that a figure dropped at a point takes: the one preferred if it is there, else the highest. */
export function floorFor(context: FloorContext, at: Point, preferred?: number): number {
  const floors = floorsInReach(context, at);
  return floors.find((level) => preferred !== undefined && sameHeight(level, preferred)) ?? floors.at(-1)!;
}

/** The next floor down at a point, and from the lowest, the highest. */
export function nextFloor(context: FloorContext, at: Point, level: number): number {
  const floors = floorsInReach(context, at);
  return floors.findLast((other) => other < level - TOUCH) ?? floors.at(-1)!;
}

export interface FloorKeeper {
  settle(scenario: Scenario): Scenario;
  /** Prefers the next floor down at a point. */
  next(at: Point): void;
}

/** Units and markers that move by themselves take the floor that they come to. With terrain, they ride on it. */
export function floorKeeper(context: FloorContext, start: Scenario, ids: readonly string[]): FloorKeeper {
  const moving = new Set(itemsOf(start, ids).some((item) => 'top' in item) ? [] : ids);
  const standing = [...among(start.units, moving), ...among(start.markers, moving)].filter(({ locked }) => !locked);
  // One that starts under a balcony stays under it.
  const isUnder = ({ at, elevation = 0 }: Marker): boolean =>
    !sameHeight(floorFor(context, at), elevation) && sameHeight(floorFor(context, at, elevation), elevation);
  const preferred = new Map(standing.map((one) => [one.id, isUnder(one) ? (one.elevation ?? 0) : undefined]));
  return {
    settle: (scenario) =>
      updateItems(scenario, [...preferred.keys()], (item) => {
        const { at, id, elevation = 0 } = item as Marker;
        const level = floorFor(context, at, preferred.get(id));
        return level === elevation ? {} : { elevation: level || undefined };
      }),
    next(at) {
      for (const [id, level] of preferred) preferred.set(id, nextFloor(context, at, floorFor(context, at, level)));
    },
  };
}

/** A ladder between two points, climbing to the higher floor. None if there is only one height to be had. */
export function ladderBetween(
  context: FloorContext,
  a: Point,
  b: Point,
): { foot: Point; head: Point; bottom: number; top: number } | undefined {
  const [foot, head] = floorFor(context, a) > floorFor(context, b) ? [b, a] : [a, b];
  const top = floorFor(context, head);
  const bottom = floorsInReach(context, foot).findLast((level) => level < top - TOUCH);
  return bottom === undefined ? undefined : { foot, head, bottom, top };
}
