import { boxCentre, boxContains, boxOf, type Box } from '../../geometry/box';
import { containsPoint, edgesOf, nearestOnOutline, type Outline, type Segment } from '../../geometry/polygon';
import { distance, lerp, TOUCH, type Point } from '../../geometry/vector';
import { wallPieces } from '../../geometry/wall';
import { idsOf, itemsOf, type Ids } from '../lists';
import type { Ladder, Marker, Objective, Scenario, SolidTerrain, Terrain, Unit, Zone } from '../types';
import { pointsOf } from './motion';

// What rests on what.

/** How far a ladder's end may be from the floor that it serves, in cm. */
const LADDER_GAP = 1;
/** How far a parapet or a zone that is drawn on a piece may stick out. */
const OVERHANG = 0.5;
/** How far a piece may be from the face that it hangs on. */
export const HANGING_GAP = 0.1;

export const isLevel = (a: number, b: number): boolean => Math.abs(a - b) <= TOUCH;

const segmentsOf = (solid: SolidTerrain): Segment[] =>
  solid.kind === 'wall' ? edgesOf(solid.points).slice(0, -1) : edgesOf(solid.outline);

const footprints = new WeakMap<SolidTerrain, { box: Box; pieces: Outline[] }>();

function covers(solid: SolidTerrain, at: Point, slack: number): boolean {
  if (!footprints.has(solid)) {
    const pieces = solid.kind === 'wall' ? wallPieces(solid.points, solid.thickness) : [solid.outline];
    footprints.set(solid, { box: boxOf(pieces.flat()), pieces });
  }
  const { box, pieces } = footprints.get(solid)!;
  const isNear = (piece: Outline): boolean =>
    containsPoint(piece, at) || distance(nearestOnOutline(piece, at), at) <= slack;
  return boxContains(box, at, slack) && pieces.some(isNear);
}

const probesOf = (solid: SolidTerrain): Point[] => [
  ...pointsOf(solid),
  ...segmentsOf(solid).map(([from, to]) => lerp(from, to, 0.5)),
];

export const isOnTop = (bases: readonly SolidTerrain[], at: Point, height: number, slack = TOUCH): boolean =>
  bases.some((base) => isLevel(base.top, height) && covers(base, at, slack));

/** At how many places a solid stands on some bases; none unless most of it, or its middle, does. A bridge needs both its towers. */
function footing(solid: SolidTerrain, bases: readonly SolidTerrain[]): number {
  const { bottom = 0 } = solid;
  const level = bases.filter((base) => base !== solid && isLevel(base.top, bottom));
  if (level.length === 0) return 0;
  const probes = probesOf(solid);
  const held = probes.filter((probe) => isOnTop(level, probe, bottom, OVERHANG)).length;
  const middle = boxCentre(boxOf(probes));
  if (covers(solid, middle, 0) && isOnTop(level, middle, bottom)) return held + 1;
  return held > probes.length / 2 ? held : 0;
}

export const restsOn = (solid: SolidTerrain, bases: readonly SolidTerrain[]): boolean => footing(solid, bases) > 0;

function hangsOn(balcony: SolidTerrain, hosts: readonly SolidTerrain[]): boolean {
  const probes = probesOf(balcony);
  const spans = (host: SolidTerrain): boolean =>
    host.kind !== 'balcony' && (host.bottom ?? 0) < balcony.top - TOUCH && host.top >= (balcony.bottom ?? 0) - TOUCH;
  return hosts.some((host) => spans(host) && probes.some((probe) => covers(host, probe, HANGING_GAP)));
}

const ladderEndsOn = (ladder: Ladder, bases: readonly SolidTerrain[]): { foot: boolean; head: boolean } => ({
  foot: isOnTop(bases, ladder.foot, ladder.bottom ?? 0, LADDER_GAP),
  head: isOnTop(bases, ladder.head, ladder.top, LADDER_GAP),
});

export const solidsAmong = (terrain: readonly Terrain[]): SolidTerrain[] =>
  terrain.filter((piece) => piece.kind !== 'ladder');

