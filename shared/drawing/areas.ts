import { boxCorners, boxesMeet, boxOf } from '../geometry/box';
import { clockwise, containsPoint, edgesOf, type Outline, type Segment } from '../geometry/polygon';
import { overlaps } from '../geometry/union';
import { add, bearing, clamp, distance, lerp, scale, TOUCH, type Point } from '../geometry/vector';
import type { Area, Scenario, Terrain } from '../scenario/types';
import { groundColours } from './ground';
import { placeWithin } from './heights';
import { isPainted, ORDER, rankIn, type Batch, type Look } from './look';
import { atDusk, mix } from './palette';
import { contoursOf, depthIn, inset, inward, softened, squaredGap, subdivided } from './patterns/edges';
import {
  between,
  blob,
  noiseFrom,
  randomFor,
  ripple,
  scalloped,
  scatter,
  spacingIn,
  tuft,
  type Noise,
  type Random,
} from './patterns/scatter';
import { lines, polygon, polygons, text, type Shape } from './shapes';
import { isOwnName } from './tags';
import { boundsOf } from './terrain';

/** An area as it lies on the table. */
interface Site {
  area: Area;
  /** The areas of its kind that it may meet. */
  others: Area[];
  /** Its outline, made a little uneven. */
  ring: Outline;
  /** The edges of `ring` that do not run along the table's edge or into another area of its kind. */
  shore: Segment[];
  /** How far a point is inside, measured from the shore. */
  depth: (at: Point) => number;
  onTable: (at: Point) => Point;
  random: Random;
  noise: Noise;
  look: Look;
}

/** From the bottom up: a road dips under a ford, and trees overhang both. */
const KINDS: Area['kind'][] = ['road', 'marsh', 'water', 'wood'];
const TINTS: Record<Area['kind'], string> = { road: '#b99a62', marsh: '#6b9a86', water: '#4f9ccb', wood: '#4c8a48' };
/** How far, in cm, a drawn edge may stray from the outline that the rules use. */
const UNEVENNESS = 0.3;
const MOST_CELLS = 3000;
const MOST_MARKS = 500;
const TREE_SPACING = 3.7;

export const mayJoin = (one: Area, other: Area): boolean =>
  one.kind === other.kind && boxesMeet(boxOf(one.outline), boxOf(other.outline), 1);

function siteOf(area: Area, { table, areas }: Pick<Scenario, 'table' | 'areas'>, look: Look): Site {
  const random = randomFor(look.seed, area.id);
  const noise = noiseFrom(randomFor(look.seed, area.kind));
  const others = areas.filter((other) => other !== area && mayJoin(area, other));
  const isOpen = (at: Point): boolean =>
    Math.min(at[0], at[1], table.width - at[0], table.depth - at[1]) <= TOUCH ||
    others.some(({ outline }) => depthIn(outline, at) > -UNEVENNESS);
  const isShore = ([from, to]: Segment): boolean => !isOpen(add(lerp(from, to, 0.5), scale(inward(from, to), -0.05)));
  const outline = clockwise(area.outline);
  const even = subdivided(softened(outline, 1.5, isOpen), 1.2);
  const ring = inset(even, (at) => (isOpen(at) ? 0 : UNEVENNESS * (0.7 * noise(at, 5) + 0.3 * noise(at, 1.7))));
  const banks = edgesOf(subdivided(outline, 8, 60)).filter(isShore);
  const depth = (at: Point): number => {
    const inside = depthIn(outline, at);
    if (inside < -1.5) return inside;
    const fromShore = Math.sqrt(banks.reduce((least, bank) => Math.min(least, squaredGap(bank[0], bank[1], at)), 2500));
    return inside > 0 || isOpen(at) ? fromShore : -fromShore;
  };
  const onTable = (at: Point): Point => [clamp(at[0], 0, table.width), clamp(at[1], 0, table.depth)];
  return { area, others, ring, shore: edgesOf(ring).filter(isShore), depth, onTable, random, noise, look };
}

const spotsIn = ({ ring, random }: Site, spacing: number, margin: number, disorder?: number): Point[] =>
  scatter(boxOf(ring), spacingIn(boxOf(ring), spacing, MOST_MARKS), random, disorder).filter(
    (at) => depthIn(ring, at) > margin,
  );

