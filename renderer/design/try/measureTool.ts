import { haloedLine } from '@shared/drawing/marks';
import { dot } from '@shared/drawing/shapes';
import { lerp, lift } from '@shared/geometry/vector';
import { say } from '@shared/locale/phrase';
import { amountText } from '@shared/locale/terms';
import { translate } from '@shared/locale/translate';
import { measureText } from '@shared/locale/try';
import { stepsFor } from '@shared/rules/common/budget';
import { measure, type TapeEnd } from '@shared/table/sight/measure';
import { floorFor } from '../tools/floors';
import { snap } from '../tools/snap';
import type { Pointer, Tool, ToolContext, ToolView, ViewContext } from '@renderer/map/tool';
import { ring, tag, unitAt } from './pointing';

/** A press that travels this many pixels is a drag, which measures in one go. */
const DRAG_PIXELS = 6;
/** A slope that adds less than this, in cm, is not worth a second line. */
const LEVEL = 0.05;

export function createMeasureTool(context: ToolContext): Tool {
  let start: TapeEnd | undefined;
  let end: TapeEnd | undefined;
  let hovered: TapeEnd | undefined;
  let pressed: Pointer | undefined;

  function endAt(pointer: Pointer): TapeEnd {
    const unit = pointer.alt ? undefined : unitAt(context, pointer);
    const { at } = snap(context, pointer);
    return unit ?? lift(at, floorFor(context, at));
  }

  /** An undo may have taken a unit away. */
  const exists = (one?: TapeEnd): one is TapeEnd =>
    one !== undefined && (typeof one !== 'string' || context.world.figures.has(one));

  function view({ palette, pixel }: ViewContext): ToolView {
    const { world, language } = context;
    const ends = [start, end ?? hovered].filter(exists);
    const shapes = ends.map((one) =>
      typeof one === 'string'
        ? ring(world.figure(one), palette.accent, pixel)
        : dot([one[0], one[1]], 3.5, { fill: palette.accent, stroke: palette.halo }),
    );
    if (ends.length < 2) return { hint: start ? measureText.end : measureText.start, shapes, cursor: 'crosshair' };

    const { distance, from, to, onMap } = measure(world, ends[0]!, ends[1]!);
    const steps = say(amountText.steps, { n: stepsFor(distance, world.options.stepLength) });
    const reading = say(measureText.reading, { length: say(amountText.cm, { n: distance }), steps });
    const middle = lerp(from, to, 0.5);
    shapes.push(...haloedLine([from, to], { stroke: palette.accent, width: 2 }, palette));
    shapes.push(tag(middle, translate(reading, language), palette));
    if (distance - onMap > LEVEL)
      shapes.push(tag(middle, translate(measureText.slope, language, { onMap }), palette, palette.mutedInk, -18));
    return { hint: end ? say(measureText.result, { reading }) : measureText.end, shapes, cursor: 'crosshair' };
  }

  return {
    view,
    down(pointer) {
      if (start && !end) return void (end = endAt(pointer));
      [start, end, pressed] = [endAt(pointer), undefined, pointer];
    },
    move: (pointer) => void (hovered = endAt(pointer)),
    up(pointer) {
      const travel = pressed ? Math.hypot(pointer.at[0] - pressed.at[0], pointer.at[1] - pressed.at[1]) : 0;
      if (travel > DRAG_PIXELS * pointer.pixel) end = endAt(pointer);
      pressed = undefined;
    },
    leave: () => void (hovered = undefined),
    cancel() {
      const wasMeasuring = start !== undefined;
      start = end = pressed = undefined;
      return wasMeasuring;
    },
  };
}
