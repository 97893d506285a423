import { scale, type Point } from '../geometry/vector';
import type { Profile } from '../scenario/types';
import { mix, type Palette } from './palette';
import { circle, lines, polygons, type LinesShape, type PolygonShape, type Shape } from './shapes';
import { sketchDragon } from './figures/dragon';
import { GLYPHS } from './figures/glyphs';
import { mapSketch, type SketchPart, type Tone } from './figures/sketch';

/** A base of this many pixels in radius has room for details, and one of this many for a picture at all. */
const DETAIL_PIXELS = 6.5;
const PICTURE_PIXELS = 2.5;

/** Drawn as a man on a solid base. */
export const looksLikeMan = ({ kind }: Profile): boolean => kind === 'warrior' || kind === 'infantry';

function tonesOf(colour: string, palette: Palette): Record<Tone, string> {
  return {
    main: colour,
    dark: mix(colour, '#000000', palette.paper ? 0.2 : 0.38),
    light: mix(colour, '#ffffff', 0.42),
    steel: palette.paper ? '#ffffff' : '#dfe3e8',
    iron: palette.paper ? '#222222' : '#3c414a',
    wood: palette.paper ? '#dddddd' : '#c79a5b',
  };
}

function sketch(profile: Profile): SketchPart[] {
  if (profile.kind === 'dragon') return sketchDragon(profile);
  const { baseRadius: radius, parts = [] } = profile;
  if (looksLikeMan(profile) || !parts.length) return mapSketch(GLYPHS[profile.kind], (point) => scale(point, radius));
  // Stretch the picture over the hull that the rules use.
  const picture = GLYPHS[profile.kind].flatMap((one) => one.runs.flat());
  const hull = parts.flatMap((part) => part.outline);
  const reach = (points: readonly Point[], axis: 0 | 1, sign: number): number =>
    points.reduce((most, point) => Math.max(most, point[axis] * sign), 0);
  const stretch = (axis: 0 | 1, sign: number): number =>
    Math.max(radius, reach(hull, axis, sign) / reach(picture, axis, sign));
  const [across, front, back] = [Math.min(stretch(0, 1), stretch(0, -1)), stretch(1, -1), stretch(1, 1)];
  return mapSketch(GLYPHS[profile.kind], ([x, y]) => [x * across, y * (y < 0 ? front : back)]);
}

const sketches = new WeakMap<Profile, SketchPart[]>();

export interface FigurePlace {
  at: Point;
  facing?: number;
  /** Its side's colour. */
  colour: string;
}

/** A figure from above: its base, the true outlines of its parts, and its picture. */
export function drawFigure(profile: Profile, { at, facing = 0, colour }: FigurePlace, palette: Palette): Shape[] {
  if (!sketches.has(profile)) sketches.set(profile, sketch(profile));
  const { baseRadius: radius, parts = [] } = profile;
  const tones = tonesOf(colour, palette);
  const ink = palette.paper ? palette.ink : mix(colour, '#000000', 0.68);
  const rim = palette.paper ? palette.ink : colour;
  const base = looksLikeMan(profile)
    ? circle(at, radius, { fill: colour, stroke: ink })
    : circle(at, radius, { fill: colour, fillOpacity: 0.22, stroke: rim });
  const outlines = parts.map((part) =>
    polygons(
      [part.outline],
      looksLikeMan(profile)
        ? { fill: tones.light, stroke: ink }
        : { fill: colour, fillOpacity: 0.2, stroke: rim, width: 0.6, opacity: 0.6 },
    ),
  );
  const picture = sketches.get(profile)!.map(({ tone, runs, open, detail }) => {
    const minScale = (detail ? DETAIL_PIXELS : PICTURE_PIXELS) / radius;
    return open
      ? lines(runs, { stroke: tones[tone], width: 0.8, minScale })
      : polygons(runs, { fill: tones[tone], stroke: ink, width: detail ? 0.9 : 1.4, strokeUnder: true, minScale });
  });
  const place = { at, facing };
  const placed = (shape: PolygonShape | LinesShape): Shape => ({ ...shape, place });
  return [...outlines.map(placed), base, ...picture.map(placed)];
}
