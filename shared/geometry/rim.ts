import { legBetween, passageOf, uncovered } from './passage';
import { edgesOf, type Segment } from './polygon';
import type { Prism } from './prism';
import { add, distance, TOUCH, type Point } from './vector';

/** Enough to close a seam of `TOUCH` from both sides, too little to cover an edge that two pieces share outwardly. */
const SEAM = 0.55 * TOUCH;

/** The stretches of a prism's outline beyond which none of its neighbours carries on. They run clockwise. */
export function exposedEdges(prism: Prism, neighbours: readonly Prism[]): Segment[] {
  return edgesOf(prism.outline).flatMap(([from, to], index) => {
    const outward: Point = [prism.planes[3 * index]! * TOUCH, prism.planes[3 * index + 1]! * TOUCH];
    const beyond = legBetween(add(from, outward), add(to, outward));
    const covered = neighbours.flatMap((other) => (other === prism ? [] : (passageOf(other, beyond, SEAM) ?? [])));
    return uncovered(from, to, covered).filter(([a, b]) => distance(a, b) > TOUCH);
  });
}
