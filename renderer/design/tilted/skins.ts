import { stacked, type Look } from '@shared/drawing/look';
import { BONDS, materialOf } from '@shared/drawing/materials';
import { drawScenario, isShown } from '@shared/drawing/scene';
import type { Shape } from '@shared/drawing/shapes';
import { terrainBatches } from '@shared/drawing/terrain';
import type { Material, Scenario } from '@shared/scenario/types';
import { Painter } from '@renderer/map/surface/painter';

/** The map's own drawing, to lay on what faces up: `ground` on the table, and `map` on the pieces. */
export interface Skins {
  ground: Int32Array;
  map: Int32Array;
  width: number;
  height: number;
  /** Pixels to the cm. */
  density: number;
}

const SKIN_PIXELS = 3_000_000;
const LONGEST_SIDE = 8000;

export function paintSkins(scenario: Scenario, look: Look): Skins {
  const { table } = scenario;
  const density = Math.min(
    Math.sqrt(SKIN_PIXELS / (table.width * table.depth)),
    LONGEST_SIDE / Math.max(table.width, table.depth),
  );
  const [width, height] = [Math.ceil(table.width * density), Math.ceil(table.depth * density)];
  const paint = (shapes: readonly Shape[]): Int32Array => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d', { willReadFrequently: true })!;
    const view = { x: 0, y: 0, scale: density / 1.8, ratio: 1.8 };
    const painter = new Painter(context, view, { minX: 0, minY: 0, maxX: width, maxY: height }, () => undefined);
    for (const shape of shapes) painter.paint(shape);
    return new Int32Array(context.getImageData(0, 0, width, height).data.buffer);
  };
  const flat = { ...scenario, terrain: [], units: [], objectives: [], markers: [] };
  // The sun of the view casts its own shadows.
  const unshaded = { ...look, palette: { ...look.palette, shadowOpacity: 0 } };
  const pieces = scenario.terrain.filter(
    (piece) => piece.kind !== 'ladder' && materialOf(piece, look) && isShown(piece, look),
  );
  return {
    ground: paint(drawScenario(flat, { ...look, text: false, picture: false, grid: !look.ground })),
    map: pieces.length ? paint(stacked(pieces.flatMap((piece) => terrainBatches(piece, unshaded)))) : new Int32Array(),
    width,
    height,
    density,
  };
}

/** A number from 0 to 1 that depends only on a cell. */
const toneOf = (column: number, row: number): number =>
  (Math.imul(Math.imul(column, 0x9e3779b1) ^ Math.imul(row, 0x85ebca6b), 0x2c1b3c6d) >>> 24) / 255;

/** How light an upright face is, at some cm along it and up it, where a pixel is `pixel` cm. */
export function sideLight(material: Material, along: number, up: number, pixel: number): number {
  if (material === 'earth') return 1;
  if (material === 'rock') {
    const column = Math.floor(along / 1.7 + 0.3 * Math.sin(up * 0.7));
    return 0.86 + 0.26 * toneOf(column, Math.floor(up / 4.5 + 3 * toneOf(column, 0) + along * 0.2));
  }
  const { breadth, length, variety } = BONDS[material];
  const across = (material === 'wood' ? along : up) / breadth;
  const row = Math.floor(across);
  const run = (material === 'wood' ? up : along) / length + (variety ? toneOf(0, row) : 0);
  const joint = Math.max(0.07, pixel);
  const isJoint = (across - row) * breadth < joint || (run - Math.floor(run)) * length < joint;
  // A joint that is drawn wider than it is must be paler.
  return isJoint ? 1 - 0.35 * Math.sqrt(0.07 / joint) : 0.95 + 0.16 * toneOf(Math.floor(run), row);
}
