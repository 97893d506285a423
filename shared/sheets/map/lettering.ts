import { labelPlace, onOwnTier, placeWithin } from '../../drawing/heights';
import { markingText } from '../../drawing/markings';
import { PAPER } from '../../drawing/palette';
import { pointAlong } from '../../drawing/patterns/edges';
import { boundsOf, footprintOf } from '../../drawing/terrain';
import { boxAround, boxCentre, boxContains, boxesMeet, boxOf, growBox, type Box } from '../../geometry/box';
import { BoxIndex } from '../../geometry/boxIndex';
import { containsPoint, pathLength, type Outline } from '../../geometry/polygon';
import { add, distance, lerp, rotate, TOUCH, type Point } from '../../geometry/vector';
import { buildOf } from '../../table/figure';
import { nameOf, optionsOf } from '../../scenario/accessors';
import type { Scenario, Terrain, Unit } from '../../scenario/types';
import { flaggedObjectives, zoneName, type SheetContext, type Figure } from '../contents/context';
import type { Glyph } from '../page/blocks';
import { placeLabels, type LabelWish, type PlacedLabel } from '../page/labels';
import { grow, type Rect } from '../page/paper';
import { measuredPoints, type Piece } from '../contents/pieces';
import { figureBadge, nameTag, pieceBadge } from '../contents/badges';
import { frameOf, onPaper, rectOnPaper, type View } from './plan';
import { depthOf, widthOf } from './squares';

/** A label in the table's terms: its anchors and its stand-off are in cm. */
export interface Caption extends LabelWish {
  /** The designer's own words, which are listed under the map if they find no room on it. */
  words?: string;
}

const MOST_ANCHORS = 12;
const TALLEST_LABEL = 14;

/** Points inside an outline, nearest first to a favourite one. */
export function pointsWithin(outline: Outline, favourite: Point, across = 5): Point[] {
  const { minX, minY, maxX, maxY } = boxOf(outline);
  const shares = Array.from({ length: across }, (_, index) => (index + 0.5) / across);
  const lattice = shares.flatMap((x) => shares.map((y): Point => [minX + (maxX - minX) * x, minY + (maxY - minY) * y]));
  const inside = lattice.filter((at) => containsPoint(outline, at));
  return inside.length ? inside.sort((a, b) => distance(a, favourite) - distance(b, favourite)) : [outline[0]!];
}

function pointsOn(terrain: Terrain): Point[] {
  const { at } = labelPlace(terrain);
  if (terrain.kind === 'ladder') return [terrain.foot, at];
  if (terrain.kind !== 'wall') return [at, ...pointsWithin(terrain.outline, at)];
  const legs = terrain.points.slice(1, MOST_ANCHORS).map((end, index) => [terrain.points[index]!, end] as const);
  return [at, ...[0.5, 0.25, 0.75].flatMap((share) => legs.map(([from, to]) => lerp(from, to, share)))];
}

/** A piece's main floor, and its highest point if that is higher; a ladder's two ends. */
function heightsOf({ cm }: SheetContext, { main, members }: Piece): string {
  if (main.kind === 'ladder') return main.bottom ? `${cm(main.bottom)}–${cm(main.top)}` : cm(main.top);
  const highest = members.reduce((most, { top }) => Math.max(most, top), 0);
  return highest > main.top + TOUCH ? `${cm(main.top)}/${cm(highest)}` : cm(main.top);
}

