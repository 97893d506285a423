import { textBox } from '@shared/drawing/lettering';
import { spineOf } from '@shared/drawing/markings';
import { isShown } from '@shared/drawing/scene';
import { text } from '@shared/drawing/shapes';
import { LABEL_SIZE } from '@shared/drawing/table';
import { footprintOf } from '@shared/drawing/terrain';
import { boxContains, type Box } from '@shared/geometry/box';
import { containsPoint, distanceToSegment, edgesOf, nearestOnOutline, type Outline } from '@shared/geometry/polygon';
import { distance, rotate, subtract, type Point } from '@shared/geometry/vector';
import { buildOf, SOLIDS } from '@shared/table/figure';
import type { World } from '@shared/table/world';
import { pointsOf } from '@shared/scenario/edits/motion';
import { allItems, type Item } from '@shared/scenario/lists';
import type { Label, Marking, SolidTerrain, Terrain, Unit } from '@shared/scenario/types';
import type { Pointer, ToolContext } from './tool';

type HitContext = Pick<ToolContext, 'world' | 'floor'>;
type Aim = Pick<Pointer, 'at' | 'pixel'>;

/** A click this near a thing hits it. */
const SLACK_PIXELS = 4;
const LADDER_REACH = 1;
const ARROW_REACH = 0.9;
/** In cm. A gate's leaves are thin and lie under or beside its arch, so a click on the arch must find them. */
const GROUP_REACH = 6;
/** A marker's flag, in pixels: how far above its place its middle is, and how big it is. */
const FLAG_RISE = 10;
const FLAG_RADIUS = 9;

const inSight = ({ floor }: HitContext, item: Item): boolean =>
  isShown(item, { floor, omitHidden: true, reserves: true });
const offOutline = (outline: Outline, at: Point): number => distance(nearestOnOutline(outline, at), at);

/** The units at a place, reserves too: first those whose base it is on, then the nearest. */
export function unitsAt(world: World, { at, pixel }: Aim): Unit[] {
  const hits: { unit: Unit; gap: number }[] = [];
  for (const { unit, profile } of world.figures.values()) {
    const away = distance(unit.at, at);
    if (away > buildOf(profile).reach + SLACK_PIXELS * pixel) continue;
    const gap = away - profile.baseRadius;
    const own = rotate(subtract(at, unit.at), -(unit.facing ?? 0));
    const onPart = profile.parts?.some(({ outline }) => containsPoint(outline, own));
    if (onPart || gap <= SLACK_PIXELS * pixel) hits.push({ unit, gap: Math.max(0, gap) });
  }
  return hits
    .sort((a, b) => a.gap - b.gap || (b.unit.elevation ?? 0) - (a.unit.elevation ?? 0))
    .map(({ unit }) => unit);
}

/** The solids in sight that may be within a distance of a point. */
export function solidsNear({ world, floor }: HitContext, at: Point, radius: number): SolidTerrain[] {
  const ids = new Set(world.near(at, radius, SOLIDS).map(({ id }) => id));
  return [...ids].map((id) => world.solid(id)!.terrain).filter((piece) => isShown(piece, { floor, omitHidden: true }));
}

function terrainAt(context: HitContext, { at, pixel }: Aim): Terrain[] {
  const slack = SLACK_PIXELS * pixel;
  const ladders = [...context.world.ladders.values()].filter(
    ({ foot, head }) => distanceToSegment(foot, head, at) <= Math.max(LADDER_REACH, slack),
  );
  const solids = solidsNear(context, at, slack).flatMap((piece) => {
    const rings = footprintOf(piece);
    const inside = rings.some((ring) => containsPoint(ring, at));
    if (!inside && !rings.some((ring) => offOutline(ring, at) <= slack)) return [];
    // A wall may be thinner than a pointer can aim, so near it is as good as on it.
    return [{ piece, near: !inside && !(piece.kind === 'wall' && piece.thickness < slack) }];
  });
  solids.sort((a, b) => Number(a.near) - Number(b.near) || b.piece.top - a.piece.top);
  return [...ladders, ...solids.map(({ piece }) => piece)];
}

/** The pieces that a click may mean: ladders, then the rest from the lowest up. */
export function piecesAt(world: World, pointer: Aim): string[] {
  const hit = terrainAt({ world, floor: null }, pointer);
  const groups = new Set(hit.flatMap(({ group }) => group ?? []));
  const mates = world
    .near(pointer.at, GROUP_REACH, SOLIDS)
    .map(({ id }) => world.solids.get(id)!.terrain)
    .filter(({ group }) => group !== undefined && groups.has(group));
  return [...new Set([...hit, ...mates])]
    .sort((a, b) => Number(b.kind === 'ladder') - Number(a.kind === 'ladder') || a.top - b.top)
    .map(({ id }) => id);
}

/** The room that a label's letters take on the table. */
function labelBox({ at, text: words }: Label, pixel: number): Box {
  const { left, top, width, height } = textBox(text(at, words, { size: LABEL_SIZE }));
  const [minX, minY] = [at[0] + left * pixel, at[1] + top * pixel];
  return { minX, minY, maxX: minX + width * pixel, maxY: minY + height * pixel };
}

function isOnMarking(marking: Marking, { at, pixel }: Aim): boolean {
  const reach = Math.max(SLACK_PIXELS * pixel, marking.kind === 'arrow' ? ARROW_REACH : 0);
  return edgesOf(spineOf(marking))
    .slice(0, -1)
    .some((leg) => distanceToSegment(...leg, at) <= reach);
}

const isOnFlag = ([x, y]: Point, { at, pixel }: Aim): boolean =>
  distance([x, y - FLAG_RISE * pixel], at) <= FLAG_RADIUS * pixel;

export const isOnMarker = (place: Point, aim: Aim): boolean =>
  isOnFlag(place, aim) || distance(place, aim.at) <= FLAG_RADIUS * aim.pixel;

/** What is in sight at a place, from the top down. A zone is hit by its border. */
export function itemsAt(context: HitContext, aim: Aim): Item[] {
  const { areas, labels, markers, markings, zones } = context.world.scenario;
  // A marker's foot may be under its carrier, who must stay in reach.
  const onTop = markers.filter(({ at }) => isOnFlag(at, aim));
  return [
    ...onTop,
    ...labels.filter((label) => boxContains(labelBox(label, aim.pixel), aim.at)),
    ...unitsAt(context.world, aim),
    ...markers.filter((marker) => !onTop.includes(marker) && isOnMarker(marker.at, aim)),
    ...markings.filter((marking) => isOnMarking(marking, aim)).reverse(),
    ...terrainAt(context, aim),
    ...zones.filter(({ outline }) => offOutline(outline, aim.at) <= SLACK_PIXELS * aim.pixel),
    ...areas.filter(({ outline }) => containsPoint(outline, aim.at)).reverse(),
  ].filter((item) => inSight(context, item));
}

export const zonesAt = (context: HitContext, at: Point): Item[] =>
  context.world.scenario.zones.filter((zone) => inSight(context, zone) && containsPoint(zone.outline, at));

/** What is in sight, not locked, and wholly inside a box. */
export function itemsWithin(context: HitContext, box: Box): Item[] {
  return allItems(context.world.scenario).filter(
    (item) => !item.locked && pointsOf(item).every((point) => boxContains(box, point)) && inSight(context, item),
  );
}
