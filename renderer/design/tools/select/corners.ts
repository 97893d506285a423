import { distanceToSegment, edgesOf, nearestOnSegment } from '@shared/geometry/polygon';
import { add, distance, dot, normalize, roundPoint, scale, subtract, TOUCH, type Point } from '@shared/geometry/vector';
import { isClosedPath } from '@shared/geometry/wall';
import { say, type Phrase } from '@shared/locale/phrase';
import { toolText } from '@shared/locale/tools';
import { translate } from '@shared/locale/translate';
import { pointsOf, updateItem, type Patch } from '@shared/scenario/edits';
import { DECIMALS } from '@shared/scenario/edits/motion';
import type { Item } from '@shared/scenario/lists';
import type { Marking, Wall } from '@shared/scenario/types';
import { readout } from '../drafting';
import { ladderBetween } from '../floors';
import { drawSnap, snap, snapToGrid, type Snapped } from '../snap';
import type { ToolContext } from '@renderer/map/tool';
import type { Drag } from './drags';

function isRectangle(points: readonly Point[]): boolean {
  if (points.length !== 4) return false;
  const sides = edgesOf(points).map(([from, to]) => normalize(subtract(to, from)));
  return sides.every((side, index) => Math.abs(dot(side, sides[(index + 1) % 4]!)) < 1e-3);
}

/** Moves one corner of a rectangle, and its two neighbours with it. */
function resized(points: readonly Point[], index: number, to: Point): Point[] {
  const fixed = points[(index + 2) % 4]!;
  return points.map((point, other) => {
    if (other % 2 === index % 2) return other === index ? to : point;
    const side = normalize(subtract(point, fixed));
    return roundPoint(add(fixed, scale(side, dot(subtract(to, fixed), side))), DECIMALS);
  });
}

/** The points with one moved; the two ends of a closed wall are one corner. */
function withCornerAt(item: Item, points: readonly Point[], index: number, to: Point): Point[] {
  const last = points.length - 1;
  const isJoint = 'points' in item && isClosedPath(points) && index % last === 0;
  return points.map((point, other) => (other === index || (isJoint && other % last === 0) ? to : point));
}

function patchOf(context: ToolContext, item: Item, points: Point[]): Patch<Item> {
  if ('outline' in item) return { outline: points };
  if ('points' in item) return { points };
  const [foot, head] = points as [Point, Point];
  const fitted = ladderBetween(context, foot, head);
  return fitted ? { ...fitted, bottom: fitted.bottom || undefined } : { foot, head };
}

/** Drags a corner, or with `inserts`, a new one after it. */
export function cornerDrag(context: ToolContext, item: Item, from: number, inserts: boolean): Drag {
  const base = context.scenario;
  const index = inserts ? from + 1 : from;
  const before = inserts ? pointsOf(item).toSpliced(index, 0, pointsOf(item)[from]!) : pointsOf(item);
  const keepsForm = 'outline' in item && isRectangle(before);
  const neighbour = before[index ? index - 1 : 1]!;
  let target: Snapped = { at: before[index]!, to: 'nothing' };
  let size: Phrase | undefined;
  return {
    move(pointer) {
      const isResize = keepsForm && !pointer.mod;
      const otherEnd =
        'points' in item && before.length > 3 && index % (before.length - 1) === 0 && !isClosedPath(before);
      const options = {
        from: isResize ? undefined : neighbour,
        ignore: new Set([item.id]),
        ends: otherEnd ? [before.at(index ? 0 : -1)!] : [],
      };
      target = 'foot' in item ? { at: snapToGrid(context, pointer), to: 'grid' } : snap(context, pointer, options);
      if (distance(target.at, neighbour) < TOUCH) return;
      const points = isResize ? resized(before, index, target.at) : withCornerAt(item, before, index, target.at);
      size = isResize
        ? say(toolText.size, { a: distance(points[0]!, points[1]!), b: distance(points[1]!, points[2]!) })
        : say(toolText.leg, { leg: distance(neighbour, target.at) });
      context.edit(() => updateItem(base, item.id, patchOf(context, item, points)));
    },
    view: ({ palette }) => ({
      hint: keepsForm ? toolText.resizing : toolText.movingCorner,
      cursor: 'crosshair',
      shapes: [
        ...drawSnap(target, palette),
        ...(size ? [readout(target.at, translate(size, context.language), palette)] : []),
      ],
    }),
  };
}

/** Takes a corner away, if enough are left. */
export function removeCorner(context: ToolContext, item: Item, index: number): void {
  const isRing = 'points' in item && isClosedPath(item.points);
  const corners = isRing ? pointsOf(item).slice(0, -1) : pointsOf(item);
  const left = corners.toSpliced(index % corners.length, 1);
  if (left.length < (isRing || 'outline' in item ? 3 : 2)) return;
  context.edit((scenario) =>
    updateItem(scenario, item.id, patchOf(context, item, isRing ? [...left, left[0]!] : left)),
  );
}

/** Gives a wall or a marking a new corner at the nearest point of its middle line. */
export function bendLine(context: ToolContext, line: Wall | Marking, at: Point): void {
  const legs = edgesOf(line.points).slice(0, -1);
  const gaps = legs.map((leg) => distanceToSegment(...leg, at));
  const index = gaps.indexOf(gaps.reduce((a, b) => Math.min(a, b)));
  const corner = roundPoint(nearestOnSegment(...legs[index]!, at), DECIMALS);
  if (legs[index]!.some((end) => distance(end, corner) < TOUCH)) return;
  context.edit((scenario) => updateItem(scenario, line.id, { points: line.points.toSpliced(index + 1, 0, corner) }));
}
