import { beside, drawStack, heightOf, type Block } from './blocks';
import type { Size } from './paper';

/** The body of one page, drawn from the top left corner of the area that it was laid out for. */
export interface FlowedPage {
  caption: string;
  draw: () => string;
}

const GUTTER = 7;

/** Takes as many blocks as fit in `room`, breaking only where they allow unless `mustTake` leaves no choice. */
function takeColumn(blocks: readonly Block[], start: number, room: number, mustTake: boolean): [Block[], number] {
  const head = blocks[start]?.head ?? [];
  let used = heightOf(head);
  let end = start;
  let lastBreak = start;
  for (; end < blocks.length; end++) {
    const block = blocks[end]!;
    used += block.height + (end > start ? (block.gap ?? 0) : 0);
    if (used > room + 1e-6) break;
    if (!block.keepWithNext || end === blocks.length - 1) lastBreak = end + 1;
  }
  if (lastBreak === start && mustTake) lastBreak = Math.min(blocks.length, Math.max(end, start + 1));
  if (lastBreak === start) return [[], start];
  return [[...head, { ...blocks[start]!, gap: 0 }, ...blocks.slice(start + 1, lastBreak)], lastBreak];
}

function takeColumns(
  blocks: readonly Block[],
  start: number,
  count: number,
  room: number,
  mustTake: boolean,
): [Block[][], number] {
  let next = start;
  const columns = Array.from({ length: count }, () => {
    const [column, end] = takeColumn(blocks, next, room, mustTake);
    next = end;
    return column;
  });
  return [columns, next];
}

/** The least height at which the blocks from `start` on still fit in the columns. */
function balancedRoom(blocks: readonly Block[], start: number, count: number, room: number): number {
  let [short, enough] = [0, room];
  while (count > 1 && enough - short > 0.2) {
    const middle = (short + enough) / 2;
    if (takeColumns(blocks, start, count, middle, false)[1] === blocks.length) enough = middle;
    else short = middle;
  }
  return enough;
}

/** Blocks to be set in one or more columns across the page. */
export interface Passage {
  blocks: readonly Block[];
  columns?: number;
}

export const columnWidth = (width: number, columns = 2): number => (width - GUTTER * (columns - 1)) / columns;

/** Blocks in columns of about one height, as one block. */
export function inColumns(blocks: readonly Block[], width: number, count = 2): Block {
  const [columns] = takeColumns(blocks, 0, count, balancedRoom(blocks, 0, count, heightOf(blocks) + 1), true);
  return beside(...columns.map((column, index) => [index * (columnWidth(width, count) + GUTTER), column] as const));
}

/** Pours passages onto pages, starting a new page whenever one is full. */
export class Flow {
  private readonly sheets: { captions: string[]; drawings: (() => string)[] }[] = [];
  private caption = '';
  private used = Infinity;

  constructor(readonly area: Size) {}

  get pages(): FlowedPage[] {
    return this.sheets.map(({ captions, drawings }) => ({
      caption: captions.join(' · '),
      draw: () => drawings.map((draw) => draw()).join(''),
    }));
  }

  /** Whatever comes next starts a page. */
  endPage(): void {
    this.used = Infinity;
  }

  /** Whether the passages would all fit on the page in hand, or on the first one. */
  fits(passages: readonly Passage[]): boolean {
    const trial = new Flow(this.area);
    trial.startPage();
    trial.used = this.sheets.length ? this.used : 0;
    if (!Number.isFinite(trial.used)) return false;
    trial.add('', passages);
    return trial.sheets.length === 1;
  }

  /** Adds passages; the pages that they reach are captioned. */
  add(caption: string, passages: readonly Passage[]): void {
    this.caption = caption;
    passages.forEach((passage, index) => this.pour(passage, passages[index + 1]));
  }

  private startPage(): void {
    this.sheets.push({ captions: [], drawings: [] });
    this.used = 0;
  }

  private pour({ blocks, columns: count = 1 }: Passage, following?: Passage): void {
    // A heading above columns needs room under it for their first lines.
    const reserve = blocks.at(-1)?.keepWithNext && following ? 16 : 0;
    for (let start = 0; start < blocks.length;) {
      if (!Number.isFinite(this.used)) this.startPage();
      const fresh = this.used === 0;
      const top = fresh ? 0 : this.used + (blocks[start]!.gap ?? 0);
      let room = this.area.height - top - reserve;
      if (takeColumns(blocks, start, count, room, false)[1] === blocks.length) {
        room = balancedRoom(blocks, start, count, room);
      }
      const [columns, next] = takeColumns(blocks, start, count, room, fresh);
      if (next > start) this.place(columns, top);
      if (next < blocks.length) this.endPage();
      start = next;
    }
  }

  private place(columns: readonly Block[][], top: number): void {
    const sheet = this.sheets.at(-1)!;
    const pitch = columnWidth(this.area.width, columns.length) + GUTTER;
    if (!sheet.captions.includes(this.caption)) sheet.captions.push(this.caption);
    sheet.drawings.push(() => columns.map((column, index) => drawStack(column, [index * pitch, top])).join(''));
    this.used = top + Math.max(...columns.map(heightOf));
  }
}
