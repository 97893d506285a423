import { isMounted, looksLikeMan, sketchOf, tonesOf } from '@shared/drawing/figure';
import { box, oval, pair, type SketchPart } from '@shared/drawing/figures/sketch';
import type { Look } from '@shared/drawing/look';
import { mix, sideColour } from '@shared/drawing/palette';
import { add, lift, rotate, scale, type Point } from '@shared/geometry/vector';
import type { Profile } from '@shared/scenario/types';
import { shapeOf } from '@shared/table/altitude';
import type { Figure } from '@shared/table/figure';
import type { World } from '@shared/table/world';
import { bodyRings } from '../bodyRings';
import { lathe, prism, rounded, vane } from './forms';
import type { Facet } from './raster';

/** In a crowd of this many, figures are too small for limbs and fine curves to show. */
const CROWD = 150;

/** What the map's picture hides from above: a base, legs and a trunk. */
function underparts(profile: Profile): SketchPart[] {
  const { kind, baseRadius, height, parts = [] } = profile;
  const part = (tone: SketchPart['tone'], bottom: number, top: number, ...runs: Point[][]): SketchPart => ({
    tone,
    span: [bottom, top],
    runs: runs.map((run) => run.map((point) => scale(point, baseRadius))),
  });
  if (kind === 'walker') return [part('iron', 0.05, 0.6, ...pair(box(0.5, -0.1, 0.78, 0.22)))];
  if (kind === 'dragon')
    return [
      { ...part('main', 0.18, 0.62, ...pair(oval(0.33, 0.42, 0.2, 0.3))), solid: 'ball' },
      { ...part('main', 0.25, 0.75, oval(0, 0.05, 0.52, 0.85)), solid: 'ball' },
      part('dark', 0, 0.4, ...pair(oval(0.4, 0.48, 0.13)), ...pair(oval(0.28, -0.35, 0.11))),
    ];
  if (!looksLikeMan(profile)) return [];
  const base = part('main', 0, 0.05, oval(0, 0, 1));
  if (isMounted(profile)) {
    return [
      base,
      part('wood', 0, 0.32, ...[-0.8, 0.75].flatMap((y) => pair(box(0.2, y - 0.1, 0.42, y + 0.12)))),
      { ...part('wood', 0.25, 0.55, oval(0, 0, 0.6, 1.35)), solid: 'barrel' },
    ];
  }
  return [
    base,
    part('dark', 0.05, 0.43, box(0.06, -0.25, 0.38, 0.12), box(-0.38, 0.05, -0.06, 0.42)),
    part('main', 0.42, 0.75, oval(0, 0.12, 0.46, 0.32)),
    ...parts.map(({ outline, bottom = 0, top }): SketchPart => ({
      tone: 'light',
      runs: [outline],
      span: [bottom / height, top / height],
    })),
  ];
}

/** The map's picture of a figure, with each part raised to its own height. */
function model({ unit, profile }: Figure, feet: number, head: number, colour: string, look: Look): Facet[] {
  const tones = tonesOf(colour, look.palette);
  const placed = (point: Point): Point => add(unit.at, rotate(point, unit.facing ?? 0));
  return [...underparts(profile), ...sketchOf(profile, true)].flatMap(({ tone, runs, span, solid }) => {
    if (!span) return [];
    const [bottom, top] = span.map((share) => feet + share * (head - feet)) as [number, number];
    return runs.flatMap((run) => {
      if (!solid) return prism(run.map(placed), bottom, top, tones[tone]);
      if (solid !== 'wing') return rounded(run, solid, bottom, top, placed, tones[tone]);
      const reach = Math.max(
        profile.baseRadius,
        ...(profile.parts ?? []).flatMap(({ outline }) => outline.map(([x]) => Math.abs(x))),
      );
      return [-1, 1].flatMap((side) => {
        const half = run.filter(([x]) => x * side >= 0);
        return vane(
          half.map((point) => lift(placed(point), bottom + ((top - bottom) * Math.abs(point[0])) / reach)),
          tones[tone],
        );
      });
    });
  });
}

/** On a ground, a model of the figure. On a plain diagram, the shapes that the rules use. */
export function figureFaces(world: World, figure: Figure, look: Look): Facet[] {
  const colour = sideColour(world.scenario, figure.unit.side, look.palette);
  const prisms = shapeOf(world, figure);
  const inCrowd = world.figures.size > CROWD;
  const body = prisms.find(({ radius }) => radius > 0);
  if (body && look.ground && !inCrowd) return model(figure, body.bottom, body.top, colour, look);
  return prisms.flatMap(({ outline, radius, bottom, top }) =>
    radius === 0
      ? prism(outline, bottom, top, mix(colour, '#ffffff', 0.18))
      : lathe(figure.at, bodyRings(figure.profile, bottom, top), inCrowd ? 6 : 14, colour),
  );
}
