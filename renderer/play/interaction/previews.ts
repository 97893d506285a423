import { drawFigure } from '@shared/drawing/figure';
import { drawMarks, drawSilhouette, haloedLine } from '@shared/drawing/marks';
import { sideColour, type Palette } from '@shared/drawing/palette';
import { circle, fade, text, type Shape } from '@shared/drawing/shapes';
import { isYes, judge } from '@shared/game/disputes';
import type { LiveGame } from '@shared/game/live';
import { distance, type Point } from '@shared/geometry/vector';
import { moveText } from '@shared/locale/play';
import { attacksOf } from '@shared/rules/attack';
import type { MoveRuling } from '@shared/table/movementTypes';
import { figureDistance } from '@shared/table/sight/line';
import type { World } from '@shared/table/world';
import { moveCost } from '@renderer/referee/labels';
import { cm, t } from '@renderer/ui/i18n';
import { attempt } from '@renderer/referee/attempt';
import type { Aim } from './focus';

const tag = (at: Point, words: string, colour: string, palette: Palette): Shape =>
  text(at, words, { size: 16, bold: true, fill: palette.halo, plate: colour, offset: [0, -30] });

/** A move's path, and the figure where it ends. */
export function wayPreview(ruling: MoveRuling, world: World, unit: string, palette: Palette): Shape[] {
  const { profile, unit: mover } = world.figure(unit);
  const colour = sideColour(world.scenario, mover.side, palette);
  const ghost = fade(drawFigure(profile, { ...ruling.end, colour }, palette), 0.6);
  return [...ghost, ...drawMarks(ruling.marks, world.scenario, palette)];
}

/** A move's path, with its cost where it ends. */
export function movePreview(ruling: MoveRuling, world: World, unit: string, palette: Palette): Shape[] {
  const cost = t(moveCost(world.figure(unit).profile, ruling));
  const label = tag(
    ruling.end.at,
    `${ruling.legal ? '✓' : '✕'} ${cost}`,
    ruling.legal ? palette.good : palette.bad,
    palette,
  );
  return [...wayPreview(ruling, world, unit, palette), label];
}

export interface Aiming {
  unit: string;
  aim: Aim;
  at: Point;
  /** The figure under the pointer. */
  target?: string;
  premeasure: boolean;
}

/** The line to what is being pointed at. It shows no range and no odds unless premeasuring is on. */
export function aimPreview(game: LiveGame, aiming: Aiming, palette: Palette): Shape[] {
  const { world } = game;
  const { unit, aim, target, premeasure } = aiming;
  const figure = world.figure(unit);
  const to = target === undefined ? aiming.at : world.figure(target).at;
  const pen = { stroke: palette.accent, width: 2, dash: [6, 5] };
  const pointing = [
    ...haloedLine([figure.at, to], pen, palette),
    ...(target === undefined ? [] : drawSilhouette(world.scenario, target, { stroke: palette.accent, width: 3 })),
  ];
  if (!premeasure || aim.ask === 'place') return pointing;

  const weapon = aim.ask === 'shot' ? aim.weapon : undefined;
  const choice = attacksOf(figure.profile, world.options).find(
    (one) => one.attack === aim.ask && one.weapon === weapon,
  );
  const { ask } = aim;
  const verdict =
    target && (ask === 'shot' || ask === 'fire')
      ? attempt(() => judge(game, { ask, unit, target, weapon })).answer
      : undefined;
  const gap = target === undefined ? distance(figure.at, to) : figureDistance(world, figure, world.figure(target));
  const odds =
    verdict && isYes(verdict) && 'chance' in verdict ? [t(moveText.inReach, { chance: Number(verdict.chance) })] : [];
  const words = [cm(gap), ...odds].join(', ');
  const range = choice ? [circle(figure.at, choice.range + figure.profile.baseRadius, { ...pen, width: 1.5 })] : [];
  return [...range, ...pointing, tag(to, words, palette.accent, palette)];
}
