import type { Box } from '../../geometry/box';
import { BoxIndex } from '../../geometry/boxIndex';
import { clamp, distance, heading, type Point } from '../../geometry/vector';
import type { Glyph } from './blocks';
import { circle, INK, line, moved, pen } from './ink';
import { contains, grow, overlap, within, type Rect } from './paper';

export interface LabelWish {
  glyph: Glyph;
  /** Points of the thing that it names, best first. */
  anchors: readonly Point[];
  /** How far it stands off an anchor; at 0 it may sit on it. */
  standOff: number;
  /** The side to try first, clockwise from the top; then the opposite one. By default, the right. */
  toward?: number;
  /** If it cannot sit on an anchor, it moves to open ground and points back, lest it seem to name a neighbour. */
  pointsBack?: boolean;
  /** Keeps off the whole of a figure, and not only off its body. */
  offWings?: boolean;
}

export interface PlacedLabel<Wish extends LabelWish = LabelWish> {
  wish: Wish;
  box: Rect;
  /** The point that a leader line runs to, if the label had to move away. */
  leader?: Point;
}

const CELL = 8;
const BREATH = 0.15;
const TURNS = [0, 180, 270, 90, 45, 315, 135, 225, 23, 337, 157, 203, 67, 293, 113, 247];
/** The lengths of leader line to try, in mm. */
const LEADERS = [0, 1.5, 3, 5, 7.5, 10.5, 14];

const boxOfRect = ({ x, y, width, height }: Rect): Box => ({ minX: x, minY: y, maxX: x + width, maxY: y + height });
const meets = (taken: BoxIndex<Rect>, box: Rect): boolean =>
  taken.meeting(boxOfRect(box)).some((other) => overlap(box, other));

function* placesFor<Wish extends LabelWish>(wish: Wish): Generator<PlacedLabel<Wish>> {
  const { width, height } = wish.glyph;
  const about = (x: number, y: number): Rect => ({ x: x - width / 2, y: y - height / 2, width, height });
  if (wish.standOff === 0) for (const [x, y] of wish.anchors) yield { wish, box: about(x, y) };
  const directions = TURNS.map((turn) => heading((wish.toward ?? 90) + turn));
  for (const leader of LEADERS.slice(wish.pointsBack ? 1 : 0)) {
    for (const anchor of wish.anchors) {
      for (const [dx, dy] of directions) {
        const toRim = Math.min(width / 2 / Math.abs(dx), height / 2 / Math.abs(dy));
        const away = wish.standOff + leader + toRim + 0.4;
        const box = about(anchor[0] + dx * away, anchor[1] + dy * away);
        yield { wish, box, ...(leader > 0 && { leader: anchor }) };
      }
    }
  }
}

/**
 * Gives each label the nearest free place inside `frame`, in the order wished. Labels never overlap one another:
 * one that finds no place is left out. Nor do they overlap what is `printed`. Where they can, they keep off
 * `figures`, and those that point back keep off `pieces` too.
 */
export function placeLabels<Wish extends LabelWish>(
  wishes: readonly Wish[],
  frame: Rect,
  obstacles: Partial<Record<'printed' | 'figures' | 'wings' | 'pieces', readonly Rect[]>> = {},
): PlacedLabel<Wish>[] {
  const taken = (boxes: readonly Rect[] = []): BoxIndex<Rect> =>
    new BoxIndex(
      CELL,
      boxOfRect,
      boxes.map((box) => within(frame, box)),
    );
  const [labels, drawn] = [taken(obstacles.printed), taken(obstacles.figures)];
  const [wings, built] = [taken(obstacles.wings), taken(obstacles.pieces)];
  const harm = ({ wish, box, leader }: PlacedLabel): number =>
    meets(drawn, box)
      ? 2
      : Number(wish.offWings ? meets(wings, box) : !!wish.pointsBack && !!leader && meets(built, box));
  return wishes.flatMap((wish) => {
    let best: PlacedLabel<Wish> | undefined;
    let least = Infinity;
    for (const place of placesFor(wish)) {
      if (!contains(frame, place.box) || meets(labels, place.box)) continue;
      const own = harm(place);
      if (own < least) [best, least] = [place, own];
      if (own === 0) break;
    }
    if (best) labels.add(grow(best.box, BREATH));
    return best ?? [];
  });
}

export function drawLabels(labels: readonly PlacedLabel[]): string {
  const leaders = labels.map(({ box, leader, wish }) => {
    if (!leader) return '';
    const end: Point = [clamp(leader[0], box.x, box.x + box.width), clamp(leader[1], box.y, box.y + box.height)];
    const share = Math.min(1, wish.standOff / distance(leader, end));
    const start: Point = [leader[0] + (end[0] - leader[0]) * share, leader[1] + (end[1] - leader[1]) * share];
    return line(start, end, pen(0.5, INK.white)) + line(start, end, pen(0.16)) + circle(start, 0.25, {});
  });
  const glyphs = labels.map(({ box, wish }) => moved([box.x + box.width / 2, box.y + box.height / 2], wish.glyph.svg));
  return leaders.join('') + glyphs.join('');
}
