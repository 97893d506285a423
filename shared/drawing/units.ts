import { clockwise } from '../geometry/polygon';
import { add, scale, type Point } from '../geometry/vector';
import { drawingText } from '../locale/drawing';
import { formatNumber, translate } from '../locale/translate';
import type { Flight, Profile, Unit } from '../scenario/types';
import { drawFigure } from './figure';
import type { Look } from './look';
import { inkOn } from './palette';
import { circle, dot, fade, polygons, text, type PolygonShape, type Shape } from './shapes';
import { SHADOW_PER_CM } from './terrain';

const MARKERS: Record<Flight, number> = { ground: 0, low: 1, high: 2, flying: 1, hovering: 1 };
/** How high a flier looks, by its shadow. */
const SHADOW_HEIGHT_PER_MARKER = 14;
const FADED = 0.45;

/** A flier's silhouette, fallen away from it. */
function flightShadow({ at, facing = 0 }: Unit, figure: readonly Shape[], markers: number, { palette }: Look): Shape[] {
  if (!markers || !palette.shadowOpacity) return [];
  const shift = scale(SHADOW_PER_CM, markers * SHADOW_HEIGHT_PER_MARKER);
  const patches = figure.filter((shape): shape is PolygonShape => shape.kind === 'polygon' && !!shape.strokeUnder);
  const silhouette = polygons(
    patches.flatMap(({ rings }) => rings.map(clockwise)),
    { fill: '#10141c', fillOpacity: palette.shadowOpacity },
  );
  return [{ ...silhouette, place: { at: add(at, shift), facing } }];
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

/** Under the figure: the turn that a reserve arrives, or the height of its floor. */
function caption(unit: Unit, radius: number, colour: string, look: Look): Shape[] {
  const onFloor = (unit.elevation ?? 0) > 0 && !MARKERS[unit.flight ?? 'ground'];
  if (look.text === false || !(unit.arrives || onFloor)) return [];
  const words = unit.arrives
    ? translate(drawingText.arrives, look.language, { turn: unit.arrives })
    : `↑${formatNumber(unit.elevation!, look.language, 'cm')}`;
  const style = { size: 9, bold: true, fill: inkOn(colour), plate: colour, minScale: 11 / radius };
  return [text(add(unit.at, [0, radius]), words, { ...style, offset: [0, 7] })];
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
): { figure: Shape[]; badges: Shape[] } {
  const { baseRadius: radius } = profile;
  const body = drawFigure(profile, { at: unit.at, facing: unit.facing, colour }, look.palette);
  const shadow = flightShadow(unit, body, MARKERS[unit.flight ?? 'ground'], look);
  const figure = [...shadow, ...body, ...stanceRings(unit, radius, look)];
  const corner = add(unit.at, scale([0.7, -0.7], radius));
  const badges = [...flightMarkers(unit, corner, look), ...caption(unit, radius, colour, look)];
  if (!unit.arrives) return { figure: look.faded?.has(unit.id) ? fade(figure, FADED) : figure, badges };
  const ring = circle(unit.at, radius * 1.15, { stroke: look.palette.paper ? look.palette.ink : colour, dash: [3, 3] });
  return { figure: [...fade(figure, 0.3), ring], badges };
}
