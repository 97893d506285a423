import { boxCentre, boxContains, boxOf, growBox, type Box } from '../../geometry/box';
import { containsPoint, distanceToSegment, edgesOf, type Segment } from '../../geometry/polygon';
import { lerp, TOUCH, type Point } from '../../geometry/vector';
import type { Ladder, Scenario, SolidTerrain, Terrain } from '../types';
import { itemsOf, type Ids } from './items';
import { pointsOf } from './motion';

/** How far a ladder's end may be from the floor that it serves, in cm. */
const LADDER_GAP = 1;
/** How far a balcony may be from the face that it hangs on. */
const HANGING_GAP = 0.1;

const halfWidthOf = (solid: SolidTerrain): number => (solid.kind === 'wall' ? solid.thickness / 2 : 0);
const isLevel = (a: number, b: number): boolean => Math.abs(a - b) <= TOUCH;

const segmentsOf = (solid: SolidTerrain): Segment[] =>
  solid.kind === 'wall' ? edgesOf(solid.points).slice(0, -1) : edgesOf(solid.outline);

const boxes = new WeakMap<SolidTerrain, Box>();

function covers(solid: SolidTerrain, at: Point, slack: number): boolean {
  if (!boxes.has(solid)) boxes.set(solid, growBox(boxOf(pointsOf(solid)), halfWidthOf(solid)));
  if (!boxContains(boxes.get(solid)!, at, slack)) return false;
  if (solid.kind !== 'wall' && containsPoint(solid.outline, at)) return true;
  return segmentsOf(solid).some(([from, to]) => distanceToSegment(from, to, at) <= halfWidthOf(solid) + slack);
}

const probesOf = (solid: SolidTerrain): Point[] => [
  ...pointsOf(solid),
  ...segmentsOf(solid).map(([from, to]) => lerp(from, to, 0.5)),
];

const isOnTop = (bases: readonly SolidTerrain[], at: Point, height: number, slack = TOUCH): boolean =>
  bases.some((base) => isLevel(base.top, height) && covers(base, at, slack));

/** Whether most of a solid, or its middle, stands on some of `bases`. A bridge needs both its towers. */
export function restsOn(solid: SolidTerrain, bases: readonly SolidTerrain[]): boolean {
  const { bottom = 0 } = solid;
  const level = bases.filter((base) => base !== solid && isLevel(base.top, bottom));
  if (level.length === 0) return false;
  const probes = probesOf(solid);
  const held = probes.filter((probe) => isOnTop(level, probe, bottom, halfWidthOf(solid) + TOUCH));
  const middle = boxCentre(boxOf(probes));
  return held.length > probes.length / 2 || (covers(solid, middle, 0) && isOnTop(level, middle, bottom));
}

function hangsOn(balcony: SolidTerrain, hosts: readonly SolidTerrain[]): boolean {
  const probes = probesOf(balcony);
  const spans = (host: SolidTerrain): boolean =>
    host.kind !== 'balcony' && (host.bottom ?? 0) < balcony.top - TOUCH && host.top >= (balcony.bottom ?? 0) - TOUCH;
  return hosts.some((host) => spans(host) && probes.some((probe) => covers(host, probe, HANGING_GAP)));
}

export const ladderEndsOn = (ladder: Ladder, bases: readonly SolidTerrain[]): { foot: boolean; head: boolean } => ({
  foot: isOnTop(bases, ladder.foot, ladder.bottom ?? 0, LADDER_GAP),
  head: isOnTop(bases, ladder.head, ladder.top, LADDER_GAP),
});

export const solidsAmong = (terrain: readonly Terrain[]): SolidTerrain[] =>
  terrain.filter((piece) => piece.kind !== 'ladder');

/** Adds to `bases` whatever `joins` them, and what joins those in turn. */
export function pileOn(
  scenario: Scenario,
  bases: readonly SolidTerrain[],
  joins: (solid: SolidTerrain, pile: readonly SolidTerrain[], others: readonly SolidTerrain[]) => boolean,
): SolidTerrain[] {
  const pile = new Set(bases);
  for (let before = 0; before < pile.size;) {
    before = pile.size;
    const [held, others] = [[...pile], solidsAmong(scenario.terrain).filter((solid) => !pile.has(solid))];
    for (const solid of others) if (solid.bottom && !solid.locked && joins(solid, held, others)) pile.add(solid);
  }
  return [...pile];
}

export const unitsOn = (scenario: Scenario, bases: readonly SolidTerrain[]): Scenario['units'] =>
  scenario.units.filter(
    ({ at, elevation = 0, flight = 'ground', locked }) =>
      !locked && elevation > 0 && flight === 'ground' && isOnTop(bases, at, elevation),
  );

/**
 * The items, with what goes along when they move: pieces and units that stand on them, balconies that hang on them
 * alone, and ladders that reach no other piece. Ask once, when a drag begins.
 */
export function withCarried(scenario: Scenario, ids: Ids): string[] {
  const moving = new Set(itemsOf(scenario, ids).filter((item) => !item.locked));
  const bases = solidsAmong(scenario.terrain).filter((solid) => moving.has(solid));
  if (bases.length === 0) return [...ids];
  const pile = pileOn(
    scenario,
    bases,
    (solid, held, others) =>
      restsOn(solid, held) || (solid.kind === 'balcony' && hangsOn(solid, held) && !hangsOn(solid, others)),
  );
  const inPile = new Set(pile);
  const staying = solidsAmong(scenario.terrain).filter((solid) => !inPile.has(solid));
  const reaches = (ladder: Ladder, solids: SolidTerrain[]): boolean =>
    Object.values(ladderEndsOn(ladder, solids)).includes(true);
  const ladders = scenario.terrain.filter(
    (piece) => piece.kind === 'ladder' && !piece.locked && reaches(piece, pile) && !reaches(piece, staying),
  );
  return [...new Set([...ids, ...[...pile, ...ladders, ...unitsOn(scenario, pile)].map(({ id }) => id)])];
}
