import { boxCentre, boxOf } from '../../geometry/box';
import { distanceToSegment } from '../../geometry/polygon';
import { distance, type Point } from '../../geometry/vector';
import type { Figure } from './context';

/** Figures with more than this between their bases, in cm, do not look like one body of men. */
const APART = 6;
/** How far from an even rank, in cm, a man may stand and still be in it. */
const SLACK = 0.3;

/** Parts figures into those that stand together. */
export function partiesOf(figures: readonly Figure[]): Figure[][] {
  const isNear = (one: Figure, other: Figure): boolean =>
    distance(one.unit.at, other.unit.at) <= one.profile.baseRadius + other.profile.baseRadius + APART;
  const left = new Set(figures);
  const parties: Figure[][] = [];
  for (const first of left) {
    const party = new Set([first]);
    for (const member of party) {
      left.delete(member);
      for (const other of left) if (isNear(member, other)) party.add(other);
    }
    parties.push(figures.filter((figure) => party.has(figure)));
  }
  return parties;
}

export const middleOf = (party: readonly Figure[]): Point => boxCentre(boxOf(party.map(({ unit }) => unit.at)));

/** The distance from man to man, if they stand evenly in one straight rank. */
export function rankPitch(party: readonly Figure[]): number | undefined {
  const { minX, minY, maxX, maxY } = boxOf(party.map(({ unit }) => unit.at));
  const axis = maxX - minX >= maxY - minY ? 0 : 1;
  const places = party.map(({ unit }) => unit.at).sort((a, b) => a[axis] - b[axis]);
  const [first, last] = [places[0]!, places.at(-1)!];
  const pitch = distance(first, last) / (places.length - 1);
  const isInRank = (at: Point, index: number): boolean =>
    distanceToSegment(first, last, at) <= SLACK && Math.abs(distance(first, at) - index * pitch) <= SLACK;
  return places.every(isInRank) ? pitch : undefined;
}
