import { sideColour, type Palette } from '@shared/drawing/palette';
import { circle, lines, type Shape } from '@shared/drawing/shapes';
import type { Point } from '@shared/geometry/vector';
import { FALL_SQUARE, type Tally } from '@shared/players/playtest/tally';

/** The side of each unit that the map is to show. */
export type Shown = ReadonlyMap<string, string>;

/** The busiest square's circle is this many squares in radius. */
const LARGEST_FALL = 0.8;
/** Circles with less than this share of the largest's area are left out. */
const SMALLEST_FALL = 0.03;

/** Each game is a faint shape of its own, so that the ways that are often taken add up. */
export function wayShapes({ scenario, sides, ways }: Tally, shown: Shown, palette: Palette): Shape[] {
  const opacity = shown.size < scenario.units.length ? 0.45 : 0.22;
  return ways.flatMap((game) =>
    sides.flatMap((side) =>
      [false, true].flatMap((inAir) => {
        const paths = game.filter((way) => shown.get(way.unit) === side && way.inAir === inAir).map(({ path }) => path);
        const paint = { stroke: sideColour(scenario, side, palette), width: 1.5, opacity };
        return paths.length > 0 ? [lines(paths, { ...paint, ...(inAir && { dash: [6, 5] }) })] : [];
      }),
    ),
  );
}

export function fallShapes({ scenario, falls }: Tally, shown: Shown, palette: Palette): Shape[] {
  const heaps = new Map<string, { side: string; at: Point; fallen: number }>();
  for (const { unit, at, games } of falls.values()) {
    const side = shown.get(unit);
    const key = `${at} ${side}`;
    if (side !== undefined) heaps.set(key, { side, at, fallen: games + (heaps.get(key)?.fallen ?? 0) });
  }
  const largestFirst = [...heaps.values()].sort((a, b) => b.fallen - a.fallen);
  return largestFirst.flatMap(({ side, at, fallen }) => {
    const share = fallen / largestFirst[0]!.fallen;
    const paint = { fill: sideColour(scenario, side, palette), fillOpacity: 0.62, stroke: palette.halo, width: 1 };
    return share < SMALLEST_FALL ? [] : [circle(at, LARGEST_FALL * FALL_SQUARE * Math.sqrt(share), paint)];
  });
}