/** The area with a margin round it. */
const verge = ({ ring, noise, onTable }: Site, width: number): Point[] =>
  inset(ring, (at) => -width * (1 + 0.5 * noise(at, 6))).map(onTable);

function contours({ ring, onTable }: Site, field: (at: Point) => number): (level: number) => Point[][] {
  const at = contoursOf(field, boxOf(ring), spacingIn(boxOf(ring), 0.55, MOST_CELLS));
  return (level) => at(level).map((one) => one.map(onTable));
}

/** The way that the nearest shore runs. */
function flowAt({ shore }: Site, at: Point): number {
  let [nearest, least] = [shore[0], Infinity];
  for (const edge of shore) {
    const gap = squaredGap(edge[0], edge[1], at);
    if (gap < least) [nearest, least] = [edge, gap];
  }
  return nearest ? bearing(...nearest) : 90;
}

function stones(spots: readonly Point[], size: number, { random, look }: Site): Shape {
  const rings = spots.map((at) => blob(at, size * between(random, 0.4, 1), 6, random));
  return polygons(rings, {
    fill: atDusk('#cfc8b8', look.palette),
    stroke: atDusk('#6b6558', look.palette),
    width: 0.6,
    minScale: 3,
  });
}

/** Water takes a little of its ground's colour. */
const wet = (day: string, { ground, palette }: Look): string =>
  atDusk(mix(day, groundColours(ground).dark, ground === 'ash' ? 0.4 : 0.1), palette, 0.8);

/** Water that is closed to nobody is drawn shallow, with stones showing, so that a ford reads as one. */
function water(site: Site): Shape[][] {
  const { area, ring, shore, depth, random, noise, look } = site;
  const colour = (day: string): string => wet(day, look);
  const deep = !!area.closedTo?.length;
  // Shallow water that is only laid over deep water opens no way, and must not look as if it did.
  const fords = site.others.filter(
    (other) => deep && !other.closedTo?.length && !overlaps(other.outline, area.outline),
  );
  const isShallow = (at: Point): boolean =>
    !site.others.some(({ closedTo, outline }) => closedTo?.length && containsPoint(outline, at));
  const fromFord = (at: Point): number =>
    Math.min(...fords.map(({ outline }) => 1.3 + Math.max(0, -depthIn(outline, at)) * 0.6));
  const below = contours(site, (at) => {
    const inside = depth(at);
    return inside < 0 ? inside : Math.min(inside, fromFord(at)) * (1 + 0.3 * noise(at, 7));
  });
  const band = (level: number, fill: string): Shape => polygons(below(level), { fill: colour(fill) });
  const ripples = spotsIn(site, 3.4, 1.3).map((at) => ripple(at, flowAt(site, at), between(random, 1.2, 2.4)));
  const pebbles = shore
    .filter(() => random() < 0.16)
    .map(([at]) => at)
    .filter((at) => depthIn(ring, site.onTable(at)) > -1);
  return [
    [polygon(verge(site, 1.1), { fill: atDusk(groundColours(look.ground).soil, look.palette), fillOpacity: 0.85 })],
    [polygon(ring, { fill: colour('#9fd0cd'), stroke: colour('#9fd0cd') })],
    [band(0.8, '#7fbdc9')],
    deep ? [band(1.9, '#62a6c0'), band(3.4, '#5094b6'), band(6.5, '#4585ab')] : [],
    [
      lines(shore, { stroke: colour('#3f6a70'), width: 1.1 }),
      lines(ripples, { stroke: colour('#f2fbff'), width: 0.9, opacity: 0.6, minScale: 2.5 }),
      stones([...pebbles, ...(deep ? [] : spotsIn(site, 2.1, 0.5).filter(isShallow))], 0.5, site),
    ],
  ];
}

