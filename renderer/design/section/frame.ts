import type { Slab } from './cut';

/** Turns a section's cm into the pixels of its picture. */
export interface SectionFrame {
  x(along: number): number;
  y(height: number): number;
  heightAt(y: number): number;
  rect(slab: Slab): Record<'x' | 'y' | 'width' | 'height', number>;
  heightTicks: number[];
  lengthTicks: number[];
}

const MARGIN = { left: 34, right: 22, top: 14, bottom: 17 };
const LEAST_HEIGHT = 12;
/** Lengths may be drawn this much larger than heights, to fill a low, wide strip. */
const MOST_STRETCH = 2.6;
/** Pixels to the cm that lengths may always have, however flat a high flight makes the heights. */
const AMPLE_SCALE = 8;

function ticks(size: number, scale: number, apart: number): number[] {
  const step = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((cm) => cm * scale >= apart) ?? size;
  return Array.from({ length: Math.floor(size / step + 1e-6) + 1 }, (_, index) => index * step);
}

export function frameFor(length: number, tallest: number, width: number, height: number): SectionFrame {
  const room = Math.max(1, width - MARGIN.left - MARGIN.right);
  const ceiling = Math.ceil(Math.max(LEAST_HEIGHT, tallest) / 5) * 5;
  const up = Math.max(1, height - MARGIN.top - MARGIN.bottom) / ceiling;
  const across = Math.min(room / Math.max(length, 1), Math.max(up * MOST_STRETCH, AMPLE_SCALE));
  const left = MARGIN.left + (room - length * across) / 2;
  const ground = height - MARGIN.bottom;
  const x = (along: number): number => left + along * across;
  const y = (cm: number): number => ground - cm * up;
  return {
    x,
    y,
    rect: ({ from, to, bottom, top }) => ({
      x: x(from),
      y: y(top),
      width: Math.max(1, x(to) - x(from)),
      height: Math.max(1, y(bottom) - y(top)),
    }),
    heightAt: (pixel) => (ground - pixel) / up,
    heightTicks: ticks(ceiling, up, 17),
    lengthTicks: ticks(length, across, 44),
  };
}
