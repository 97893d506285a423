import type { Point } from '../geometry/vector';
import type { DotForm, TextShape } from './shapes';

// What the screen's painter and the SVG writer must agree on. All lengths here are in pixels.

// prettier-ignore
/** The outlines of the markers that are not round, for a radius of 1. */
export const DOT_OUTLINES: Record<Exclude<DotForm, 'round'>, readonly Point[]> = {
  square: [[-1, -1], [1, -1], [1, 1], [-1, 1]],
  diamond: [[0, -1], [1, 0], [0, 1], [-1, 0]],
  triangle: [[0, -1], [1, 0.75], [-1, 0.75]],
  flag: [[-0.07, 1], [-0.07, -1], [0.07, -1], [1, -0.52], [0.07, -0.04], [0.07, 1]],
  cross: [
    [0, -0.35], [0.65, -1], [1, -0.65], [0.35, 0], [1, 0.65], [0.65, 1],
    [0, 0.35], [-0.65, 1], [-1, 0.65], [-0.35, 0], [-1, -0.65], [-0.65, -1],
  ],
};

export const HALO_WIDTH = 3;
/** From the middle of a line of text down to its baseline, as a share of its size. */
export const BASELINE = 0.36;

/** A generous guess in ems, since shared/ has no fonts to measure with. */
function letterWidth(letter: string): number {
  if (/[ .,:;!'|ijl]/.test(letter)) return 0.3;
  if (/[mwMWЖжШшЩщЮюМФфЫы@%—]/.test(letter) || letter > '\u2e7f') return 1;
  return letter === letter.toLowerCase() ? 0.63 : 0.74;
}

export interface TextBox {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The room that a text and its plate take, from its `at`. */
export function textBox({ text, size, anchor = 'middle', offset = [0, 0] }: TextShape): TextBox {
  const padding = size * 0.36;
  const letters = [...text].reduce((sum, letter) => sum + letterWidth(letter), 0) * size;
  const before = { start: 0, middle: letters / 2, end: letters }[anchor];
  const height = size * 1.45;
  return { left: offset[0] - before - padding, top: offset[1] - height / 2, width: letters + 2 * padding, height };
}