/** Whether there is a surface at a height, on the table and not buried. */
export function hasFloor({ terrain, table }: Scenario, at: Point, height: number): boolean {
  const over = solidsAmong(terrain).filter((solid) => covers(solid, at, TOUCH / 2));
  if (over.some(({ bottom = 0, top }) => bottom <= height + TOUCH && top > height + TOUCH)) return false;
  const surface = { minX: 0, minY: 0, maxX: table.width, maxY: table.depth };
  return boxContains(surface, at) && (height <= TOUCH || over.some(({ top }) => isLevel(top, height)));
}

/** All that some solids hold with no help from the rest. */
export interface Held {
  /** The solids themselves, what stands on them, and what stands on that. */
  pile: SolidTerrain[];
  /** Those with an end on the pile, and which. `alone` if they reach nothing else. */
  ladders: { ladder: Ladder; foot: boolean; head: boolean; alone: boolean }[];
  standing: (Unit | Marker)[];
  /** The objectives whose point is on it. */
  points: Objective[];
  /** The other solids. */
  rest: SolidTerrain[];
}

/** With `hanging`, the pile takes in the balconies that hang on it too. */
export function heldBy(scenario: Scenario, bases: readonly SolidTerrain[], { hanging = false } = {}): Held {
  const hold = (solids: SolidTerrain[], solid: SolidTerrain): number =>
    footing(solid, solids) || (hanging && solid.kind === 'balcony' && hangsOn(solid, solids) ? 0.5 : 0);
  const taken = new Set(bases);
  let pile: SolidTerrain[] = [];
  let rest: SolidTerrain[] = [];
  while (pile.length < taken.size) {
    pile = [...taken];
    rest = solidsAmong(scenario.terrain).filter((solid) => !taken.has(solid));
    for (const solid of rest) {
      const held = solid.bottom && !solid.locked ? hold(pile, solid) : 0;
      // A parapet's ends touch the next walls too.
      if (held > 0 && held > hold(rest, solid)) taken.add(solid);
    }
  }
  const bears = (at: Point, height = 0): boolean =>
    height > 0 && isOnTop(pile, at, height) && !isOnTop(rest, at, height);
  const topAt = (at: Point): number =>
    Math.max(0, ...[...pile, ...rest].filter((solid) => covers(solid, at, 0)).map(({ top }) => top));
  const ladders = scenario.terrain.flatMap((ladder) => {
    if (ladder.kind !== 'ladder' || ladder.locked) return [];
    const on = ladderEndsOn(ladder, pile);
    if (!on.foot && !on.head) return [];
    const off = ladderEndsOn(ladder, rest);
    return { ladder, foot: on.foot && !off.foot, head: on.head && !off.head, alone: !off.foot && !off.head };
  });
  const onFoot = scenario.units.filter(({ flight = 'ground' }) => flight === 'ground');
  return {
    pile,
    ladders,
    standing: [...onFoot, ...scenario.markers.filter(({ carrier }) => !carrier)].filter(
      ({ at, elevation, locked }) => !locked && bears(at, elevation),
    ),
    points: scenario.objectives.filter(({ at, elevation }) => at && bears(at, elevation ?? topAt(at))),
    rest,
  };
}

/** Whether a zone is drawn on some solids, as on a tower's top, and not round them. */
const liesOn = ({ outline }: Zone, solids: readonly SolidTerrain[]): boolean =>
  [...outline, boxCentre(boxOf(outline))].every((at) => solids.some((solid) => covers(solid, at, OVERHANG)));

/** What moves as one: items, and the objectives whose points lie on them. */
export interface Load {
  ids: readonly string[];
  points: readonly string[];
}

/** The items, with what they alone hold. Ask once, when a gesture begins: on the way they may pass under more. */
export function withCarried(scenario: Scenario, ids: Ids): Load {
  const moving = new Set(itemsOf(scenario, ids).filter((item) => !item.locked));
  const bases = solidsAmong(scenario.terrain).filter((solid) => moving.has(solid));
  if (bases.length === 0) return { ids: [...ids], points: [] };
  const { pile, ladders, standing, points, rest } = heldBy(scenario, bases, { hanging: true });
  const leaning = ladders.flatMap(({ ladder, alone }) => (alone ? ladder : []));
  const zones = scenario.zones.filter((zone) => !zone.locked && liesOn(zone, pile) && !liesOn(zone, rest));
  return { ids: [...new Set([...ids, ...idsOf([...pile, ...leaning, ...standing, ...zones])])], points: idsOf(points) };
}
