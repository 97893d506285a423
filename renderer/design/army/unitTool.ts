import { facingEnemy } from '@shared/box/facing';
import { circle } from '@shared/drawing/shapes';
import { bearing, distance, round, wrapDegrees, type Point } from '@shared/geometry/vector';
import { toolText } from '@shared/locale/tools';
import type { Profile } from '@shared/scenario/types';
import { availableProfiles } from './placing';
import { carryOut, draftOf, type Plan } from '../tools/drafting';
import { floorFor, floorsInReach, nextFloor } from '../tools/floors';
import { ANGLE_STEP, snapToGrid, stepFor, toMultiple } from '../tools/snap';
import type { Pointer, Tool, ToolContext } from '@renderer/map/tool';
import { chosenAmong, sideChoices } from '../tools/unit/choices';
import type { UnitOptions } from '../tools/unit/options';

/** A drag turns the figure once it is this long; a shorter one has no clear direction. */
const AIM_PIXELS = 12;
const KEY_TURN = 45;

/** A click places a unit on the floor there; a drag from its place turns it. */
export function createUnitTool(
  context: ToolContext,
  options: UnitOptions,
  offered = (): Profile[] => availableProfiles.value,
): Tool {
  let hover: Pointer | undefined;
  let pressed: { at: Point; facing: number; isTurned?: boolean } | undefined;
  /** The floor picked with F, for as long as there is one of that height. */
  let preferred: number | undefined;
  /** No next figure is shown until the pointer has left the last one. */
  let placedAt: Point | undefined;

  const profileNow = (): Profile => chosenAmong([...context.scenario.profiles, ...offered()], options.profile);

  function placeAt(pointer: Pointer): { at: Point; facing: number } {
    const { scenario, language } = context;
    const [at, side] = [snapToGrid(context, pointer), chosenAmong(sideChoices(scenario, language), options.side)];
    return { at, facing: options.facing ?? facingEnemy(scenario, side.id, at) };
  }

  const plan =
    (at: Point, facing: number): Plan =>
    (name) => {
      const { scenario, language } = context;
      const profile = profileNow();
      const sides = sideChoices(scenario, language);
      const elevation = floorFor(context, at, preferred);
      const place = { at, ...(elevation > 0 && { elevation }), ...(facing !== 0 && { facing }) };
      return {
        profiles: scenario.profiles.includes(profile) ? [] : [profile],
        sides: scenario.sides.includes(chosenAmong(sides, options.side)) ? [] : sides.slice(scenario.sides.length),
        units: [{ ...name(profile.id), profile: profile.id, side: chosenAmong(sides, options.side).id, ...place }],
      };
    };

  function move(pointer: Pointer): void {
    hover = pointer;
    if (placedAt && distance(placedAt, pointer.at) > 2 * profileNow().baseRadius) placedAt = undefined;
    if (!pressed || distance(pressed.at, pointer.at) < Math.max(AIM_PIXELS * pointer.pixel, context.snapStep ?? 0))
      return;
    const step = stepFor(context, pointer) ? ANGLE_STEP : 1;
    pressed.isTurned = true;
    pressed.facing = wrapDegrees(round(toMultiple(bearing(pressed.at, pointer.at), step)));
  }

  return {
    move,
    leave: () => (hover = undefined),
    down(pointer) {
      hover = pointer;
      if (pointer.clicks === 1) pressed = placeAt(pointer);
    },
    up() {
      if (pressed && carryOut(context, plan(pressed.at, pressed.facing))) {
        placedAt = pressed.at;
        if (pressed.isTurned) options.facing = pressed.facing;
      }
      pressed = undefined;
    },
    key(key, shift) {
      if (key === 'R')
        options.facing = wrapDegrees(
          (hover ? placeAt(hover).facing : (options.facing ?? 0)) + (shift ? -KEY_TURN : KEY_TURN),
        );
      if (key === 'F' && hover) {
        const at = pressed?.at ?? snapToGrid(context, hover);
        preferred = nextFloor(context, at, floorFor(context, at, preferred));
        if (preferred === floorFor(context, at)) preferred = undefined;
      }
      return key === 'R' || key === 'F';
    },
    cancel() {
      const wasPlacing = !!pressed;
      pressed = undefined;
      return wasPlacing;
    },
    view({ palette, pixel }) {
      const place = pressed ?? (hover && !placedAt && placeAt(hover));
      if (!place) return { hint: toolText.placeUnit, cursor: 'crosshair' };
      const ring = circle(place.at, profileNow().baseRadius + 3 * pixel, {
        stroke: palette.accent,
        width: 1.5,
        dash: [4, 3],
      });
      return {
        hint: floorsInReach(context, place.at).length > 1 ? toolText.placeOnFloor : toolText.placeUnit,
        cursor: 'crosshair',
        shapes: [ring],
        draft: draftOf(context, plan(place.at, place.facing)),
      };
    },
  };
}