export function pieceCaptions(
  context: SheetContext,
  pieces: readonly Piece[],
  scale: number,
  labelOf = (piece: Piece): Glyph => pieceBadge(piece.number, heightsOf(context, piece)),
): Caption[] {
  const index = new BoxIndex(20, boundsOf, context.scenario.terrain);
  return pieces.map((piece) => {
    const { main, members, bounds } = piece;
    const glyph = labelOf(piece);
    const middle = boxCentre(bounds);
    const solid =
      main.kind !== 'ladder' && members.some((one) => footprintOf(one).some((ring) => containsPoint(ring, middle)));
    // A label would hide a small piece, so it stands beside it.
    const longest = Math.max(widthOf(bounds), depthOf(bounds));
    const small = longest * scale < glyph.width + 2;
    if (main.kind === 'ladder') return { glyph, anchors: pointsOn(main), standOff: 0.7 };
    if (small) return { glyph, anchors: [solid ? middle : labelPlace(main).at], standOff: solid ? longest / 3 : 0.3 };
    const others = index.meeting(bounds).filter((other) => !members.includes(other));
    return {
      glyph,
      anchors: onOwnTier(main, [...(solid ? [middle] : []), ...pointsOn(main)], others).slice(0, MOST_ANCHORS),
      standOff: 0,
      pointsBack: true,
    };
  });
}

/** A figure's number goes behind it, so that the numbers of a rank line up. */
export const behind = ({ facing = 0 }: Unit): number => Math.round(facing / 90) * 90 + 180;

export const figureCaptions = (figures: readonly Figure[]): Caption[] =>
  figures.map(({ unit, profile, badge }) => ({
    glyph: badge,
    anchors: [unit.at],
    standOff: profile.baseRadius,
    toward: behind(unit),
  }));

/** A figure's base and each of its parts. */
const boxesOf = ({ unit: { at, facing = 0 }, profile }: Figure): Box[] => [
  boxAround(at, profile.baseRadius * 0.95),
  ...(profile.parts ?? []).map(({ outline }) => boxOf(outline.map((corner) => add(at, rotate(corner, facing))))),
];

/** Where a zone's labels may go: on open ground first, where they cannot be taken for a piece's. */
function spotsIn({ terrain, figures }: SheetContext, outline: Outline, favourite: Point): Point[] {
  const box = boxOf(outline);
  const near = [...terrain.map(({ bounds }) => bounds), ...figures.flatMap(boxesOf)].filter((one) =>
    boxesMeet(one, box),
  );
  const isOpen = (at: Point): boolean =>
    !near.some((bounds) => boxesMeet(bounds, { ...boxAround(at, 1), minX: at[0] - 5, maxX: at[0] + 5 }));
  const spots = pointsWithin(outline, favourite, 9);
  return [...spots.filter(isOpen).slice(0, 3 * MOST_ANCHORS), ...spots.slice(0, MOST_ANCHORS)];
}

/** The names of markers and areas, and what the markings say. */
function featureCaptions(context: SheetContext, known: Scenario): Caption[] {
  const named = (
    words: string | undefined,
    place: () => Pick<Caption, 'anchors' | 'standOff' | 'toward'>,
    palette = context.palette,
  ): Caption[] =>
    words?.trim() ? [{ glyph: nameTag(words, undefined, palette), words, offWings: true, ...place() }] : [];
  const { stepLength } = optionsOf(known);
  return [
    ...known.markers.flatMap((marker) =>
      named(nameOf(marker), () => ({ anchors: [marker.at], standOff: 1, toward: 180 })),
    ),
    ...known.markings.flatMap((marking) => {
      const { points, kind } = marking;
      const anchors = (): Point[] => [0.5, 0.35, 0.65].map((share) => pointAlong(points, pathLength(points) * share));
      // Paper's plate breaks a dimension line, which would strike its words through.
      const palette = kind === 'dimension' ? PAPER : context.palette;
      return named(markingText(marking, stepLength, context), () => ({ anchors: anchors(), standOff: 0 }), palette);
    }),
    ...known.areas.flatMap(({ name, outline }) =>
      named(name, () => ({ anchors: spotsIn(context, outline, placeWithin(outline).at), standOff: 0 })),
    ),
  ];
}

