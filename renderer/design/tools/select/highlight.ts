import { spineOf } from '@shared/drawing/markings';
import { drawSilhouette } from '@shared/drawing/marks';
import type { Palette } from '@shared/drawing/palette';
import { circle, dot, line, polygon, polygons, type Shape } from '@shared/drawing/shapes';
import { footprintOf } from '@shared/drawing/terrain';
import { unionOutlines } from '@shared/geometry/union';
import { isMarking } from '@shared/scenario/edits/motion';
import type { Item } from '@shared/scenario/lists';
import type { Profile } from '@shared/scenario/types';

/** Joining a wall's pieces into one rim is slow, so beyond this many points in all, walls are only tinted. */
const MOST_RIM_POINTS = 120;

export const affordsRims = (items: readonly Item[]): boolean =>
  items.reduce((sum, item) => sum + ('points' in item ? item.points.length : 0), 0) <= MOST_RIM_POINTS;

/** A tint and a rim around a thing; a dashed rim if it is locked or hidden. */
export function drawHighlight(
  item: Item,
  profiles: Profile[],
  colour: string,
  width: number,
  rimmed = affordsRims([item]),
): Shape[] {
  const tint = { fill: colour, fillOpacity: 0.07 * width };
  const rim = { stroke: colour, width, dash: item.locked || item.hidden ? [3, 3] : undefined };
  if (isMarking(item)) return [line(spineOf(item), { ...rim, width: 4 + 2 * width, opacity: 0.3 })];
  if ('text' in item) return [dot(item.at, 3, { fill: colour, offset: [0, 13] })];
  if ('profile' in item) {
    const { baseRadius } = profiles.find(({ id }) => id === item.profile)!;
    return [
      ...drawSilhouette({ terrain: [], units: [item], profiles }, item.id, tint),
      circle(item.at, baseRadius, rim),
    ];
  }
  if ('at' in item) return [dot(item.at, 15, { ...tint, ...rim, offset: [0, -6] })];
  if (!('top' in item)) return [polygon(item.outline, { ...tint, ...rim })];
  const rings = footprintOf(item);
  if (item.kind === 'wall' && rings.length > 1 && !rimmed)
    return [polygons(rings, { fill: colour, fillOpacity: 0.25 * width })];
  return [polygons(rings.length > 1 ? unionOutlines(rings) : rings, { ...tint, ...rim })];
}

/** A broad halo, for things that are pointed at from a panel and must be found at a glance. */
export function drawGlow(items: readonly Item[], profiles: Profile[], { accent }: Palette): Shape[] {
  const rimmed = affordsRims(items);
  const rims = items.flatMap((item) => drawHighlight(item, profiles, accent, 2.5, rimmed));
  const halos = rims.flatMap((rim) =>
    rim.kind !== 'image' && rim.stroke ? { ...rim, fill: undefined, dash: undefined, width: 12, opacity: 0.3 } : [],
  );
  return [...halos, ...rims];
}
