import type { Segment } from '@shared/geometry/polygon';
import { distance, flatten, lerp, TOUCH, type Point, type Point3 } from '@shared/geometry/vector';
import type { Mark } from '@shared/table/ruling';

/** A line of sight laid into a section. Its points are cm along the section's line, and heights. */
export interface Fire {
  line: Segment;
  drawn: { points: readonly Point[]; legal: boolean; end?: Point };
}

/** How far the section runs on past each end, to show the figures there and what they stand on. */
const BEYOND = 8;

/** The section along a sight ruling's line; an upright line has none. */
export function fireOf(marks: readonly Mark[]): Fire | undefined {
  const sight = marks.find((mark) => mark.kind === 'line');
  if (!sight) return undefined;
  const [from, to] = [flatten(sight.from), flatten(sight.to)];
  const length = distance(from, to);
  if (length <= TOUCH) return undefined;
  const laid = (at: Point3): Point => [BEYOND + distance(from, flatten(at)), at[2]];
  const contact = marks.find((mark) => mark.kind === 'contact');
  return {
    line: [lerp(from, to, -BEYOND / length), lerp(from, to, 1 + BEYOND / length)],
    drawn: { points: [laid(sight.from), laid(sight.to)], legal: sight.legal, end: contact && laid(contact.at) },
  };
}
