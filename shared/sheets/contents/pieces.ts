import { roundCentre } from '../../geometry/round';
import { footprintOf } from '../../drawing/terrain';
import { boxCentre, boxOf, type Box } from '../../geometry/box';
import { edgesOf, signedArea, type Outline } from '../../geometry/polygon';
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
  /** The outermost group that holds it, if that is not the piece itself. */
  assembly?: Group;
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
  kind: 'corner' | 'centre' | 'foot';
  at: Point;
  /** Where the point lies from the middle of the piece, clockwise from north. */
  quarter: number;
  /** The direction of the longer side from the point, or of a ladder from its foot. A round piece has none. */
  angle?: number;
  /** No side at the point is long enough to aim by, so the angle is that of the piece's farthest point. */
  ragged?: boolean;
}

/** The share of a piece's reach that a side must have, to turn the piece by. */
const LEAST_AIMING_SHARE = 0.4;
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

/** The one point to measure to: a piece's corner nearest a corner of the table. */
function anchorOf(members: readonly Terrain[], { table }: Scenario): Anchor {
  const solids = members.filter((member) => member.kind !== 'ladder');
  const [ladder] = members.filter((member) => member.kind === 'ladder');
  if (!solids.length) return { kind: 'foot', at: ladder!.foot, quarter: 0, angle: bearing(ladder!.foot, ladder!.head) };

  const lowest = solids.reduce((least, { bottom = 0 }) => Math.min(least, bottom), Infinity);
  const rings = solids.filter(({ bottom = 0 }) => bottom === lowest).flatMap(ringsOf);
  const centre = rings.length === 1 ? roundCentre(rings[0]!) : undefined;
  if (centre) return { kind: 'centre', at: centre, quarter: 0 };

  const bounds = boxOf(rings.flat());
  const middle = boxCentre(bounds);
  const origin: Point = [
    middle[0] <= table.width / 2 ? 0 : table.width,
    middle[1] <= table.depth / 2 ? 0 : table.depth,
  ];
  const corners = rings.flatMap((ring) =>
    edgesOf(ring).map(([at, next], index) => ({ at, next, previous: ring.at(index - 1)! })),
  );
  const { at, next, previous } = corners.reduce((best, corner) =>
    distance(corner.at, origin) < distance(best.at, origin) - NOISE ? corner : best,
  );
  // Judged in the piece's own proportions, the corner of a long wall is north-west, not west.
  const [dx, dy] = subtract(at, middle);
  const quarter = bearing([0, 0], [dx / (bounds.maxX - bounds.minX), dy / (bounds.maxY - bounds.minY)]);
  const [ahead, behind] = [endOfSide(rings, at, next), endOfSide(rings, at, previous)];
  const along = distance(at, ahead) >= distance(at, behind) - NOISE ? ahead : behind;
  const far = farthest(at, rings.flat());
  const ragged = distance(at, along) < LEAST_AIMING_SHARE * distance(at, far);
  return { kind: 'corner', at, quarter, angle: bearing(at, ragged ? far : along), ragged };
}

/** Each piece or assembly that is placed on its own, with its anchor. An assembly's is on its first piece. */
export function placementsOf(pieces: readonly Piece[], scenario: Scenario): { pieces: Piece[]; anchor: Anchor }[] {
  const sets: Piece[][] = [];
  for (const piece of pieces) {
    if (piece.assembly && sets.at(-1)?.[0]!.assembly === piece.assembly) sets.at(-1)!.push(piece);
    else sets.push([piece]);
  }
  return sets.map((set) => ({ pieces: set, anchor: anchorOf(set[0]!.members, scenario) }));
}

/** A piece's length and breadth, measured along its own longest side, so that turning it changes neither. */
export function sizeOf({ members, main, kit }: Piece): { length: number; breadth?: number; round?: boolean } {
  if (main.kind === 'ladder')
    return { length: round(Math.hypot(distance(main.foot, main.head), main.top - (main.bottom ?? 0)), 1) };
  const ring = footprintOf(main)[0]!;
  const centre = roundCentre(ring);
  const isRound = !!centre && members.every(({ kind }) => kind !== 'ladder');
  if (isRound && !kit) return { length: round(2 * distance(centre, ring[0]!), 1), round: true };
  const longest = footprintOf(main)
    .flatMap(edgesOf)
    .reduce((best, edge) => (distance(...edge) > distance(...best) + 0.01 ? edge : best));
  const turn = wrapDegrees(-bearing(...longest));
  const { minX, minY, maxX, maxY } = boxOf(cornersOf(members).map((corner) => rotate(corner, turn)));
  const sides = [round(maxX - minX, 1), round(maxY - minY, 1)];
  // The box measures a round piece across its faces, not its corners.
  if (isRound) return { length: Math.max(...sides), round: true };
  return { length: Math.max(...sides), breadth: Math.min(...sides) };
}
