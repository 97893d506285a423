import { convexPieces } from '../geometry/convex';
import { signedDistance } from '../geometry/distance';
import { Prism } from '../geometry/prism';
import { NOISE, TOUCH, type Point } from '../geometry/vector';
import { UNIT_KINDS } from '../scenario/schema';
import type { Area, UnitKind } from '../scenario/types';
import { LADDER_ENDS, type Figure } from './figure';
import type { World } from './world';

/** The layer of the grid that every area is in. Above it each kind has one more, for the areas that are closed to it. */
export const AREAS = 2 * LADDER_ENDS;
const CLOSED_TO = new Map(UNIT_KINDS.map((kind, index) => [kind, AREAS << (index + 1)]));
/** An area is filed just tall enough to be in the way of a body on the table, and of none on a bridge. */
const DEPTH = 2 * (TOUCH + NOISE);

const layerOf = (kind: UnitKind): number => CLOSED_TO.get(kind)!;

/** The layer of the areas that a figure cannot enter. */
export const closedTo = ({ profile }: Figure): number => layerOf(profile.kind);

export function prismsOfArea({ id, outline, closedTo: kinds = [] }: Area): Prism[] {
  const layer = kinds.reduce((layers, kind) => layers | layerOf(kind), AREAS);
  return convexPieces(outline).map((piece) => Prism.convex({ id, layer, bottom: 0, top: DEPTH }, piece));
}

const isUnder = (prism: Prism, [x, y]: Point): boolean => signedDistance(prism, x, y) <= NOISE;

/** The id of an area that gives a figure cover. It does so on any floor, as a wood does on a hill, but not in the air. */
export function coveringArea(world: World, { at, flight }: Pick<Figure, 'at' | 'flight'>): string | undefined {
  if (flight !== 'ground') return undefined;
  return world.near(at, TOUCH, AREAS).find((prism) => world.areas.get(prism.id)!.cover && isUnder(prism, at))?.id;
}
