import { round } from '@shared/geometry/vector';

/** A ruler's thickness in pixels. */
export const RULER_SIZE = 20;
const NUMBER_ROOM = 42;
const STEPS = [0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];

export interface Tick {
  cm: number;
  /** In pixels along the ruler. */
  at: number;
  rank: 'whole' | 'half' | 'part';
}

/** The ticks of a ruler whose zero is at `origin` pixels. Whole ones have room for their numbers. */
export function rulerTicks(origin: number, scale: number, length: number): Tick[] {
  const whole = STEPS.find((step) => step * scale >= NUMBER_ROOM) ?? STEPS.at(-1)!;
  const parts = String(whole).includes('5') ? 5 : 10;
  const step = whole / parts;
  const ticks: Tick[] = [];
  for (let index = Math.ceil(-origin / scale / step); index * step * scale + origin <= length; index++) {
    const rank = index % parts === 0 ? 'whole' : index % 5 === 0 ? 'half' : 'part';
    ticks.push({ cm: round(index * step), at: index * step * scale + origin, rank });
  }
  return ticks;
}
