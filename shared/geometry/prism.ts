import { boxAround, boxOf, type Box } from './box';
import type { Outline } from './polygon';
import { norm, type Point } from './vector';

/** Whose a prism is and how tall. `layer` is a bit that queries filter by; its meaning is the caller's. */
export interface PrismInfo {
  readonly id: string;
  readonly layer: number;
  readonly bottom: number;
  readonly top: number;
}

/** The half-planes (nx, ny, offset) of a clockwise outline. A sharp corner gets one more, to blunt it when swollen. */
function planesOf(xy: readonly number[]): number[] {
  const planes: number[] = [];
  const corners = xy.length > 2 ? xy.length / 2 : 0;
  const addPlane = (nx: number, ny: number, corner: number): void => {
    const size = norm(nx, ny) || 1;
    planes.push(nx / size, ny / size, (nx / size) * xy[2 * corner]! + (ny / size) * xy[2 * corner + 1]!);
  };
  for (let corner = 0; corner < corners; corner++) {
    const next = (corner + 1) % corners;
    addPlane(xy[2 * next + 1]! - xy[2 * corner + 1]!, xy[2 * corner]! - xy[2 * next]!, corner);
  }
  for (let corner = 0; corner < corners; corner++) {
    const [own, before] = [3 * corner, 3 * ((corner + corners - 1) % corners)];
    if (planes[own]! * planes[before]! + planes[own + 1]! * planes[before + 1]! > -0.3) continue;
    // The difference of the two edges' directions points out of the corner, even when they double back.
    addPlane(planes[own + 1]! - planes[before + 1]!, planes[before]! - planes[own]!, corner);
  }
  return planes.slice();
}

/** `flat()` would box every number, and the hot loops would chase a pointer for each. */
function coordinatesOf(outline: Outline): number[] {
  const xy: number[] = [];
  for (const point of outline) xy.push(point[0], point[1]);
  // A copy has none of the spare room that pushing leaves.
  return xy.slice();
}

/** An upright convex prism, or a cylinder. One class for both keeps the hot loops monomorphic. */
export class Prism implements Box, PrismInfo {
  readonly id: string;
  readonly layer: number;
  readonly bottom: number;
  readonly top: number;
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
  /** The outline's coordinates in one flat list. */
  readonly xy: readonly number[];
  /** Triples (nx, ny, offset), the edges' first and in their order; inside is where n·p ≤ offset for all. */
  readonly planes: readonly number[];
  /** The grid's note of the last query that saw this prism. */
  seen = 0;

  private constructor(
    info: PrismInfo,
    /** Clockwise corners; a cylinder has just its centre. */
    readonly outline: Outline,
    /** Above 0 for a cylinder only. */
    readonly radius: number,
  ) {
    const box = radius > 0 ? boxAround(outline[0]!, radius) : boxOf(outline);
    this.id = info.id;
    this.layer = info.layer;
    this.bottom = info.bottom;
    this.top = info.top;
    this.minX = box.minX;
    this.minY = box.minY;
    this.maxX = box.maxX;
    this.maxY = box.maxY;
    this.xy = coordinatesOf(outline);
    this.planes = planesOf(this.xy);
  }

  /** `outline` must be convex and clockwise; two points make an upright sheet. */
  static convex(info: PrismInfo, outline: Outline): Prism {
    return new Prism(info, outline, 0);
  }

  static cylinder(info: PrismInfo, centre: Point, radius: number): Prism {
    return new Prism(info, [centre], radius);
  }
}

/** By how much two height ranges overlap; negative is the gap between them. */
export const heightOverlap = (prism: Pick<PrismInfo, 'bottom' | 'top'>, bottom: number, top: number): number =>
  Math.min(prism.top - bottom, top - prism.bottom);
