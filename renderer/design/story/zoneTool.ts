import { zoneNameText } from '@shared/locale/story';
import { updateEntry } from '@shared/scenario/edits';
import type { Scenario } from '@shared/scenario/types';
import { createOutlineTool } from '../tools/outlineTool';
import type { Tool, ToolContext } from '@renderer/map/tool';
import { marking, takeObjective } from './marking';

/** The next side that has nowhere to deploy. */
const homeless = ({ sides, zones }: Scenario): string | undefined =>
  sides.find(({ id }) => !zones.some(({ kind, side }) => kind === 'deployment' && side === id))?.id;

export function createZoneTool(context: ToolContext): Tool {
  const objective = takeObjective();
  const offerNextSide = (): void => {
    if (marking.kind === 'deployment') marking.side = homeless(context.scenario) ?? marking.side;
  };
  offerNextSide();

  // The objective that asked for a zone gets it in the same undo step.
  const linked = (scenario: Scenario): Scenario =>
    objective ? updateEntry(scenario, 'objectives', objective, { zone: scenario.zones.at(-1)!.id }) : scenario;
  const afterDrawing: Partial<ToolContext> = {
    edit: (change) => context.edit((scenario) => linked(change(scenario))),
    select(ids) {
      context.select(ids);
      if (objective) context.finish();
      else offerNextSide();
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
