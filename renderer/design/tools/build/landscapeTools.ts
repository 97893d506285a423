import { hillLevels, ovalBetween, stripOutlines, USUAL_AREAS } from '@shared/catalogue/landscape';
import { round, type Point } from '@shared/geometry/vector';
import { areaKindText, landscapeText } from '@shared/locale/landscape';
import { stockPieceText } from '@shared/locale/library';
import { toolText } from '@shared/locale/tools';
import { crossingOf } from '@shared/scenario/simpleOutline';
import type { Area, Terrain } from '@shared/scenario/types';
import type { Tool, ToolContext } from '@renderer/map/tool';
import type { Plan } from '../drafting';
import { frameSpan, outlinePlan, outlineTools, switchingTool } from '../outlineTool';
import { createPathTool } from '../pathTool';
import { createSpanTool } from '../spanTool';
import type { AreaOptions, HillOptions } from './options';

export function createHillTool(context: ToolContext, options: HillOptions): Tool {
  const hill =
    (foot: Point[]): Plan =>
    (name) => {
      const group = name('hill', stockPieceText.hill);
      // A foot that crosses itself has no terraces, and will be refused with its cause.
      const terrain = hillLevels(foot, crossingOf(foot) ? 1 : options.levels).flatMap((outlines, level) =>
        outlines.map((outline): Terrain => ({
          ...name('level'),
          name: group.name,
          kind: 'block',
          outline,
          top: round((level + 1) * options.levelHeight),
          material: 'earth',
          group: group.id,
        })),
      );
      return { groups: [group], terrain };
    };
  return switchingTool(() => options.form, {
    oval: createSpanTool(context, {
      ...frameSpan(context),
      plan: ({ at }, end) => outlinePlan(hill)(ovalBetween(at, end)),
      hints: [landscapeText.hillStart, toolText.oppositeCorner],
    }),
    polygon: outlineTools(context, hill).polygon,
  });
}

export function createAreaTool(context: ToolContext, options: AreaOptions): Tool {
  const areasOf =
    (outlines: Point[][]): Plan =>
    (name) => {
      const { kind } = options;
      const areas = outlines.map((outline): Area => ({
        ...name(kind, areaKindText[kind]),
        kind,
        outline,
        ...USUAL_AREAS[kind],
      }));
      if (areas.length < 2) return areas[0] && { areas };
      const group = { ...name('group'), name: areas[0]!.name };
      return { groups: [group], areas: areas.map((area) => ({ ...area, group: group.id })) };
    };
  return switchingTool(() => options.form, {
    ...outlineTools(context, (outline) => areasOf([outline])),
    path: createPathTool(context, {
      least: 2,
      plan: (points) => areasOf(stripOutlines(points, options.width, context.scenario.table)),
      hints: [landscapeText.pathStart, landscapeText.pathNext],
    }),
  });
}