function road(site: Site): Shape[][] {
  const { ring, shore, depth, random, noise, look } = site;
  const soil = atDusk(groundColours(look.ground).soil, look.palette, 0.85);
  const worn = mix(soil, '#4a3820', 0.4);
  const ruts = spotsIn(site, 1.9, 0.7).map((at) => ripple(at, flowAt(site, at), between(random, 1, 2.6)));
  const crown = contours(site, (at) => depth(at) + 0.5 * noise(at, 3))(1);
  return [
    [polygon(verge(site, 0.6), { fill: soil, fillOpacity: 0.4 })],
    [polygon(ring, { fill: soil })],
    [polygons(crown, { fill: mix(soil, atDusk('#fff4d6', look.palette, 0.85), 0.28) })],
    [
      lines(
        shore.filter(() => random() < 0.75),
        { stroke: worn, width: 0.8, opacity: 0.6 },
      ),
      lines(ruts, { stroke: worn, width: 0.7, opacity: 0.32, minScale: 3 }),
      stones(spotsIn(site, 5, 0.2), 0.26, site),
    ],
  ];
}

function marsh(site: Site): Shape[][] {
  const { ring, shore, depth, random, noise, look } = site;
  const colour = (day: string): string => atDusk(day, look.palette);
  const mud = mix(groundColours(look.ground).dark, '#66714a', 0.6);
  const wetness = (at: Point): number => Math.min(noise(at, 6.5) + 0.25 * noise(at, 2.6), (depth(at) - 0.9) * 0.6);
  const pools = contours(site, wetness);
  const reeds = spotsIn(site, 1.7, 0.3)
    .filter((at) => wetness(at) < 0.15 && random() < 0.7)
    .map((at) => tuft(at, between(random, 0.7, 1.2), random));
  return [
    [polygon(verge(site, 0.7), { fill: colour(mud), fillOpacity: 0.3 })],
    [polygon(ring, { fill: colour(mix(mud, groundColours(look.ground).light, 0.35)) })],
    [
      lines(shore, { stroke: colour('#4a5636'), width: 0.8, opacity: 0.6 }),
      polygons(pools(-0.18), { fill: colour(mud), fillOpacity: 0.7 }),
      polygons(pools(0.1), { fill: wet('#8db9b0', look), stroke: colour('#46604f'), width: 0.7 }),
      lines(reeds, { stroke: colour('#3c4a26'), width: 0.8, opacity: 0.85, minScale: 2.5 }),
    ],
  ];
}

interface Tree {
  at: Point;
  radius: number;
  /** By daylight. */
  colour: string;
}

const FOLIAGE = {
  grass: ['#3f7040', '#548442', '#6c9444'],
  sand: ['#62793f', '#7b8b45', '#939a4f'],
  snow: ['#3b6358', '#4b7566', '#648a7c'],
  ash: ['#5c5647', '#77603f', '#8d6b3d'],
  plain: ['#5f8455', '#74955c', '#8aa566'],
};

export function treesOf({ id, outline }: Area, { seed, ground = 'plain' }: Look): Tree[] {
  const random = randomFor(seed, id);
  const spacing = spacingIn(boxOf(outline), TREE_SPACING, MOST_MARKS);
  return scatter(boxOf(outline), spacing, random, 0.65)
    .map((at) => ({
      at,
      radius: Math.min(spacing * between(random, 0.5, 0.8), depthIn(outline, at) + 0.7),
      colour: FOLIAGE[ground][Math.floor(random() * 3)]!,
    }))
    .filter(({ radius }) => radius > 1.1);
}

function wood(site: Site): Shape[][] {
  const { area, ring, shore, random, look } = site;
  const { ground = 'plain', palette } = look;
  const floor = atDusk(mix(groundColours(ground).dark, FOLIAGE[ground][0]!, 0.45), palette);
  const trees = treesOf(area, look);
  const crowns = (some: Tree[], size: number, shift: number, lobes: number): Point[][] =>
    some.map(({ at, radius }) =>
      scalloped(add(at, scale([0.6, 0.8], shift * radius)), radius * size, lobes, random).map(site.onTable),
    );
  const tiers = FOLIAGE[ground].map((day) => {
    const some = trees.filter(({ colour }) => colour === day);
    const lit = (share: number): string =>
      atDusk(mix(day, ground === 'snow' ? '#ffffff' : '#e4ec8e', share * (ground === 'snow' ? 2 : 1)), palette, 0.8);
    return [
      polygons(crowns(some, 1, 0.3, 6), { fill: '#10141c', fillOpacity: 0.22 }),
      polygons(crowns(some, 1, 0, 9), { fill: lit(0), stroke: mix(lit(0), '#0c140c', 0.62), width: 0.9 }),
      polygons(crowns(some, 0.7, -0.17, 7), { fill: lit(0.2), minScale: 1.5 }),
      polygons(crowns(some, 0.36, -0.36, 5), { fill: lit(0.42), minScale: 3 }),
    ];
  });
  return [
    [
      polygon(ring, { fill: floor, fillOpacity: 0.6 }),
      lines(shore, { stroke: mix(floor, '#000000', 0.3), width: 0.8, opacity: 0.6 }),
    ],
    ...tiers,
  ];
}

