import { clamp, type Point3 } from '@shared/geometry/vector';
import { along, dot3, fit, project, unproject } from './projection';
import { rasterize, type Facet, type Raster } from './raster';
import { sideLight, type Skins } from './skins';

/** From the left of the first view, so that the faces seen first are lit. */
const SUN = { turn: 308, tilt: 50 };
const SUN_PIXELS = 1600;
const SHADOW_LIGHT = 0.74;
const EDGE_LIGHT = 0.8;
/** Faces that meet at a smaller angle than this cosine's are one curved surface, with no line between. */
const SMOOTH = 0.75;

/** All that does not depend on the viewer, so it is worked out once. */
export interface Lighting {
  /** What the sun sees. */
  sun: Raster;
  /** Each face's colour as a pixel, and how light it is in the sun and in shadow. */
  colours: Int32Array;
  lights: Float32Array;
  /** How far behind the sun's nearest a face's point may be and still be lit. */
  slack: Float32Array;
}

const pixelOf = (colour: string): number => {
  const rgb = parseInt(colour.slice(1), 16);
  return (255 << 24) | ((rgb & 255) << 16) | (rgb & 0xff00) | (rgb >> 16);
};

const channel = (pixel: number, shift: number, light: number): number =>
  Math.min(255, ((pixel >> shift) & 255) * light) << shift;
const lit = (pixel: number, light: number): number =>
  (255 << 24) | channel(pixel, 16, light) | channel(pixel, 8, light) | channel(pixel, 0, light);

export function lightUp(faces: readonly Facet[], bounds: readonly Point3[]): Lighting {
  const sun = rasterize(faces, fit(bounds, SUN, SUN_PIXELS, SUN_PIXELS));
  const colours = Int32Array.from(faces, ({ colour }) => pixelOf(colour));
  const lights = new Float32Array(faces.length * 2);
  const slack = new Float32Array(faces.length);
  faces.forEach(({ normal }, index) => {
    const sunward = dot3(normal, sun.view.toward);
    const light = 0.9 + 0.12 * normal[2] + 0.04 * normal[0];
    lights[index * 2] = light * (SHADOW_LIGHT + (1 - SHADOW_LIGHT) * clamp(sunward * 3, 0, 1));
    lights[index * 2 + 1] = light * SHADOW_LIGHT;
    // A face that the sun only grazes would speckle itself with its own shadow.
    slack[index] = 0.05 + 1.5 / (sun.view.scale * Math.max(0.02, sunward));
  });
  return { sun, colours, lights, slack };
}

/** Turns a raster into RGBA pixels: lit faces, cast shadows, and a line along every edge. */
export function shade(
  faces: readonly Facet[],
  seen: Raster,
  { sun, colours, lights, slack }: Lighting,
  skins: Skins,
): Uint8ClampedArray<ArrayBuffer> {
  const { faces: shown, nearness } = seen;
  const { width, height, scale } = seen.view;

  // Both views are parallel, so a pixel's place in the sun's is linear in its column, row and nearness.
  const inSun = (pixel: Point3): Point3 => project(sun.view, unproject(seen.view, pixel));
  const origin = inSun([0.5, 0.5, 0]);
  const stepTo = (pixel: Point3): Point3 => along(inSun(pixel), origin, -1);
  const [byColumn, byRow, byNear] = [stepTo([1.5, 0.5, 0]), stepTo([0.5, 1.5, 0]), stepTo([0.5, 0.5, 1])];

  const corner = unproject(seen.view, [0.5, 0.5, 0]);
  const { right, down, toward } = seen.view;
  const onTable = (axis: 0 | 1 | 2, column: number, row: number, near: number): number =>
    corner[axis] + (column * right[axis] + row * down[axis]) / scale + near * toward[axis];
  /** A face's own colour at a pixel. */
  const colourAt = (index: number, column: number, row: number, near: number): number => {
    const { skin, normal } = faces[index]!;
    if (!skin) return colours[index]!;
    const x = onTable(0, column, row, near);
    const y = onTable(1, column, row, near);
    if (skin !== 'ground' && skin !== 'map') {
      return lit(
        colours[index]!,
        sideLight(skin, x * normal[1] - y * normal[0], onTable(2, column, row, near), 1 / scale),
      );
    }
    const u = Math.floor(x * skins.density);
    const texel = u < 0 || u >= skins.width ? 0 : (skins[skin][Math.floor(y * skins.density) * skins.width + u] ?? 0);
    return texel >>> 24 > 127 ? texel : colours[index]!;
  };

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
        picture[pixel] = lit(colours[index]!, lights[index * 2 + 1]! * EDGE_LIGHT);
        continue;
      }
      const near = nearness[pixel]!;
      const sunX = start[0] + column * byColumn[0] + near * byNear[0];
      const sunY = start[1] + column * byColumn[1] + near * byNear[1];
      const sunNear = start[2] + column * byColumn[2] + near * byNear[2];
      const shadowed = sun.nearness[(sunY | 0) * SUN_PIXELS + (sunX | 0)]! > sunNear + slack[index]!;
      picture[pixel] = lit(colourAt(index, column, row, near), lights[index * 2 + (shadowed ? 1 : 0)]!);
    }
  };
  for (let row = 1; row < height; row++) shadeRow(row);
  return new Uint8ClampedArray(picture.buffer);
}
