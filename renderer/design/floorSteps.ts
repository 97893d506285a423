import { round } from '@shared/geometry/vector';
import type { Scenario } from '@shared/scenario/types';

/** The heights at which the floor filter shows something different, lowest first, with null for everything. */
export function floorSteps({ terrain, units }: Scenario): (number | null)[] {
  const starts = [...terrain.map(({ bottom }) => bottom), ...units.map(({ elevation }) => elevation)];
  const heights = [...new Set([0, ...starts.map((height) => round(height ?? 0))])].sort((a, b) => a - b);
  return [...heights.slice(0, -1), null];
}
