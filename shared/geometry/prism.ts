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
function planesOf(outline: Outline): number[] {
  const planes: number[] = [];
  const blunting: number[] = [];
  const normals = outline.map(([x, y], index): Point => {
    const next = outline[(index + 1) % outline.length]!;
    const size = norm(next[0] - x, next[1] - y) || 1;
    return [(next[1] - y) / size, (x - next[0]) / size];
  });
  normals.forEach(([nx, ny], index) => {
    const [x, y] = outline[index]!;
    const [px, py] = normals.at(index - 1)!;
    planes.push(nx, ny, nx * x + ny * y);
    if (nx * px + ny * py > -0.3) return;
    // The difference of the two edges' directions points out of the corner, even when they double back.
    const size = norm(ny - py, px - nx);
    const [bx, by] = [(ny - py) / size, (px - nx) / size];
    blunting.push(bx, by, bx * x + by * y);
  });
  return [...planes, ...blunting];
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
    this.xy = outline.flat();
    this.planes = outline.length > 1 ? planesOf(outline) : [];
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
