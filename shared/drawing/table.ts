import { boxOf } from '../geometry/box';
import type { Point } from '../geometry/vector';
import { drawingText } from '../locale/drawing';
import { translate } from '../locale/translate';
import type { Label, Objective, Scenario, Zone } from '../scenario/types';
import { groundBatches } from './ground';
import { isPainted, ORDER, rankIn, type Look, type Batch } from './look';
import { mix } from './palette';
import { dot, lines, polygon, rectangle, text, type Hatch } from './shapes';

/** Finer lines appear once they are this many pixels apart. */
const GRID_ROOM = 12;
const GRID_LINES = [
  { step: 1, opacity: 0.13, minScale: GRID_ROOM },
  { step: 5, opacity: 0.13, minScale: GRID_ROOM / 3 },
  { step: 10, opacity: 0.24, minScale: GRID_ROOM / 20 },
];
const VEIL = 0.68;
export const LABEL_SIZE = 13;

export function gridLines({ width, depth }: Scenario['table'], step: number): Point[][] {
  const marks = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / step) - 1 }, (_, index) => (index + 1) * step);
  const line = (x: number, y: number, toX: number, toY: number): Point[] => [
    [x, y],
    [toX, toY],
  ];
  return [...marks(width).map((x) => line(x, 0, x, depth)), ...marks(depth).map((y) => line(0, y, width, y))];
}

/** The table, with its picture and its grid. */
export function tableBatches({ table, picture }: Pick<Scenario, 'table' | 'picture'>, look: Look): Batch[] {
  const { palette } = look;
  const outline = rectangle([0, 0], [table.width, table.depth]);
  const batches: Batch[] = [{ order: ORDER.table, shapes: [polygon(outline, { fill: palette.table, crisp: true })] }];
  if (isPainted(look)) batches.push(...groundBatches(table, look));
  if (picture && look.picture !== false) {
    const { data, at, width, depth, opacity } = picture;
    batches.push({ order: ORDER.areas - 1, shapes: [{ kind: 'image', data, at, width, depth, opacity }] });
  }
  if (look.veiled && isPainted(look))
    batches.push({ order: ORDER.grid - 1, shapes: [polygon(outline, { fill: palette.surround, fillOpacity: VEIL })] });
  const grid = (look.grid ? GRID_LINES : []).map(({ step, ...paint }) =>
    lines(gridLines(table, step), {
      ...paint,
      opacity: paint.opacity * (isPainted(look) && step < 10 ? 0.55 : 1),
      stroke: palette.grid,
      crisp: true,
    }),
  );
  const edge = polygon(outline, { stroke: palette.paper ? palette.ink : palette.grid, crisp: true });
  return [...batches, { order: ORDER.grid, shapes: [...grid, edge] }];
}

const haloOf = (look: Look): string => (isPainted(look) ? look.palette.halo : look.palette.table);

const ZONE_HATCHES: Record<Zone['kind'], Hatch | undefined> = {
  deployment: undefined,
  exit: 'backward',
  objective: undefined,
};

export function zoneBatches(zone: Zone, sideColour: string, look: Look): Batch[] {
  const { palette, language } = look;
  const colour = zone.side ? sideColour : palette.doubt;
  const stroke = palette.paper ? palette.ink : colour;
  const dash = zone.kind === 'objective' ? (isPainted(look) ? [3.5, 3] : [2, 3]) : [8, 4];
  const { minX, minY, maxX } = boxOf(zone.outline);
  const words = zone.name || translate(drawingText[zone.kind], language);
  const hasCorner = zone.outline.some(([x, y]) => x === minX && y === minY);
  const name = text([hasCorner ? minX : (minX + maxX) / 2, minY], words, {
    size: 11,
    bold: true,
    fill: isPainted(look) ? mix(stroke, palette.ink, 0.3) : stroke,
    stroke: haloOf(look),
    anchor: hasCorner ? 'start' : 'middle',
    offset: [hasCorner ? 6 : 0, 11],
    minScale: (words.length * (look.ground ? 5.8 : 3)) / (maxX - minX),
    rank: rankIn(look, 'zone'),
  });
  const backing = isPainted(look) ? [polygon(zone.outline, { stroke: palette.halo, width: 3.4, opacity: 0.6 })] : [];
  const pen = isPainted(look) ? { width: 2 } : { width: 1.4, opacity: 0.85 };
  const wash = { fill: stroke, fillOpacity: palette.paper ? 0.04 : 0.09, hatch: ZONE_HATCHES[zone.kind] };
  return [
    { order: ORDER.zones, shapes: [polygon(zone.outline, { ...wash, hatchColour: stroke })] },
    // The border goes over the terrain, since a zone may lie on a tower's top.
    {
      order: ORDER.floors - 1,
      shapes: [...backing, polygon(zone.outline, { stroke, dash, ...pen })],
    },
    { order: ORDER.heights - 1, shapes: look.text === false ? [] : [name] },
  ];
}

export function labelBatches(label: Label, look: Look): Batch[] {
  if (look.text === false) return [];
  const style = { size: LABEL_SIZE, bold: true, fill: look.palette.ink, stroke: haloOf(look), width: 4 };
  return [{ order: ORDER.lettering, shapes: [text(label.at, label.text, { ...style, rank: rankIn(look, 'fixed') })] }];
}

/** The place to reach, or the load to carry. */
export function objectiveBatches({ at, kind, secret }: Objective, colour: string, look: Look): Batch[] {
  if (!at || (secret && !look.secrets) || (kind !== 'reach' && kind !== 'carry')) return [];
  const { halo, ink, paper } = look.palette;
  const form = kind === 'carry' ? 'square' : 'diamond';
  const radius = kind === 'carry' ? 6 : 9;
  const shapes = [
    dot(at, radius, { form, fill: paper ? ink : colour, stroke: halo, width: 1.5 }),
    dot(at, 2.2, { fill: halo }),
  ];
  return [{ order: ORDER.units - 1, shapes }];
}
