import { cutoutText } from '../../locale/sheets/trueSize';
import type { SheetContext } from '../contents/context';
import { glued, note, type Block } from '../page/blocks';
import { clipped, moved } from '../page/ink';
import type { Size } from '../page/paper';
import { abridge, STYLE } from '../page/text';
import { divide, joinMarks } from './joins';

/** Something to cut out, at true size. It draws from its own top left corner. */
export interface Cutout extends Size {
  name: string;
  draw: () => string;
}

const GAP = 2;
/** Room above a cut-out for its heading. */
const HEAD_ROOM = 21;
/** Keeps a cutting line at the very edge from being clipped to half its width. */
const BLEED = 0.3;

/** A cut-out that is larger than a page, as overlapping parts: two halves if that is enough. */
function inParts(context: SheetContext, cutout: Cutout, room: Size): Block[] {
  const division = divide({ width: cutout.width + 2 * BLEED, height: cutout.height + 2 * BLEED }, room);
  return division.parts.flatMap((part, index) => {
    const name = abridge(cutout.name, context.width / 3, STYLE.note);
    const caption = note(
      context.t(cutoutText.piece, { name, n: index + 1, count: division.parts.length }),
      context.width,
    );
    const draw = (): string =>
      clipped({ ...part, x: 0, y: 0 }, moved([BLEED, BLEED], cutout.draw()), part) + joinMarks(part, division);
    return [...glued(caption), { height: part.height, gap: 4.5, draw }];
  });
}

/** Cut-outs in rows, as many to a row as fit. */
export function inRows(context: SheetContext, cutouts: readonly Cutout[]): Block[] {
  const room = { width: context.width, height: context.height - HEAD_ROOM };
  const blocks: Block[] = [];
  let row: { x: number; cutout: Cutout }[] = [];
  const closeRow = (): void => {
    const placed = row;
    const height = Math.max(0, ...placed.map(({ cutout }) => cutout.height));
    if (placed.length)
      blocks.push({
        height,
        gap: GAP,
        draw: () => placed.map(({ x, cutout }) => moved([x, 0], cutout.draw())).join(''),
      });
    row = [];
  };
  for (const cutout of cutouts) {
    const last = row.at(-1);
    const x = last ? last.x + last.cutout.width + GAP : 0;
    const tooLarge = cutout.width > room.width || cutout.height > room.height;
    if (tooLarge || x + cutout.width > room.width) closeRow();
    if (tooLarge) blocks.push(...inParts(context, cutout, room));
    else row.push({ x: row.length ? x : 0, cutout });
  }
  closeRow();
  return blocks;
}
