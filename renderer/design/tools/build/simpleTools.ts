import { distance, type Point } from '@shared/geometry/vector';
import { say } from '@shared/locale/phrase';
import { terrainKindText } from '@shared/locale/terms';
import { toolText } from '@shared/locale/tools';
import { ladderBetween } from '../floors';
import { createOutlineTool } from '../outlineTool';
import { createPathTool } from '../pathTool';
import { snapToGrid, type Snapped } from '../snap';
import { createSpanTool } from '../spanTool';
import type { Pointer, Tool, ToolContext } from '@renderer/map/tool';
import { heightFields, type BlockOptions, type LadderOptions, type WallOptions } from './options';

export const createWallTool = (context: ToolContext, options: WallOptions): Tool =>
  createPathTool(context, {
    least: 2,
    hints: [toolText.wallStart, toolText.wallNext],
    plan: (points) => (name) => ({
      terrain: [
        {
          ...name('wall', terrainKindText.wall),
          kind: 'wall',
          points,
          thickness: options.thickness,
          ...heightFields(options),
        },
      ],
    }),
  });

export const createBlockTool = (context: ToolContext, options: BlockOptions): Tool =>
  createOutlineTool(
    context,
    () => options.form,
    (outline) => (name) => {
      const named = options.ledge ? name('tower', toolText.tower) : name('block', terrainKindText.block);
      return {
        terrain: [
          { ...named, kind: 'block', outline, ...heightFields(options), ...(options.ledge && { ledge: true }) },
        ],
      };
    },
  );

export function createLadderTool(context: ToolContext, options: LadderOptions): Tool {
  // Corners do not attract a ladder: a man cannot stand on one.
  const aim = (pointer: Pointer): Snapped => ({ at: snapToGrid(context, pointer), to: 'grid' });
  const ladderOf = (foot: Point, head: Point): NonNullable<ReturnType<typeof ladderBetween>> =>
    (options.fromFloors && ladderBetween(context, foot, head)) || {
      foot,
      head,
      bottom: options.bottom,
      top: options.top,
    };
  return createSpanTool(context, {
    start: aim,
    end: (_, pointer) => aim(pointer),
    plan:
      ({ at }, end) =>
      (name) => {
        if (distance(at, end) === 0) return undefined;
        const { foot, head, ...heights } = ladderOf(at, end);
        return {
          terrain: [
            { ...name('ladder', terrainKindText.ladder), kind: 'ladder', foot, head, ...heightFields(heights) },
          ],
        };
      },
    reading({ at }, end) {
      const { bottom, top } = ladderOf(at, end);
      return say(toolText.climbs, { bottom, top });
    },
    hints: [toolText.ladderFoot, toolText.ladderHead],
  });
}
