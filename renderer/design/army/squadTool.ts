import { facingEnemy } from '@shared/box/facing';
import { formation, placeSquad } from '@shared/box/squads';
import { sideColour } from '@shared/drawing/palette';
import { fade } from '@shared/drawing/shapes';
import { unitShapes } from '@shared/drawing/units';
import { armyText } from '@shared/locale/army';
import { addItems } from '@shared/scenario/edits';
import type { Side, Unit } from '@shared/scenario/types';
import { floorFor } from '../tools/floors';
import type { Tool, ToolContext } from '@renderer/map/tool';
import { chosenAmong, sideChoices } from '../tools/unit/choices';
import { unitOptions } from '../tools/unit/options';
import { stampTool, type Hold } from '../stampTool';
import { chosenSquad, squadOptions, nextSquadName } from './placing';

export function createSquadTool(context: ToolContext): Tool {
  const sides = (): Side[] => sideChoices(context.scenario, context.language);
  const side = (): string => chosenAmong(sides(), unitOptions.side).id;
  const men = ({ at, angle = 0 }: Hold): Unit[] => {
    const plan = { members: chosenSquad.value.members, side: side(), ranks: squadOptions.ranks };
    return formation(plan, at, facingEnemy(context.scenario, side(), at) + angle, (point) => floorFor(context, point));
  };

  return stampTool(context, {
    hint: () => armyText.squadHint,
    preview(hold, { palette }) {
      const colour = sideColour({ sides: sides() }, side(), palette);
      const look = { palette, language: context.language, text: false };
      return fade(
        men(hold).flatMap((unit, index) => unitShapes(unit, chosenSquad.value.members[index]!, colour, look).figure),
        0.7,
      );
    },
    place: (hold) =>
      context.edit((scenario) => {
        const isKnown = scenario.sides.some(({ id }) => id === side());
        const sided = addItems(scenario, { sides: isKnown ? [] : sides().slice(scenario.sides.length) });
        return placeSquad(sided, nextSquadName(scenario, chosenSquad.value.name), chosenSquad.value.members, men(hold))
          .scenario;
      }),
  });
}
