import { roundCentre } from '../../geometry/round';
import { depthIn } from '../../drawing/patterns/edges';
import { boundsOf, footprintOf } from '../../drawing/terrain';
import { boxCentre, boxesMeet, boxOf, growBox, type Box } from '../../geometry/box';
import { BoxIndex } from '../../geometry/boxIndex';
import { edgesOf, signedArea, type Outline, type Segment } from '../../geometry/polygon';
import { unionOutlines } from '../../geometry/union';
import {
  bearing,
  distance,
  lerp,
  NOISE,
  rotate,
  round,
  subtract,
  wrapDegrees,
  type Point,
} from '../../geometry/vector';
import type { Group, Scenario, Terrain } from '../../scenario/types';

/** One thing to take from the box: a group that was placed from it, or a lone wall, block, balcony or ladder. */
export interface Piece {
  number: number;
  /** Its group in the box, if it came from one. */
  kit?: Group;
  /** Shared by the pieces of one group that touch, directly or through others. */
  assembly?: object;
  members: Terrain[];
  /** The member that covers most of the table. */
  main: Terrain;
  bounds: Box;
}

const areaOf = (terrain: Terrain): number => footprintOf(terrain).reduce((sum, ring) => sum + signedArea(ring), 0);
/** A footprint without the seams between a wall's legs. */
const ringsOf = (terrain: Terrain): Outline[] => {
  const parts = footprintOf(terrain);
  return parts.length > 1 ? unionOutlines(parts) : parts;
};
const cornersOf = (members: readonly Terrain[]): Point[] => members.flatMap((member) => footprintOf(member).flat());

function largest(members: readonly Terrain[]): Terrain {
  if (members.length === 1) return members[0]!;
  const areas = members.map(areaOf);
  return members[areas.reduce((best, area, index) => (area > areas[best]! + NOISE ? index : best), 0)]!;
}

/** Pieces with no more than this gap between them, in cm, can be set against each other by eye. */
const JOINT = 0.5;

function touch(one: Terrain, other: Terrain): boolean {
  const reaches = (from: Terrain, to: Terrain): boolean =>
    cornersOf([from]).some((at) => footprintOf(to).some((ring) => depthIn(ring, at) >= -JOINT));
  return boxesMeet(boundsOf(one), boundsOf(other), JOINT) && (reaches(one, other) || reaches(other, one));
}

/** Parts each group into the assemblies of pieces that touch. */
function partByContact(pieces: readonly Omit<Piece, 'number'>[]): void {
  const grouped = pieces.filter(({ assembly }) => assembly);
  const index = new BoxIndex(20, ({ bounds }) => bounds, grouped);
  const left = new Set(grouped);
  for (const first of left) {
    const joined = new Set([first]);
    for (const { bounds, assembly, members } of joined) {
      for (const next of index.meeting(growBox(bounds, JOINT))) {
        if (next.assembly !== assembly || joined.has(next)) continue;
        if (members.some((one) => next.members.some((other) => touch(one, other)))) joined.add(next);
      }
    }
    for (const piece of joined) {
      piece.assembly = joined;
      left.delete(piece);
    }
  }
}

