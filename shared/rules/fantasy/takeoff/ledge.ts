import { boxAround, commonBox, growBox } from '../../../geometry/box';
import { signedDistance } from '../../../geometry/distance';
import { legBetween, uncovered } from '../../../geometry/passage';
import { distanceToSegment, type Segment } from '../../../geometry/polygon';
import type { Prism } from '../../../geometry/prism';
import { clipToBox, freeParts } from '../../../geometry/ring';
import { add, lerp, normalize, scale, subtract, TOUCH, type Point } from '../../../geometry/vector';
import { EVERYTHING, OBSTACLES, SOLIDS, type Figure } from '../../../table/figure';
import { exceeds } from '../../../table/rise';
import { bodyRadius } from '../../../table/walk';
import { walkingGait } from '../../../search/gait';
import { shortestTo } from '../../../search/goals';
import type { Trail } from '../../../search/search';
import { spotBorder } from '../../../table/spots';
import { floorPrisms, sharesHeights } from '../../../table/standing';
import { surfaceOf, tableSurface, type Surface } from '../../../table/surfaces';
import { sameHeight, type World } from '../../../table/world';
import { launchBerth } from './sweep';

export function isLedge(world: World, prism: Prism): boolean {
  const { terrain } = world.solid(prism.id)!;
  return terrain.kind !== 'block' || terrain.ledge === true;
}

/** The prisms that a dragon's axis stands on. */
export const prismsUnder = (world: World, { at, elevation }: Pick<Figure, 'at' | 'elevation'>): Prism[] =>
  floorPrisms(world, at, elevation, 0).filter((prism) => signedDistance(prism, at[0], at[1]) <= TOUCH);

/** The parts of a clockwise edge that have nothing solid at the floor's height, some distance beyond them. */
function partsWithDrop(world: World, [from, to]: Segment, level: number, beyond: number): Segment[] {
  const [dx, dy] = normalize(subtract(to, from));
  const outward = scale([dy, -dx], beyond);
  const filled = world.grid
    .passages(legBetween(add(from, outward), add(to, outward)), TOUCH / 2, SOLIDS)
    .filter(({ prism }) => exceeds(level, prism.bottom) && !exceeds(level, prism.top));
  return uncovered(from, to, filled);
}

/** The edges of a surface that a dragon could push off from, if the drop begins within `beyond` of them. */
function openEdges(world: World, dragon: Figure, surface: Surface, beyond: number): Segment[] {
  const { elevation, profile } = dragon;
  const radius = profile.baseRadius - TOUCH / 2;
  const head = elevation + profile.height;
  const table = growBox(tableSurface(world).box, -radius);
  const inTheWay = (prism: Prism): boolean => {
    if (prism.layer === SOLIDS) return exceeds(prism.top, head);
    const tall = (prism.layer & OBSTACLES) !== 0 && exceeds(prism.top, head);
    return prism.id !== dragon.id && tall && sharesHeights(prism, elevation, head);
  };
  return surface.prisms.flatMap((prism) => {
    const keepouts = world.grid
      .within(prism, EVERYTHING, radius)
      .flatMap((other) => (inTheWay(other) ? [{ prism: other, radius }] : []));
    return world.rimOf(prism).flatMap(([from, to]) => {
      const onTable = clipToBox(from, to, table);
      return onTable
        ? partsWithDrop(world, onTable, elevation, beyond).flatMap((part) => freeParts(part, keepouts))
        : [];
    });
  });
}

/** What the ledge rule measures. Walks longer than the range asked for are null. */
export interface Ledge {
  /** The walk to the nearest spot on the same surface that passes both checks. */
  room: Trail | null;
  /** The walk to the nearest open edge; not sought when there is room within `ledgeWalk`. */
  edge: { walk: Trail; along: Segment } | null;
}

function walkToRoom(world: World, dragon: Figure, surface: Surface, range: number): Trail | null {
  const { at, elevation } = dragon;
  const box = commonBox(surface.box, boxAround(at, range));
  const onSurface = ([from, to]: Segment): boolean =>
    surface.prisms.some((prism) => signedDistance(prism, ...lerp(from, to, 0.5)) <= TOUCH);
  const spots = spotBorder(world, dragon, elevation, box, launchBerth(dragon.profile, 0)).filter(onSurface);
  return shortestTo(
    world,
    walkingGait(world, dragon),
    { at, level: elevation },
    spots,
    (_, level) => sameHeight(level, elevation),
    range,
  );
}

function walkToEdge(world: World, dragon: Figure, surface: Surface, range: number): Ledge['edge'] {
  const start = { at: dragon.at, level: dragon.elevation };
  // Only where no edge has a sheer drop does one behind a low wall count, if the base can reach across that wall.
  for (const beyond of [2 * TOUCH, bodyRadius(dragon)]) {
    const edges = openEdges(world, dragon, surface, beyond);
    const walk = shortestTo(
      world,
      walkingGait(world, dragon),
      start,
      edges,
      (_, level) => !exceeds(start.level, level),
      range,
    );
    const away = ([from, to]: Segment, at: Point): number => distanceToSegment(from, to, at);
    if (walk)
      return { walk, along: edges.reduce((best, edge) => (away(edge, walk.at) < away(best, walk.at) ? edge : best)) };
  }
  return null;
}

/** Measures the ledge that a dragon stands on; null if it stands on none. */
export function measureLedge(world: World, dragon: Figure, range = world.options.ledgeWalk): Ledge | null {
  const under = prismsUnder(world, dragon);
  if (!under.some((prism) => isLedge(world, prism))) return null;
  const surface = surfaceOf(world, under, boxAround(dragon.at, range + dragon.profile.baseRadius));
  const room = walkToRoom(world, dragon, surface, range);
  const narrow = !room || room.distance > world.options.ledgeWalk;
  return { room, edge: narrow ? walkToEdge(world, dragon, surface, range) : null };
}
