import { boxCentre, type Box } from '@shared/geometry/box';
import { clamp, type Point } from '@shared/geometry/vector';

/** A point of the table at `p` cm shows at `p * scale + [x, y]` CSS pixels from the map's corner. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The map's size in CSS pixels, and the device pixels to each. */
export interface Viewport extends Size {
  readonly ratio: number;
}

const LEAST_SCALE = 0.03;
const GREATEST_SCALE = 200;

export const toScreen = ({ x, y, scale }: Camera, at: Point): Point => [at[0] * scale + x, at[1] * scale + y];
export const toTable = ({ x, y, scale }: Camera, at: Point): Point => [(at[0] - x) / scale, (at[1] - y) / scale];

export const panned = (camera: Camera, [dx, dy]: Point): Camera => ({ ...camera, x: camera.x + dx, y: camera.y + dy });

/** The camera of a scale that shows a point of the table at a point of the screen. */
function pinned(at: Point, screen: Point, wanted: number): Camera {
  const scale = clamp(wanted, LEAST_SCALE, GREATEST_SCALE);
  return { x: screen[0] - at[0] * scale, y: screen[1] - at[1] * scale, scale };
}

/** Zooms, keeping what is under a point of the screen there. */
export const zoomed = (camera: Camera, factor: number, about: Point): Camera =>
  pinned(toTable(camera, about), about, camera.scale * factor);

export const middleOf = ({ width, height }: Size): Point => [width / 2, height / 2];

/** Shows all of an area, centred, with a margin in pixels and at no more than a scale. */
export function fitted(area: Box, size: Size, margin: number, most = GREATEST_SCALE): Camera {
  const across = Math.max(1, size.width - 2 * margin) / (area.maxX - area.minX);
  const down = Math.max(1, size.height - 2 * margin) / (area.maxY - area.minY);
  return pinned(boxCentre(area), middleOf(size), Math.min(across, down, most));
}

/** Pans no further than it must to bring a point `margin` pixels inside the view. */
export function revealing(camera: Camera, at: Point, size: Size, margin: number): Camera {
  const [x, y] = toScreen(camera, at);
  const shift: Point = [clamp(x, margin, size.width - margin) - x, clamp(y, margin, size.height - margin) - y];
  return shift[0] || shift[1] ? panned(camera, shift) : camera;
}

/** Tiles are sharp only on whole device pixels. Clicks are read with the same camera that draws. */
export const onWholePixels = (camera: Camera, ratio: number): Camera => ({
  x: Math.round(camera.x * ratio) / ratio,
  y: Math.round(camera.y * ratio) / ratio,
  scale: camera.scale,
});