/** The flags of objectives, the names of zones and other features, and the designer's labels. */
export function placeCaptions(context: SheetContext, known = context.scenario): Caption[] {
  const flags = known.sides
    .flatMap(({ id }) => flaggedObjectives(known, id, context.palette))
    .flatMap(({ objective: { at, zone: zoneId, targets = [] }, flag }): Caption[] => {
      const outline = known.zones.find(({ id }) => id === zoneId)?.outline;
      const atPoint = at ? [{ glyph: flag, anchors: [at], standOff: 1.5 }] : [];
      const inZone = outline
        ? [{ glyph: flag, anchors: spotsIn(context, outline, boxCentre(boxOf(outline))), standOff: 0 }]
        : [];
      const doomed = context.pieces.filter(({ members }) =>
        members.some(({ id, group = '' }) => targets.includes(id) || targets.includes(group)),
      );
      const onPieces = doomed.map(({ main }) => ({
        glyph: flag,
        anchors: pointsOn(main),
        standOff: 0,
        pointsBack: true,
      }));
      return [...atPoint, ...inZone, ...onPieces];
    });
  const zones = known.zones.flatMap((zone): Caption[] => {
    const { outline, side: owner } = zone;
    const { minX, minY, maxX } = boxOf(outline);
    const side = known.sides.find(({ id }) => id === owner);
    const words = zoneName(known, zone) || (side && nameOf(side));
    if (!words) return [];
    const glyph = nameTag(words, side && figureBadge(known, side.id, '', context.palette), context.palette);
    return [
      { glyph, anchors: spotsIn(context, outline, [(minX + maxX) / 2, minY]), standOff: 0, words, offWings: true },
    ];
  });
  const labels = known.labels
    .filter(({ text, hidden }) => text.trim() && !hidden)
    .map(({ text, at }): Caption => ({
      glyph: nameTag(text, undefined, context.palette),
      anchors: [at],
      standOff: 0,
      words: text,
      offWings: true,
    }));
  return [...labels, ...zones, ...flags, ...featureCaptions(context, known)];
}

/** The captions whose thing is in an area, with only their anchors there. */
export const captionsIn = (area: Box, captions: readonly Caption[]): Caption[] =>
  captions
    .filter(({ anchors }) => anchors.some((at) => boxContains(area, at)))
    .map((caption) => ({ ...caption, anchors: caption.anchors.filter((at) => boxContains(area, at)) }));

const isTiny = (box: Box, scale: number): boolean => Math.max(widthOf(box), depthOf(box)) * scale < 9;

/** Places captions in a view, off one another and `printed`, and where possible off figures, small pieces and measuring points. */
export function letter(
  context: SheetContext,
  view: View,
  captions: readonly Caption[],
  printed: readonly Rect[] = [],
): PlacedLabel<Caption>[] {
  const wishes = captionsIn(view.area, captions)
    .filter(({ glyph }) => glyph.height <= TALLEST_LABEL)
    .map((caption) => ({
      ...caption,
      anchors: caption.anchors.map((at) => onPaper(view, at)),
      standOff: caption.standOff * view.scale,
    }));
  const core = ({ unit, profile }: Figure): Box =>
    boxAround(unit.at, Math.max(profile.baseRadius * 0.95, buildOf(profile).reach * 0.4));
  const drawn = [
    ...context.figures.filter(({ bounds }) => boxesMeet(bounds, view.area)).map(core),
    ...context.scenario.markers.map(({ at }) => boxAround(add(at, [0, -2 / view.scale]), 2.2 / view.scale)),
    ...context.terrain.filter(({ item }) => item.kind === 'ladder').map(({ bounds }) => bounds),
    ...context.pieces
      .map(({ bounds }) => bounds)
      .filter((box) => isTiny(box, view.scale))
      .map((box) => growBox(box, -widthOf(box) / 5)),
    ...measuredPoints(context.placements).map((at) => boxAround(at, 0.7 / view.scale)),
  ];
  const built = [...context.pieces, ...context.figures].map(({ bounds }) => bounds);
  const inView = (boxes: Box[]): Rect[] =>
    boxes.filter((box) => boxesMeet(box, view.area)).map((box) => rectOnPaper(view, box));
  const wings = context.figures.flatMap(boxesOf);
  return placeLabels(wishes, grow(frameOf(view), -0.4), {
    printed,
    figures: inView(drawn),
    wings: inView(wings),
    pieces: inView(built),
  });
}