/** The table's pieces, numbered along each row of the grid in turn; balconies and ladders go on last. */
export function piecesOf(scenario: Scenario): Piece[] {
  const groups = new Map(scenario.groups.map((group) => [group.id, group]));
  const found = new Map<Group | Terrain, Pick<Piece, 'kit' | 'assembly' | 'members'>>();
  for (const terrain of scenario.terrain) {
    const chain = new Set<Group>();
    for (
      let group = groups.get(terrain.group ?? '');
      group && !chain.has(group);
      group = groups.get(group.parent ?? '')
    ) {
      chain.add(group);
    }
    const [kit, outermost] = [[...chain].findLast((group) => group.piece !== undefined), [...chain].at(-1)];
    const piece = found.get(kit ?? terrain) ?? {
      kit,
      assembly: outermost === kit ? undefined : outermost,
      members: [],
    };
    piece.members.push(terrain);
    found.set(kit ?? terrain, piece);
  }

  const pieces = [...found.values()].map((piece) => ({
    ...piece,
    main: largest(piece.members),
    bounds: boxOf(cornersOf(piece.members)),
  }));
  partByContact(pieces);
  // The pieces of one assembly are numbered together, where its first piece comes.
  const sets = new Map<object, typeof pieces>();
  const row = ({ bounds }: { bounds: Box }): number => Math.floor(boxCentre(bounds)[1] / 10);
  const stage = ({ main }: { main: Terrain }): number => (main.kind === 'ladder' ? 2 : main.kind === 'balcony' ? 1 : 0);
  for (const piece of pieces.sort((a, b) => stage(a) - stage(b) || row(a) - row(b) || a.bounds.minX - b.bounds.minX)) {
    const key = piece.assembly ?? piece;
    if (!sets.get(key)?.push(piece)) sets.set(key, [piece]);
  }
  return [...sets.values()].flat().map((piece, index) => ({ ...piece, number: index + 1 }));
}

export interface Anchor {
  kind: 'corner' | 'centre' | 'foot' | 'end';
  at: Point;
  /** Where the point lies from the middle of the piece, clockwise from north. */
  quarter: number;
  /** The direction of the longer side from the point, or of a ladder from its foot. A round or ragged piece has none. */
  angle?: number;
  /** No side is long enough to aim by, so it is turned by eye. */
  ragged?: boolean;
  /** The other end of a ragged piece that is too long for that. */
  far?: Point;
}

/** The share of a piece's length that a side must have, to turn the piece by. */
const LEAST_AIMING_SHARE = 0.6;
/** A ragged piece longer than this, in cm, would be far out at its ends if turned by eye. */
const LONG = 30;
/** How many of a piece's longest edges are tried as its side. */
const MOST_SIDES = 24;
/** How far off a side's line, in cm, a corner may lie and still be on it. */
const IN_LINE = 0.1;

const farthest = (from: Point, points: readonly Point[]): Point =>
  points.reduce((best, point) => (distance(from, point) > distance(from, best) + NOISE ? point : best));

/** The last corner in line with a side, which may run on across a gap, as a gate's face does. */
function endOfSide(rings: readonly Outline[], from: Point, toward: Point): Point {
  const span = distance(from, toward);
  if (span <= NOISE) return toward;
  const isInLine = (point: Point): boolean =>
    distance(point, lerp(from, toward, distance(from, point) / span)) < IN_LINE;
  return farthest(from, [toward, ...rings.flat().filter(isInLine)]);
}

/** The outlines on which a piece stands. */
function baseOf(members: readonly Terrain[]): Outline[] {
  const solids = members.filter((member) => member.kind !== 'ladder');
  const lowest = solids.reduce((least, { bottom = 0 }) => Math.min(least, bottom), Infinity);
  return solids.filter(({ bottom = 0 }) => bottom === lowest).flatMap(ringsOf);
}

/**
 * The lines that a piece is measured and aimed along, from either end: its longest sides, or if it is
 * ragged, the line between its two ends.
 */
function axesOf(rings: readonly Outline[]): { axes: Segment[]; ragged: boolean } {
  const corners = rings.flat();
  const end = farthest(farthest(corners[0]!, corners), corners);
  const span: Segment = [end, farthest(end, corners)];
  const bothWays = ([a, b]: Segment): Segment[] => [
    [a, b],
    [b, a],
  ];
  const sides = rings
    .flatMap(edgesOf)
    .sort((a, b) => round(distance(...b) - distance(...a), 1))
    .slice(0, MOST_SIDES)
    .flatMap(bothWays)
    .map(([from, to]): Segment => [from, endOfSide(rings, from, to)]);
  const longest = Math.max(...sides.map((side) => distance(...side)));
  const ragged = longest < LEAST_AIMING_SHARE * distance(...span);
  return { axes: ragged ? bothWays(span) : sides.filter((side) => distance(...side) > longest - IN_LINE), ragged };
}

