import { clamp, type Point3 } from '@shared/geometry/vector';
import { along, dot3, fit, project, unproject } from './projection';
import { rasterize, type Facet, type Raster } from './raster';

/** From the left of the first view, so that the faces seen first are lit. */
const SUN = { turn: 308, tilt: 50 };
const SUN_PIXELS = 1600;
const SHADOW_LIGHT = 0.74;
const EDGE_LIGHT = 0.6;
/** Faces that meet at a smaller angle than this cosine's are one curved surface, with no line between. */
const SMOOTH = 0.75;

/** All that does not depend on the viewer, so it is worked out once. */
export interface Lighting {
  /** What the sun sees. */
  sun: Raster;
  /** Three pixels for each face: lit, in shadow, and on an edge. */
  tones: Int32Array;
  /** How far behind the sun's nearest a face's point may be and still be lit. */
  slack: Float32Array;
}

function packed(rgb: number, light: number): number {
  const channel = (shift: number): number => Math.min(255, ((rgb >> shift) & 255) * light);
  return (255 << 24) | (channel(0) << 16) | (channel(8) << 8) | channel(16);
}

export function lightUp(faces: readonly Facet[], bounds: readonly Point3[]): Lighting {
  const sun = rasterize(faces, fit(bounds, SUN, SUN_PIXELS, SUN_PIXELS));
  const tones = new Int32Array(faces.length * 3);
  const slack = new Float32Array(faces.length);
  faces.forEach(({ normal, colour }, index) => {
    const rgb = parseInt(colour.slice(1), 16);
    const sunward = dot3(normal, sun.view.toward);
    const light = 0.9 + 0.12 * normal[2] + 0.04 * normal[0];
    tones[index * 3] = packed(rgb, light * (SHADOW_LIGHT + (1 - SHADOW_LIGHT) * clamp(sunward * 3, 0, 1)));
    tones[index * 3 + 1] = packed(rgb, light * SHADOW_LIGHT);
    tones[index * 3 + 2] = packed(rgb, light * EDGE_LIGHT);
    // A face that the sun only grazes would speckle itself with its own shadow.
    slack[index] = 0.05 + 1.5 / (sun.view.scale * Math.max(0.02, sunward));
  });
  return { sun, tones, slack };
}

/** Turns a raster into RGBA pixels: lit faces, cast shadows, and a line along every edge. */
export function shade(
  faces: readonly Facet[],
  seen: Raster,
  { sun, tones, slack }: Lighting,
): Uint8ClampedArray<ArrayBuffer> {
  const { faces: shown, nearness } = seen;
  const { width, height, scale } = seen.view;

  // Both views are parallel, so a pixel's place in the sun's is linear in its column, row and nearness.
  const inSun = (pixel: Point3): Point3 => project(sun.view, unproject(seen.view, pixel));
  const origin = inSun([0.5, 0.5, 0]);
  const stepTo = (pixel: Point3): Point3 => along(inSun(pixel), origin, -1);
  const [byColumn, byRow, byNear] = [stepTo([1.5, 0.5, 0]), stepTo([0.5, 1.5, 0]), stepTo([0.5, 0.5, 1])];

  const gap = 0.3 + 6 / scale;
  const isEdge = (pixel: number, other: number): boolean =>
    Math.abs(nearness[pixel]! - nearness[other]!) > gap ||
    dot3(faces[shown[pixel]!]!.normal, faces[shown[other]!]!.normal) < SMOOTH;

  const picture = new Int32Array(width * height);
  const shadeRow = (row: number): void => {
    const start = along(origin, byRow, row);
    for (let column = 1, pixel = row * width + 1; column < width; column++, pixel++) {
      const index = shown[pixel]!;
      if (index < 0) continue;
      if (
        (shown[pixel - 1] !== index && isEdge(pixel, pixel - 1)) ||
        (shown[pixel - width] !== index && isEdge(pixel, pixel - width))
      ) {
        picture[pixel] = tones[index * 3 + 2]!;
        continue;
      }
      const near = nearness[pixel]!;
      const sunX = start[0] + column * byColumn[0] + near * byNear[0];
      const sunY = start[1] + column * byColumn[1] + near * byNear[1];
      const sunNear = start[2] + column * byColumn[2] + near * byNear[2];
      const shadowed = sun.nearness[(sunY | 0) * SUN_PIXELS + (sunX | 0)]! > sunNear + slack[index]!;
      picture[pixel] = tones[index * 3 + (shadowed ? 1 : 0)]!;
    }
  };
  for (let row = 1; row < height; row++) shadeRow(row);
  return new Uint8ClampedArray(picture.buffer);
}
