import { distance, round, type Point } from '../geometry/vector';
import { DECIMALS } from './edits/motion';
import { LIMITS } from '../formats/limits';

/** A picture's size in cm, from its size in pixels and the real length between two of its pixels, if that is sane. */
export function sizeByTwoPoints(pixels: Point, [from, to]: readonly [Point, Point], length: number): Point | undefined {
  const side = (count: number): number => round((count * length) / distance(from, to), DECIMALS);
  const size: Point = [side(pixels[0]), side(pixels[1])];
  return size.every((cm) => cm > 0 && cm <= LIMITS.tableSize) ? size : undefined;
}
