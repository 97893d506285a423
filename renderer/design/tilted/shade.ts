import type { Point3 } from '@shared/geometry/vector';
import { dot3, fit, project, unproject } from './projection';
import { rasterize, type Face, type Raster } from './raster';

/** From the left of the first view, so that the faces seen first are lit. */
const SUN = { turn: 308, tilt: 50 };
const SUN_PIXELS = 1600;
const SHADOW_LIGHT = 0.74;
const EDGE_LIGHT = 0.6;
/** Faces that meet at a smaller angle than this cosine's are one curved surface, with no line between. */
const SMOOTH = 0.75;

/** What the sun sees. It stays put while the viewer goes round, so this is made once. */
export const sunlight = (faces: readonly Face[], bounds: readonly Point3[]): Raster =>
  rasterize(faces, fit(bounds, SUN, SUN_PIXELS, SUN_PIXELS));

function packed(colour: string, light: number): number {
  const rgb = parseInt(colour.slice(1), 16);
  const channel = (shift: number): number => Math.min(255, ((rgb >> shift) & 255) * light);
  return (255 << 24) | (channel(0) << 16) | (channel(8) << 8) | channel(16);
}

const isEdge = (a: Face, b: Face | undefined, step: number, gap: number): boolean =>
  !b || step > gap || dot3(a.normal, b.normal) < SMOOTH;

/** Turns a raster into RGBA pixels: lit faces, cast shadows, and a line along every edge. */
export function shade(faces: readonly Face[], seen: Raster, sun: Raster): Uint8ClampedArray<ArrayBuffer> {
  const { width, height, scale } = seen.view;
  const tones = new Int32Array(faces.length * 3);
  const slack = new Float32Array(faces.length);
  const prepare = (index: number): void => {
    const { normal, colour } = faces[index]!;
    const sunward = dot3(normal, sun.view.toward);
    const light = 0.9 + 0.12 * normal[2] + 0.04 * normal[0];
    const lit = light * (SHADOW_LIGHT + (1 - SHADOW_LIGHT) * Math.min(1, Math.max(0, sunward) * 3));
    tones.set(
      [packed(colour, lit), packed(colour, light * SHADOW_LIGHT), packed(colour, light * EDGE_LIGHT)],
      index * 3,
    );
    // A face that the sun only grazes would speckle itself with its own shadow.
    slack[index] = 0.05 + 1.5 / (sun.view.scale * Math.max(0.02, sunward));
  };

  // Both views are parallel, so a pixel's place in the sun's is linear in its column, row and nearness.
  const inSun = (pixel: Point3): Point3 => project(sun.view, unproject(seen.view, pixel));
  const origin = inSun([0.5, 0.5, 0]);
  const stepTo = (pixel: Point3): Float64Array =>
    Float64Array.from(inSun(pixel), (value, axis) => value - origin[axis]!);
  const [byColumn, byRow, byNear] = [stepTo([1.5, 0.5, 0]), stepTo([0.5, 1.5, 0]), stepTo([0.5, 0.5, 1])];

  const gap = 0.3 + 6 / scale;
  const differs = (pixel: number, other: number): boolean =>
    seen.faces[pixel] !== seen.faces[other] &&
    isEdge(
      faces[seen.faces[pixel]!]!,
      faces[seen.faces[other]!],
      Math.abs(seen.nearness[pixel]! - seen.nearness[other]!),
      gap,
    );

  const picture = new Int32Array(width * height);
  for (let row = 1; row < height; row++) {
    for (let column = 1, pixel = row * width + 1; column < width; column++, pixel++) {
      const index = seen.faces[pixel]!;
      if (index < 0) continue;
      if (slack[index] === 0) prepare(index);
      const near = seen.nearness[pixel]!;
      const sunX = origin[0] + column * byColumn[0]! + row * byRow[0]! + near * byNear[0]!;
      const sunY = origin[1] + column * byColumn[1]! + row * byRow[1]! + near * byNear[1]!;
      const sunNear = origin[2] + column * byColumn[2]! + row * byRow[2]! + near * byNear[2]!;
      const shadowed = (sun.nearness[(sunY | 0) * SUN_PIXELS + (sunX | 0)] ?? -Infinity) > sunNear + slack[index]!;
      const tone = differs(pixel, pixel - 1) || differs(pixel, pixel - width) ? 2 : shadowed ? 1 : 0;
      picture[pixel] = tones[index * 3 + tone]!;
    }
  }
  return new Uint8ClampedArray(picture.buffer);
}
