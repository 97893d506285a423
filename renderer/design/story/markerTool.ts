import { withPicked } from '@shared/catalogue/missionTemplates';
import { missionNameText } from '@shared/locale/missionEditor';
import { storyText } from '@shared/locale/story';
import { unitsAt } from '@renderer/map/hit';
import type { Tool, ToolContext } from '@renderer/map/tool';
import { stampTool, type Hold } from '../stampTool';
import { floorFor } from '../tools/floors';
import { drawHighlight } from '../tools/select/highlight';

/** Lays a marker on the floor that is clicked, or gives it to the unit that is. */
export function createMarkerTool(context: ToolContext): Tool {
  function placeOf({ at, pointer }: Hold): { at: Hold['at']; elevation?: number; carrier?: string } {
    const [unit] = unitsAt(context.world, pointer);
    return unit
      ? { at: unit.at, elevation: unit.elevation, carrier: unit.id }
      : { at, elevation: floorFor(context, at) };
  }
  return stampTool(context, {
    hint: () => storyText.markerHint,
    preview: (hold, { palette }) => drawHighlight({ id: '', at: placeOf(hold).at }, [], palette.accent, 1.5),
    place(hold) {
      const step = { wanted: 'load', name: missionNameText.flag } as const;
      context.edit((scenario) => withPicked(scenario, [placeOf(hold)], step, context.language)[0]);
      context.select(context.scenario.markers.slice(-1).map(({ id }) => id));
      context.finish();
    },
  });
}
