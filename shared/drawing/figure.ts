import { scale, type Point } from '../geometry/vector';
import type { Profile } from '../scenario/types';
import { mix, type Palette } from './palette';
import { circle, lines, polygons, type LinesShape, type PolygonShape, type Shape } from './shapes';
import { sketchDragon } from './figures/dragon';
import { armsOf, glyphOf, MOUNT } from './figures/glyphs';
import { mapSketch, type SketchPart, type Tone } from './figures/sketch';

/** A base of this many pixels in radius has room for details, and one of this many for a picture at all. */
const DETAIL_PIXELS = 6.5;
const PICTURE_PIXELS = 2.5;

/** Drawn as a man on a solid base. */
export const looksLikeMan = ({ kind }: Profile): boolean => kind === 'warrior' || kind === 'infantry';

/** A warrior whose parts reach well ahead of his base rides something. */
export const isMounted = ({ kind, parts = [], baseRadius }: Profile): boolean =>
  kind === 'warrior' && parts.some(({ outline, bottom }) => !bottom && outline.some(([, y]) => y < -1.7 * baseRadius));

export function tonesOf(colour: string, palette: Palette): Record<Tone, string> {
  return {
    main: colour,
    dark: mix(colour, '#000000', palette.paper ? 0.2 : 0.38),
    light: mix(colour, '#ffffff', 0.42),
    steel: palette.paper ? '#ffffff' : '#dfe3e8',
    iron: palette.paper ? '#222222' : '#3c414a',
    wood: palette.paper ? '#dddddd' : '#c79a5b',
  };
}

function sketch(profile: Profile, armed: boolean): SketchPart[] {
  if (profile.kind === 'dragon') return sketchDragon(profile);
  const { baseRadius: radius, parts = [] } = profile;
  const glyph = glyphOf(profile.kind)(armed ? armsOf(profile) : undefined);
  if (armed && isMounted(profile)) {
    const seated = glyph.map((part) => ({
      ...part,
      span: part.span && ([0.35 + 0.65 * part.span[0], 0.35 + 0.65 * part.span[1]] as const),
    }));
    return [
      ...mapSketch(MOUNT, (point) => scale(point, radius)),
      ...mapSketch(seated, (point) => scale(point, 0.75 * radius)),
    ];
  }
  if (looksLikeMan(profile) || !parts.length) return mapSketch(glyph, (point) => scale(point, radius));
  // Stretch the picture over the hull that the rules use.
  const picture = glyphOf(profile.kind)().flatMap((one) => one.runs.flat());
  const hull = parts.flatMap((part) => part.outline);
  const reach = (points: readonly Point[], axis: 0 | 1, sign: number): number =>
    points.reduce((most, point) => Math.max(most, point[axis] * sign), 0);
  const stretch = (axis: 0 | 1, sign: number): number =>
    Math.max(radius, reach(hull, axis, sign) / reach(picture, axis, sign));
  const [across, front, back] = [Math.min(stretch(0, 1), stretch(0, -1)), stretch(1, -1), stretch(1, 1)];
  return mapSketch(glyph, ([x, y]) => [x * across, y * (y < 0 ? front : back)]);
}

const sketches = { usual: new WeakMap<Profile, SketchPart[]>(), armed: new WeakMap<Profile, SketchPart[]>() };

/** A profile's picture in cm: with its own weapons if `armed`, and else with its kind's usual ones. */
export function sketchOf(profile: Profile, armed: boolean): SketchPart[] {
  const known = sketches[armed ? 'armed' : 'usual'];
  if (!known.has(profile)) known.set(profile, sketch(profile, armed));
  return known.get(profile)!;
}

export interface FigurePlace {
  at: Point;
  facing?: number;
  /** Its side's colour. */
  colour: string;
  /** Shows the profile's own weapons. */
  armed?: boolean;
}

/** A figure from above: its base, the true outlines of its parts, and its picture. */
export function drawFigure(
  profile: Profile,
  { at, facing = 0, colour, armed = false }: FigurePlace,
  palette: Palette,
): Shape[] {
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
        ? { fill: armed && isMounted(profile) ? tones.wood : tones.light, stroke: ink }
        : { fill: colour, fillOpacity: 0.2, stroke: rim, width: 0.6, opacity: 0.6 },
    ),
  );
  const picture = sketchOf(profile, armed).map(({ tone, runs, open, detail }) => {
    const minScale = (detail ? DETAIL_PIXELS : PICTURE_PIXELS) / radius;
    return open
      ? lines(runs, { stroke: tones[tone], width: 0.8, minScale })
      : polygons(runs, { fill: tones[tone], stroke: ink, width: detail ? 0.9 : 1.4, strokeUnder: true, minScale });
  });
  const place = { at, facing };
  const placed = (shape: PolygonShape | LinesShape): Shape => ({ ...shape, place });
  // From near, an armed man stands on a paler middle, against which he and his weapon show.
  const pale = { fill: mix(colour, '#ffffff', 0.55), minScale: DETAIL_PIXELS / radius };
  const middle = armed && looksLikeMan(profile) && !palette.paper ? [circle(at, 0.8 * radius, pale)] : [];
  const under =
    armed && isMounted(profile) ? [base, ...outlines.map(placed)] : [...outlines.map(placed), base, ...middle];
  return [...under, ...picture.map(placed)];
}
