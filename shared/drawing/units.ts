import { clockwise } from '../geometry/polygon';
import { add, scale, type Point } from '../geometry/vector';
import { drawingText } from '../locale/drawing';
import { formatNumber, translate } from '../locale/translate';
import { isReserve } from '../scenario/mission';
import type { Flight, Profile, Unit } from '../scenario/types';
import { drawFigure } from './figure';
import { hasTags, isPainted, type Look } from './look';
import { circle, dot, fade, polygons, text, type PolygonShape, type Shape } from './shapes';
import { tag } from './tags';
import { SHADOW_PER_CM } from './terrain';

const MARKERS: Record<Flight, number> = { ground: 0, low: 1, high: 2, flying: 1, hovering: 1 };
/** How high a flier looks, by its shadow. */
const SHADOW_HEIGHT_PER_MARKER = 14;
const FADED = 0.45;

/** A flier's silhouette, fallen away from it. */
function flightShadow({ at, facing = 0 }: Unit, figure: readonly Shape[], markers: number, { palette }: Look): Shape[] {
  if (!palette.shadowOpacity) return [];
  const shift = scale(SHADOW_PER_CM, markers * SHADOW_HEIGHT_PER_MARKER);
  const patches = figure.filter((shape): shape is PolygonShape => shape.kind === 'polygon' && !!shape.strokeUnder);
  const silhouette = polygons(
    patches.flatMap(({ rings }) => rings.map(clockwise)),
    { fill: '#10141c', fillOpacity: palette.shadowOpacity },
  );
  return [{ ...silhouette, place: { at: add(at, shift), facing } }];
}

/** Lifts a standing figure off a patterned ground. */
function footShadow({ at }: Unit, { baseRadius, height }: Profile, look: Look): Shape[] {
  const paint = { fill: '#10141c', fillOpacity: look.palette.shadowOpacity * 0.8, minScale: 4 / baseRadius };
  return isPainted(look) ? [circle(add(at, scale(SHADOW_PER_CM, Math.min(height, 5))), baseRadius, paint)] : [];
}

function flightMarkers(unit: Unit, corner: Point, { palette }: Look): Shape[] {
  const { flight = 'ground' } = unit;
  return Array.from({ length: MARKERS[flight] }, (_, index) => [
    dot(corner, 6, { offset: [4 + 13 * index, -4], fill: palette.ink, stroke: palette.halo }),
    dot(corner, 3.4, {
      offset: [4 + 13 * index, flight === 'hovering' ? -4 : -4.5],
      form: flight === 'hovering' ? 'diamond' : 'triangle',
      fill: palette.halo,
    }),
  ]).flat();
}

/** That a figure is a reserve, or the height of a figure's floor. */
export function stateWords(unit: Unit, look: Look): string {
  if (unit.arrives) return translate(drawingText.arrives, look.language, { turn: unit.arrives });
  if (unit.reserve) return translate(drawingText.reserve, look.language);
  return unit.elevation && !MARKERS[unit.flight ?? 'ground']
    ? `↑${formatNumber(unit.elevation, look.language, 'cm')}`
    : '';
}

/** What is written under a figure, and the letter on its shoulder. On a ground, a squad has one tag for all its men. */
function tags(unit: Unit, radius: number, colour: string, look: Look, letter?: string): Shape[] {
  if (look.text === false) return [];
  const name = hasTags(look) && unit.name?.trim();
  const inSquad = hasTags(look) && !!unit.squad;
  const words = [name || '', inSquad ? '' : stateWords(unit, look)];
  const { halo, ink } = look.palette;
  const badge = { size: 8, bold: true, fill: ink, plate: halo, minScale: 15 / radius };
  return [
    ...tag(add(unit.at, [0, radius]), words, colour, (inSquad ? 22 : name ? 7 : 11) / radius, look),
    ...(letter && (inSquad || !name) ? [text(add(unit.at, scale([-0.8, -0.8], radius)), letter, badge)] : []),
  ];
}

/** One ring for a man who crouches, two for one who lies. */
function stanceRings({ at, stance = 'standing' }: Unit, radius: number, { palette }: Look): Shape[] {
  const rings = { standing: [], crouched: [1.25], prone: [1.25, 1.5] }[stance];
  return rings.map((share) => circle(at, radius * share, { stroke: palette.ink, dash: [2, 2] }));
}

/** A unit's figure, and the badges that go over all figures. */
export function unitShapes(
  unit: Unit,
  profile: Profile,
  colour: string,
  look: Look,
  letter?: string,
): { figure: Shape[]; badges: Shape[] } {
  const { baseRadius: radius } = profile;
  const body = drawFigure(profile, { at: unit.at, facing: unit.facing, colour, armed: !!look.ground }, look.palette);
  const markers = MARKERS[unit.flight ?? 'ground'];
  const shadow = markers ? flightShadow(unit, body, markers, look) : footShadow(unit, profile, look);
  const figure = [...shadow, ...body, ...stanceRings(unit, radius, look)];
  const corner = add(unit.at, scale([0.7, -0.7], radius));
  const badges = [...flightMarkers(unit, corner, look), ...tags(unit, radius, colour, look, letter)];
  if (!isReserve(unit)) return { figure: look.faded?.has(unit.id) ? fade(figure, FADED) : figure, badges };
  const ring = circle(unit.at, radius * 1.15, { stroke: look.palette.paper ? look.palette.ink : colour, dash: [3, 3] });
  return { figure: [...fade(figure, isPainted(look) ? 0.55 : 0.3), ring], badges };
}
