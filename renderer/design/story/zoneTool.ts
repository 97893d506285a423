import { zoneNameText } from '@shared/locale/story';
import type { Scenario } from '@shared/scenario/types';
import { createOutlineTool } from '../tools/outlineTool';
import type { Tool, ToolContext } from '@renderer/map/tool';
import { marking } from './marking';

/** The next side that has nowhere to deploy. */
const homeless = ({ sides, zones }: Scenario): string | undefined =>
  sides.find(({ id }) => !zones.some(({ kind, side }) => kind === 'deployment' && side === id))?.id;

export function createZoneTool(context: ToolContext): Tool {
  const offerNextSide = (): void => {
    if (marking.kind === 'deployment') marking.side = homeless(context.scenario) ?? marking.side;
  };
  offerNextSide();

  const afterDrawing: Partial<ToolContext> = {
    select(ids) {
      context.select(ids);
      offerNextSide();
    },
  };

  return createOutlineTool(
    Object.setPrototypeOf(afterDrawing, context) as ToolContext,
    () => marking.form,
    (outline) => (name) => {
      const { kind } = marking;
      const side = context.scenario.sides.find(({ id }) => id === marking.side)?.id;
      return {
        zones: [
          { ...name(kind === 'objective' ? 'point' : kind, zoneNameText[kind]), kind, ...(side && { side }), outline },
        ],
      };
    },
  );
}