/** The one point to measure to: the end of a piece's length that is nearest a corner of the table. */
function anchorOf(members: readonly Terrain[], { table }: Scenario): Anchor {
  const rings = baseOf(members);
  const [ladder] = members.filter((member) => member.kind === 'ladder');
  if (!rings.length) return { kind: 'foot', at: ladder!.foot, quarter: 0, angle: bearing(ladder!.foot, ladder!.head) };
  const centre = rings.length === 1 ? roundCentre(rings[0]!) : undefined;
  if (centre) return { kind: 'centre', at: centre, quarter: 0 };

  const bounds = boxOf(rings.flat());
  const middle = boxCentre(bounds);
  const origin: Point = [
    middle[0] <= table.width / 2 ? 0 : table.width,
    middle[1] <= table.depth / 2 ? 0 : table.depth,
  ];
  const { axes, ragged } = axesOf(rings);
  const [at, along] = axes.reduce((best, axis) =>
    distance(axis[0], origin) < distance(best[0], origin) - NOISE ? axis : best,
  );
  // The middle of a bent wall is not on it.
  const isBentWall = members.every(({ kind }) => kind === 'wall');
  if (ragged && (isBentWall || distance(at, along) > LONG)) return { kind: 'end', at, far: along, quarter: 0, ragged };
  if (ragged) return { kind: 'centre', at: middle, quarter: 0, ragged };
  // Judged in the piece's own proportions, the corner of a long wall is north-west, not west.
  const [dx, dy] = subtract(at, middle);
  const quarter = bearing([0, 0], [dx / (bounds.maxX - bounds.minX), dy / (bounds.maxY - bounds.minY)]);
  return { kind: 'corner', at, quarter, angle: bearing(at, along) };
}

export const measuredPoints = (placements: readonly { anchor: Anchor }[]): Point[] =>
  placements.flatMap(({ anchor: { at, far } }) => (far ? [at, far] : [at]));

/** Each piece or assembly that is placed on its own, with its anchor. An assembly's is on its first piece. */
export function placementsOf(pieces: readonly Piece[], scenario: Scenario): { pieces: Piece[]; anchor: Anchor }[] {
  const sets: Piece[][] = [];
  for (const piece of pieces) {
    if (piece.assembly && sets.at(-1)?.[0]!.assembly === piece.assembly) sets.at(-1)!.push(piece);
    else sets.push([piece]);
  }
  return sets.map((set) => ({ pieces: set, anchor: anchorOf(set[0]!.members, scenario) }));
}

/** A piece's length and breadth, measured along the line that it is aimed by, so that turning it changes neither. */
export function sizeOf({ members, main, kit }: Piece): { length: number; breadth?: number; round?: boolean } {
  if (main.kind === 'ladder')
    return { length: round(Math.hypot(distance(main.foot, main.head), main.top - (main.bottom ?? 0)), 1) };
  const ring = footprintOf(main)[0]!;
  const centre = roundCentre(ring);
  const isRound = !!centre && members.every(({ kind }) => kind !== 'ladder');
  if (isRound && !kit) return { length: round(2 * distance(centre, ring[0]!), 1), round: true };
  const longest = isRound ? edgesOf(ring)[0]! : axesOf(baseOf(members)).axes[0]!;
  const turn = wrapDegrees(-bearing(...longest));
  const { minX, minY, maxX, maxY } = boxOf(cornersOf(members).map((corner) => rotate(corner, turn)));
  const sides = [round(maxX - minX, 1), round(maxY - minY, 1)];
  // The box measures a round piece across its faces, not its corners.
  if (isRound) return { length: Math.max(...sides), round: true };
  return { length: Math.max(...sides), breadth: Math.min(...sides) };
}
