import { sideColour } from '@shared/drawing/palette';
import { polygon, rectangle, text } from '@shared/drawing/shapes';
import { boxCentre, boxOf } from '@shared/geometry/box';
import { circleOutline } from '@shared/geometry/polygon';
import { clamp, roundPoint, type Point } from '@shared/geometry/vector';
import { storyText, zoneNameText } from '@shared/locale/story';
import { translate } from '@shared/locale/translate';
import { addItems, freshId, updateEntry } from '@shared/scenario/edits';
import type { Scenario } from '@shared/scenario/types';
import type { Pointer, Tool, ToolContext } from '@renderer/tools/tool';
import { onGrid } from '../stampTool';
import { marking, takeObjective } from './marking';

/** The radius of a control point in the clubs' missions, in cm. */
const CIRCLE_RADIUS = 10;
const CIRCLE_CORNERS = 24;
const SMALLEST_SIDE = 1;

/** The next side that has nowhere to deploy. */
const homeless = ({ sides, zones }: Scenario): string | undefined =>
  sides.find(({ id }) => !zones.some(({ kind, side }) => kind === 'deployment' && side === id))?.id;

/** Draws a rectangle by a drag or by two clicks, or a control point's circle by one. */
export function createZoneTool(context: ToolContext): Tool {
  const objective = takeObjective();
  let corner: Point | null = null;
  let at: Point | null = null;
  if (marking.kind === 'deployment') marking.side = homeless(context.scenario) ?? marking.side;

  function onTable(pointer: Pointer): Point {
    const [x, y] = onGrid(context, pointer);
    const { width, depth } = context.scenario.table;
    return [clamp(x, 0, width), clamp(y, 0, depth)];
  }

  function outline(): Point[] | null {
    if (!at) return null;
    if (marking.round) return circleOutline(at, CIRCLE_RADIUS, CIRCLE_CORNERS).map((point) => roundPoint(point));
    const isWide = corner && Math.abs(corner[0] - at[0]) >= SMALLEST_SIDE && Math.abs(corner[1] - at[1]) >= SMALLEST_SIDE;
    return isWide ? rectangle(corner!, at) : null;
  }

  function add(points: Point[]): void {
    const { scenario, language } = context;
    const { kind } = marking;
    const side = scenario.sides.find(({ id }) => id === marking.side)?.id;
    const n = scenario.zones.filter((zone) => zone.kind === kind).length + 1;
    const zone = { id: freshId(scenario, 'zone'), name: translate(zoneNameText[kind], language, { n }), kind, ...(side && { side }), outline: points };
    context.edit((before) => {
      const next = addItems(before, { zones: [zone] });
      return objective ? updateEntry(next, 'objectives', objective, { zone: zone.id }) : next;
    });
    corner = at = null;
    context.select([zone.id]);
    // Deployment zones come in pairs, so the tool stays in hand for the other side's.
    const next = kind === 'deployment' ? homeless(context.scenario) : undefined;
    if (next) marking.side = next;
    else context.finish();
  }

  return {
    down: (pointer) => void (corner ??= onTable(pointer)),
    move: (pointer) => void (at = onTable(pointer)),
    up(pointer) {
      at = onTable(pointer);
      const points = outline();
      if (points) add(points);
    },
    cancel() {
      const wasDrawing = corner !== null;
      corner = null;
      return wasDrawing;
    },
    view({ palette }) {
      const hint = marking.round ? storyText.circleHint : corner ? storyText.secondCornerHint : storyText.zoneHint;
      const points = outline();
      if (!points) return { hint, cursor: 'crosshair' };
      const colour = sideColour(context.scenario, marking.side, palette);
      const box = boxOf(points);
      const size = translate(storyText.zoneSize, context.language, { width: box.maxX - box.minX, depth: box.maxY - box.minY });
      const shapes = [
        polygon(points, { fill: colour, fillOpacity: 0.15, stroke: colour, width: 1.5, dash: [6, 4] }),
        text(boxCentre(box), size, { size: 12, anchor: 'middle', fill: palette.ink, stroke: palette.table }),
      ];
      return { hint, cursor: 'crosshair', shapes };
    },
  };
}
