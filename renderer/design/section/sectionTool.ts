import type { Segment } from '@shared/geometry/polygon';
import { distance, type Point } from '@shared/geometry/vector';
import { sectionText } from '@shared/locale/design';
import type { Pointer, Tool } from '@renderer/map/tool';
import { lineShapes } from './line';

const LEAST_PIXELS = 8;

/** Draws the section's line, by a drag or by two clicks. */
export function sectionTool(done: (line: Segment) => void): Tool {
  let line: [Point, Point] | null = null;

  function move({ at }: Pointer): void {
    if (line) line = [line[0], at];
  }

  return {
    down({ at }) {
      line ??= [at, at];
    },
    move,
    up(pointer) {
      move(pointer);
      if (!line || distance(...line) < LEAST_PIXELS * pointer.pixel) return;
      done(line);
      line = null;
    },
    cancel() {
      const started = line !== null;
      line = null;
      return started;
    },
    view: ({ palette }) => ({
      hint: line ? sectionText.end : sectionText.start,
      shapes: line ? lineShapes(line, palette) : [],
      cursor: 'crosshair',
    }),
  };
}
