import { edgesOf, signedArea } from './polygon';
import { clamp, cross, distance, normalize, subtract, type Point } from './vector';

/** A table's corners in a photo, from the two ends of its top edge round. */
export type Corners = readonly [Point, Point, Point, Point];

/** Rows of red, green, blue and alpha bytes. */
export interface Pixels {
  readonly data: Uint8ClampedArray;
  readonly width: number;
  readonly height: number;
}

/** In pixels. A shorter edge holds too little to be a table's. */
const SHORTEST_EDGE = 12;
/** The sine of 5°. Edges that meet at less are as good as one line. */
const LEAST_BEND = 0.087;

/** Why four points are not a table seen from anywhere, if they are not. */
export function cornersFault(corners: Corners): 'together' | 'inLine' | 'crossed' | 'dented' | undefined {
  const edges = edgesOf(corners);
  if (corners.some((at, index) => corners.slice(0, index).some((other) => distance(at, other) < SHORTEST_EDGE)))
    return 'together';
  const ways = edges.map(([from, to]) => normalize(subtract(to, from)));
  const bends = ways.map((way, index) => cross(ways.at(index - 1)!, way));
  if (bends.some((bend) => Math.abs(bend) < LEAST_BEND)) return 'inLine';
  const rightTurns = bends.filter((bend) => bend > 0).length;
  return rightTurns === 2 ? 'crossed' : rightTurns % 2 ? 'dented' : undefined;
}

/** Where each point of a table of some size is in a photo. No photo is a mirror image, so the corners may run either way. */
export function perspectiveOf(corners: Corners, [width, depth]: Point): (at: Point) => Point {
  const [a, b, c, d] = signedArea(corners) > 0 ? corners : [corners[1], corners[0], corners[3], corners[2]];
  const [right, bottom] = [subtract(b, c), subtract(d, c)];
  const skew = subtract(subtract(a, b), bottom);
  // How fast the table draws away from the camera along each of its axes.
  const [g, h] = [cross(skew, bottom) / cross(right, bottom), cross(right, skew) / cross(right, bottom)];
  return (at) => {
    const [u, v] = [at[0] / width, at[1] / depth];
    const [ofA, ofB, ofD, far] = [1 - u - v, u * (1 + g), v * (1 + h), 1 + g * u + h * v];
    return [(a[0] * ofA + b[0] * ofB + d[0] * ofD) / far, (a[1] * ofA + b[1] * ofB + d[1] * ofD) / far];
  };
}

/** Fills a picture with the table that has these corners in a photo, as seen from straight above. */
export function straighten(photo: Pixels, corners: Corners, { data, width, height }: Pixels): void {
  const inPhoto = perspectiveOf(corners, [width, height]);
  const [source, stride] = [photo.data, 4 * photo.width];
  for (let index = 0; index < width * height; index++) {
    // A pixel's colour is that of its middle.
    const at = inPhoto([(index % width) + 0.5, Math.floor(index / width) + 0.5]);
    const x = clamp(at[0] - 0.5, 0, photo.width - 1.001);
    const y = clamp(at[1] - 0.5, 0, photo.height - 1.001);
    const first = Math.floor(y) * stride + 4 * Math.floor(x);
    const [across, down] = [x - Math.floor(x), y - Math.floor(y)];
    for (let channel = 0; channel < 4; channel++) {
      const from = first + channel;
      const above = source[from]! * (1 - across) + source[from + 4]! * across;
      const below = source[from + stride]! * (1 - across) + source[from + stride + 4]! * across;
      data[4 * index + channel] = above * (1 - down) + below * down;
    }
  }
}
