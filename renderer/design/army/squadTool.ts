import { computed } from 'vue';
import { formation, placeSquad } from '@shared/box/squads';
import { sideColour } from '@shared/drawing/palette';
import { fade } from '@shared/drawing/shapes';
import { unitShapes } from '@shared/drawing/units';
import { armyText } from '@shared/locale/army';
import { addItems } from '@shared/scenario/edits';
import type { Side, Unit } from '@shared/scenario/types';
import type { Tool, ToolContext } from '@renderer/tools/tool';
import { t } from '@renderer/ui/i18n';
import { stampTool, type Hold } from '../stampTool';
import { availableProfiles, muster, nextSquadName } from './muster';

export function createSquadTool(context: ToolContext): Tool {
  const profile = computed(() => {
    const profiles = availableProfiles();
    return profiles.find(({ id }) => id === muster.profile) ?? profiles[0]!;
  });
  const side = (): Side => {
    const { sides } = context.scenario;
    return sides.find(({ id }) => id === muster.side) ?? sides[0] ?? { id: 'side-1', name: t(armyText.newSide, { n: 1 }) };
  };
  const members = ({ at, angle }: Hold): Unit[] =>
    formation(context.world, { ...muster, profile: profile.value, side: side().id }, at, angle, context.floor ?? undefined);

  return stampTool(context, {
    hint: () => armyText.squadHint,
    preview(hold, { palette }) {
      const colour = sideColour(context.scenario, side().id, palette);
      const look = { palette, language: context.language, text: false };
      return fade(members(hold).flatMap((unit) => unitShapes(unit, profile.value, colour, look).figure), 0.7);
    },
    place: (hold) =>
      context.edit((scenario) => {
        const sided = addItems(scenario, { sides: scenario.sides.length > 0 ? [] : [side()] });
        return placeSquad(sided, nextSquadName(scenario), profile.value, members(hold)).scenario;
      }),
  });
}
