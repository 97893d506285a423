import { distance, type Point } from '@shared/geometry/vector';
import type { Phrase } from '@shared/locale/phrase';
import { translate } from '@shared/locale/translate';
import type { Text } from '@renderer/ui/i18n';
import { carryOut, draftOf, readout, type Plan } from './drafting';
import { drawSnap, type Snapped } from './snap';
import type { Pointer, Tool, ToolContext } from '@renderer/map/tool';

/** A press that moves less than this is a click. */
const DRAG_PIXELS = 4;

export const isDrag = (from: Point, pointer: Pointer): boolean =>
  distance(from, pointer.at) > DRAG_PIXELS * pointer.pixel;

export interface Span<Start extends Snapped> {
  start(pointer: Pointer): Start;
  end(start: Start, pointer: Pointer): Snapped;
  plan(start: Start, end: Point): Plan;
  /** Its size, to show beside the pointer. */
  reading(start: Start, end: Point): Phrase;
  hints: readonly [start: Text, end: Text];
}

/** Draws a thing between two points, by a drag or by two clicks. */
export function createSpanTool<Start extends Snapped>(context: ToolContext, span: Span<Start>): Tool {
  let hover: Pointer | undefined;
  let first: { start: Start; pressedAt: Point; isClicked: boolean } | undefined;

  return {
    move: (pointer) => (hover = pointer),
    leave: () => (hover = undefined),
    down(pointer) {
      hover = pointer;
      first ??= { start: span.start(pointer), pressedAt: pointer.at, isClicked: false };
    },
    up(pointer) {
      if (!first) return;
      const ends = first.isClicked || isDrag(first.pressedAt, pointer);
      if (ends && carryOut(context, span.plan(first.start, span.end(first.start, pointer).at))) first = undefined;
      else first.isClicked = true;
    },
    cancel() {
      const wasDrawing = !!first;
      first = undefined;
      return wasDrawing;
    },
    view({ palette }) {
      const idle = { hint: span.hints[first ? 1 : 0], cursor: 'crosshair' };
      if (!hover) return { ...idle, shapes: first && drawSnap(first.start, palette) };
      if (!first) return { ...idle, shapes: drawSnap(span.start(hover), palette) };
      const end = span.end(first.start, hover);
      const size = readout(end.at, translate(span.reading(first.start, end.at), context.language), palette);
      return {
        ...idle,
        draft: draftOf(context, span.plan(first.start, end.at)),
        shapes: [...drawSnap(first.start, palette), ...drawSnap(end, palette), size],
      };
    },
  };
}
