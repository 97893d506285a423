import type { Point3 } from '@shared/geometry/vector';
import { dot3, project, type Projection } from './projection';

/** A flat polygon, concave too, seen only from the side that its normal points to. */
export interface Face {
  corners: readonly Point3[];
  normal: Point3;
  colour: string;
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
export function rasterize(faces: readonly Face[], view: Projection): Raster {
  const pixels = view.width * view.height;
  const raster = { view, faces: new Int32Array(pixels).fill(-1), nearness: new Float32Array(pixels).fill(-Infinity) };
  faces.forEach((face, index) => {
    if (dot3(face.normal, view.toward) > EDGE_ON) fill(raster, face, index);
  });
  return raster;
}

function fill({ view, faces, nearness }: Raster, face: Face, index: number): void {
  const corners = face.corners.map((corner) => project(view, corner));
  const [originX, originY, originNearness] = corners[0]!;
  const facing = dot3(face.normal, view.toward) * view.scale;
  const perColumn = -dot3(face.normal, view.right) / facing;
  const perRow = -dot3(face.normal, view.down) / facing;

  let [top, bottom] = [Infinity, -Infinity];
  for (const corner of corners) {
    top = Math.min(top, corner[1]);
    bottom = Math.max(bottom, corner[1]);
  }
  const lastRow = Math.min(view.height, Math.round(bottom));
  for (let row = Math.max(0, Math.round(top)); row < lastRow; row++) {
    const xs = crossings(corners, row + 0.5);
    const rowStart = originNearness + (row + 0.5 - originY) * perRow + (0.5 - originX) * perColumn;
    for (let pair = 0; pair < xs.length; pair += 2) {
      const end = Math.min(view.width, Math.round(xs[pair + 1]!));
      for (let column = Math.max(0, Math.round(xs[pair]!)); column < end; column++) {
        const pixel = row * view.width + column;
        const near = rowStart + column * perColumn;
        // Of two faces in one plane the first stays, whatever the rounding.
        if (near <= nearness[pixel]! + 1e-3) continue;
        nearness[pixel] = near;
        faces[pixel] = index;
      }
    }
  }
}

function crossings(corners: readonly Point3[], y: number): number[] {
  const xs: number[] = [];
  let a = corners[corners.length - 1]!;
  for (const b of corners) {
    if (a[1] <= y !== b[1] <= y) xs.push(a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]));
    a = b;
  }
  if (xs.length > 2) return xs.sort((p, q) => p - q);
  return xs[0]! > xs[1]! ? xs.reverse() : xs;
}
