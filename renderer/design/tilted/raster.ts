import type { Box } from '@shared/geometry/box';
import type { Point3 } from '@shared/geometry/vector';
import type { Material } from '@shared/scenario/types';
import { dot3, type Projection } from './projection';

/** A flat polygon, concave too, seen only from the side that its normal points to. */
export interface Facet {
  corners: readonly Point3[];
  normal: Point3;
  colour: string;
  /** What covers it in place of its flat colour: the map's drawing from above, or a material's upright pattern. */
  skin?: 'ground' | 'map' | Material;
}

/** For each pixel, the index of the nearest face (-1 for none) and how near it is. */
export interface Raster {
  view: Projection;
  faces: Int32Array;
  nearness: Float32Array;
}

const EDGE_ON = 1e-4;

/**
 * A depth buffer in software. Sorting faces cannot draw a wing that reaches through a gateway, and
 * the laptops that we serve may have no GPU.
 */
export function rasterize(faces: readonly Facet[], view: Projection): Raster {
  const pixels = view.width * view.height;
  const raster = { view, faces: new Int32Array(pixels).fill(-1), nearness: new Float32Array(pixels).fill(-Infinity) };
  faces.forEach((face, index) => {
    if (dot3(face.normal, view.toward) > EDGE_ON) fill(raster, face, index);
  });
  return raster;
}

/** The pixels round all that is drawn; all of them if nothing is. */
export function coveredBy({ faces, view: { width, height } }: Raster): Box {
  const box = { minX: width, minY: height, maxX: 0, maxY: 0 };
  for (let row = 0; row < height; row++) {
    const pixels = faces.subarray(row * width, (row + 1) * width);
    const first = pixels.findIndex((face) => face >= 0);
    if (first < 0) continue;
    [box.minX, box.maxX] = [
      Math.min(box.minX, first),
      Math.max(
        box.maxX,
        pixels.findLastIndex((face) => face >= 0),
      ),
    ];
    [box.minY, box.maxY] = [Math.min(box.minY, row), row];
  }
  return box.minX <= box.maxX ? box : { minX: 0, minY: 0, maxX: width, maxY: height };
}

// Scratch space for one face: tens of thousands are drawn in a frame, and must leave no garbage.
const cornerX: number[] = [];
const cornerY: number[] = [];
const crossings: number[] = [];

function fill({ view, faces, nearness }: Raster, { corners, normal }: Facet, index: number): void {
  const { right, down, toward, target, scale, width, height } = view;
  const shiftX = width / 2 - dot3(target, right) * scale;
  const shiftY = height / 2 - dot3(target, down) * scale;
  let top = Infinity;
  let bottom = -Infinity;
  for (let corner = 0; corner < corners.length; corner++) {
    cornerX[corner] = shiftX + dot3(corners[corner]!, right) * scale;
    cornerY[corner] = shiftY + dot3(corners[corner]!, down) * scale;
    top = Math.min(top, cornerY[corner]!);
    bottom = Math.max(bottom, cornerY[corner]!);
  }

  const facing = dot3(normal, toward) * scale;
  const perColumn = -dot3(normal, right) / facing;
  const perRow = -dot3(normal, down) / facing;
  const atCorner = dot3(corners[0]!, toward) - dot3(target, toward);
  const atFirstPixel = atCorner + (0.5 - cornerX[0]!) * perColumn + (0.5 - cornerY[0]!) * perRow;

  const lastRow = Math.min(height, Math.round(bottom));
  for (let row = Math.max(0, Math.round(top)); row < lastRow; row++) {
    const count = findCrossings(corners.length, row + 0.5);
    for (let pair = 0; pair < count; pair += 2) {
      const end = Math.min(width, Math.round(crossings[pair + 1]!));
      for (let column = Math.max(0, Math.round(crossings[pair]!)); column < end; column++) {
        const pixel = row * width + column;
        const near = atFirstPixel + row * perRow + column * perColumn;
        // Of two faces in one plane the first stays, whatever the rounding.
        if (near <= nearness[pixel]! + 1e-3) continue;
        nearness[pixel] = near;
        faces[pixel] = index;
      }
    }
  }
}

/** Lists, from the left, where a row crosses the face's edges, and returns how many times. */
function findCrossings(corners: number, y: number): number {
  let count = 0;
  for (let b = 0, a = corners - 1; b < corners; a = b++) {
    if (cornerY[a]! <= y === cornerY[b]! <= y) continue;
    const x = cornerX[a]! + ((y - cornerY[a]!) / (cornerY[b]! - cornerY[a]!)) * (cornerX[b]! - cornerX[a]!);
    let place = count++;
    for (; place > 0 && crossings[place - 1]! > x; place--) crossings[place] = crossings[place - 1]!;
    crossings[place] = x;
  }
  return count;
}