/** The plain look: a tint, and a map's usual sign for the kind. */
function plain({ id, kind, outline, closedTo }: Area, { palette }: Look): Shape[][] {
  const random = randomFor(id);
  const ink = palette.paper ? '#555555' : mix(TINTS[kind], palette.ink, 0.25);
  const box = boxOf(outline);
  const spots = scatter(box, spacingIn(box, 4.5, MOST_MARKS), random, 0).filter((at) => depthIn(outline, at) >= 0.95);
  const signs = spots.flatMap((at): Point[][] => {
    if (kind === 'water') return [-0.3, 0.3].map((y) => ripple(add(at, [0, y]), 90, 1.9));
    if (kind === 'marsh') return [tuft(add(at, [0, 0.4]), 1.1, random), [add(at, [-0.9, 0.5]), add(at, [0.9, 0.5])]];
    const crown = scalloped(at, 0.95, 6, random);
    return kind === 'wood' ? [[...crown, crown[0]!]] : [];
  });
  const isClosed = !!closedTo?.length;
  const grey = isClosed ? '#d6d6d6' : kind === 'road' ? '#f6f6f6' : '#f0f0f0';
  const fill = palette.paper ? grey : mix(palette.table, TINTS[kind], isClosed ? 0.42 : 0.24);
  return [
    [
      polygon(outline, { fill, stroke: ink, ...(isClosed ? { width: 1.5 } : { dash: [5, 2] }) }),
      lines(signs, { stroke: ink, width: 0.8 }),
    ],
  ];
}

/** An area, in layers that all areas of its kind share, so that those that meet run together. */
export function areaBatches(area: Area, scenario: Pick<Scenario, 'table' | 'areas'>, look: Look): Batch[] {
  const layers = isPainted(look)
    ? { water, road, marsh, wood }[area.kind](siteOf(area, scenario, look))
    : plain(area, look);
  // A diagram's areas are opaque, so the closed ones lie on top.
  const order = ORDER.areas + 10 * KINDS.indexOf(area.kind) + (!isPainted(look) && area.closedTo?.length ? 50 : 0);
  return layers.map((shapes, layer) => ({ order: order + layer, shapes }));
}

/** An area's name, where it is broadest and clear of the pieces on it, such as a bridge. */
export function areaNameBatches({ kind, name, outline }: Area, pieces: readonly Terrain[], look: Look): Batch[] {
  if (!isOwnName(name) || look.text === false) return [];
  const { at: middle, room } = placeWithin(outline);
  const boxes = pieces.map((piece) => boxCorners(boundsOf(piece)));
  const worth = (at: Point): number =>
    boxes.reduce((least, box) => Math.min(least, -depthIn(box, at) - 4), Math.min(6, depthIn(outline, at))) -
    distance(at, middle) / 20;
  const spots = scatter(boxOf(outline), spacingIn(boxOf(outline), 1, 200), () => 0.5).filter((at) =>
    containsPoint(outline, at),
  );
  const [{ at } = { at: middle }] = [middle, ...spots]
    .map((at) => ({ at, worth: worth(at) }))
    .sort((a, b) => b.worth - a.worth);
  const { ink, halo } = look.palette;
  const style = {
    size: 11,
    bold: true,
    fill: look.palette.paper ? ink : mix(TINTS[kind], ink, 0.7),
    stroke: halo,
    minScale: (name.length * 4) / room,
    rank: rankIn(look, 'area'),
  };
  return [{ order: ORDER.heights - 2, shapes: [text(at, name, style)] }];
}
