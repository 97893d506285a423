import { textBox } from './lettering';
import { RANK, type Batch, type BatchChange } from './look';
import type { Shape, TextShape } from './shapes';

// Names keep their size in pixels, so those that are apart from near run together from afar. The lesser of two goes down a
// line, and is left out at the scales where that is not enough.

/** Pixels to the cm of a whole table on a small screen. A name moves only if it is in another's way from here up. */
export const OVERVIEW = 4.5;
/** Names further apart than this down the table, in pixels at the scale where both first show, cannot meet. */
const NEAR = 65;
/** With more names than this, laying them out would slow a drag. */
const MOST_NAMES = 150;

interface Name {
  shape: TextShape;
  /** The middle of its room, from `at`, and half of that room's size, in pixels. */
  middle: [number, number];
  half: [number, number];
}

const isRanked = (shape: Shape): shape is TextShape => shape.kind === 'text' && shape.rank !== undefined;

function measured(shape: TextShape): Name {
  const { left, top, width, height } = textBox(shape);
  const padding = shape.plate ? 0 : shape.size * 0.2;
  return { shape, middle: [left + width / 2, top + height / 2], half: [width / 2 - padding, height / 2 - padding] };
}

/** The scale from which a name, lowered by some pixels, stays clear of another. It is 0 if they never meet. */
function partingScale(name: Name, lowered: number, other: Name): number {
  let from = Math.max(name.shape.minScale ?? 0, other.shape.minScale ?? 0);
  let to = Infinity;
  for (let axis = 0; axis < 2; axis++) {
    const cm = name.shape.at[axis]! - other.shape.at[axis]!;
    const pixels = name.middle[axis]! + axis * lowered - other.middle[axis]!;
    const room = name.half[axis]! + other.half[axis]!;
    if (cm === 0) {
      if (Math.abs(pixels) >= room) return 0;
      continue;
    }
    from = Math.max(from, -pixels / cm - room / Math.abs(cm));
    to = Math.min(to, -pixels / cm + room / Math.abs(cm));
  }
  return from < to ? to : 0;
}

function clearOf(name: Name, placed: readonly Name[]): Name {
  const { shape, middle, half } = name;
  if (shape.rank === RANK.fixed) return name;
  const least = shape.minScale ?? 0;
  const near = placed.filter(
    ({ shape: { at, minScale = 0 } }) => Math.abs(at[1] - shape.at[1]) * Math.max(least, minScale) < NEAR,
  );
  const scaleIf = (lowered: number): number =>
    near.reduce((most, other) => Math.max(most, partingScale(name, lowered, other)), least);
  // Upwards, a name would cover the thing that it names.
  const line = Math.ceil(shape.size * 1.5);
  const lowered = Math.max(scaleIf(line), OVERVIEW) < scaleIf(0) ? line : 0;
  const minScale = scaleIf(lowered);
  if (!lowered && minScale === least) return name;
  const [x, y] = shape.offset ?? [0, 0];
  return { shape: { ...shape, offset: [x, y + lowered], minScale }, middle: [middle[0], middle[1] + lowered], half };
}

/** A name that shows only from near must not hide one that shows from afar. */
const turnOf = ({ rank, minScale = 0 }: TextShape): number => (rank === RANK.fixed ? 0 : Math.max(minScale, OVERVIEW));

const byRank = ({ shape: a }: Name, { shape: b }: Name): number =>
  turnOf(a) - turnOf(b) || a.rank! - b.rank! || a.at[1] - b.at[1] || a.at[0] - b.at[0] || a.text.localeCompare(b.text);

/** What each name's text becomes. */
function laidOut(names: readonly Name[]): Map<Shape, Shape> {
  const placed: Name[] = [];
  return new Map(
    names.toSorted(byRank).map((name) => {
      placed.push(clearOf(name, placed));
      return [name.shape, placed.at(-1)!.shape];
    }),
  );
}

const isSamePlace = (a: Shape, b: Shape): boolean =>
  a === b || (isRanked(a) && isRanked(b) && a.minScale === b.minScale && a.offset?.[1] === b.offset?.[1]);

/** Keeps a drawing's ranked texts off each other, as its batches come and go. */
export class Spacing {
  /** For each batch that has such texts, their sizes, and the batch that is shown for it. */
  private readonly known = new Map<Batch, { names: Name[]; shown?: Batch }>();

  /** The same change, with the names in their places, and with any others that have had to move. */
  apply(change: BatchChange): BatchChange {
    const { known } = this;
    const before = known.size;
    const removed = change.removed.map((batch) => known.get(batch)?.shown ?? batch);
    for (const batch of change.removed) known.delete(batch);
    const come = new Set(change.added.filter(({ shapes }) => shapes.some(isRanked)));
    if (come.size === 0 && known.size === before) return change;
    for (const batch of come) known.set(batch, { names: batch.shapes.filter(isRanked).map(measured) });

    const added = change.added.filter((batch) => !come.has(batch));
    const moved = known.size > MOST_NAMES ? undefined : laidOut([...known.values()].flatMap(({ names }) => names));
    for (const batch of moved || before <= MOST_NAMES ? known.keys() : come) {
      const entry = known.get(batch)!;
      const shapes = batch.shapes.map((shape) => moved?.get(shape) ?? shape);
      if (entry.shown?.shapes.every((shape, index) => isSamePlace(shape, shapes[index]!))) continue;
      if (entry.shown) removed.push(entry.shown);
      added.push((entry.shown = { ...batch, shapes }));
    }
    return { removed, added };
  }
}
