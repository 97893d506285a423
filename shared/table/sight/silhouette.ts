import type { Prism } from '../../geometry/prism';
import type { Point, Point3 } from '../../geometry/vector';
import { shapeOf } from '../altitude';
import { buildOf, type Figure } from '../figure';
import type { World } from '../world';

/** A figure as sight and distance take it: lifted if it flies, lowered if he is down. */
export interface Silhouette {
  readonly id: string;
  readonly at: Point;
  readonly facing: number;
  /** The body first. */
  readonly prisms: readonly Prism[];
  /** No point of it is farther than this from its axis. */
  readonly reach: number;
  readonly bottom: number;
  readonly top: number;
  /** The top of its axis. */
  readonly eye: Point3;
}

export function silhouetteOf(world: World, figure: Figure): Silhouette {
  const { id, at, facing, profile } = figure;
  const prisms = shapeOf(world, figure);
  const body = prisms[0]!;
  const top = prisms.reduce((highest, prism) => Math.max(highest, prism.top), 0);
  const eye: Point3 = [at[0], at[1], body.top];
  return { id, at, facing, prisms, reach: buildOf(profile).reach, bottom: body.bottom, top, eye };
}

export const middleOf = ({ at, bottom, eye }: Silhouette): Point3 => [at[0], at[1], (bottom + eye[2]) / 2];

export type Extent = readonly [least: number, most: number];

/** The shadow of some prisms on a line through `origin` along a unit vector. */
export function extentOf(prisms: readonly Prism[], origin: Point, direction: Point): Extent {
  let least = Infinity;
  let most = -Infinity;
  for (const { xy, radius } of prisms) {
    for (let i = 0; i < xy.length; i += 2) {
      const along = (xy[i]! - origin[0]) * direction[0] + (xy[i + 1]! - origin[1]) * direction[1];
      least = Math.min(least, along - radius);
      most = Math.max(most, along + radius);
    }
  }
  return [least, most];
}
