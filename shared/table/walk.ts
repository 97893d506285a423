import type { Leg, Passage } from '../geometry/passage';
import { NOISE, TOUCH } from '../geometry/vector';
import { AREAS, closedTo } from './areas';
import { EVERYTHING, SOLIDS, type Figure } from './figure';
import { sharesHeights } from './standing';
import { sameHeight, type World } from './world';
import { exceeds } from './rise';

/** Faces that a walker meets within this distance of each other are one face. */
const FLUSH = 2 * TOUCH;

export interface LevelChange {
  along: number;
  from: number;
  to: number;
  /** The solids climbed, or the one dropped from. */
  ids: string[];
}

export interface Stop extends LevelChange {
  rule: 'stand.table' | 'move.obstacle' | 'move.drop' | 'move.unit' | 'move.area';
}

export interface Walk {
  /** The level at the leg's end, or at the stop. */
  level: number;
  changes: LevelChange[];
  stop: Stop | null;
}

/** The overlap that counts: a base may touch anything. */
export const bodyRadius = ({ profile }: Figure): number => Math.max(NOISE, profile.baseRadius - TOUCH - NOISE);

/** How far along a leg the base stays wholly on the table. */
export function tableExit(world: World, { x, y, dx, dy }: Leg, radius: number): number {
  const { width, depth } = world.scenario.table;
  if (x < radius || y < radius || x > width - radius || y > depth - radius) return -NOISE;
  const across = dx === 0 ? Infinity : ((dx > 0 ? width - radius : radius) - x) / dx;
  return Math.min(across, dy === 0 ? Infinity : ((dy > 0 ? depth - radius : radius) - y) / dy);
}

/** How far the base keeps touching the surface at some height, from a place where it does. */
export function surfaceExit(passages: readonly Passage[], level: number, along: number): number {
  for (const { prism, enter, leave } of passages) {
    if (enter > along + FLUSH) break;
    if (leave > along && prism.layer === SOLIDS && sameHeight(prism.top, level)) along = leave;
  }
  return along;
}

/** The exceptions to `move.unit`. */
export function makesWay(mover: Figure, other: Figure): boolean {
  if (other.traits.makesWay) return other.unit.side === mover.unit.side;
  return mover.traits.stepsOver && other.traits.steppedOver && !exceeds(other.profile.height, mover.profile.height);
}

const isAhead = ({ enter, leave }: Passage, along: number): boolean => leave > along + (enter < along ? FLUSH : 0);

function firstInTheWay(
  world: World,
  mover: Figure,
  passages: Passage[],
  along: number,
  level: number,
): Passage | undefined {
  let area: Passage | undefined;
  for (const passage of passages) {
    const { prism } = passage;
    // A bridge that begins at the very bank is met before the water.
    if (area && passage.enter > area.enter + FLUSH) break;
    if (!sharesHeights(prism, level, level + mover.profile.height) || !isAhead(passage, along)) continue;
    if (prism.layer === SOLIDS) return passage;
    if (prism.layer & AREAS) area ??= passage;
    if (prism.radius === 0 || prism.id === mover.id) continue;
    // Two bodies that start out overlapping may part.
    const parting = along === 0 && passage.enter + passage.leave <= 0;
    if (!parting && !makesWay(mover, world.figure(prism.id))) return passage;
  }
  return area;
}

/** The lowest top at one point on which the body has room. */
function riseAt(passages: Passage[], along: number, from: number, height: number): LevelChange {
  const change: LevelChange = { along, from, to: from, ids: [] };
  for (let index = 0; index < passages.length && passages[index]!.enter <= along + FLUSH; index++) {
    const passage = passages[index]!;
    const { prism } = passage;
    if (prism.layer !== SOLIDS || !isAhead(passage, along) || !sharesHeights(prism, change.to, change.to + height))
      continue;
    change.to = prism.top;
    change.ids.push(prism.id);
    index = -1;
  }
  return change;
}

function dropAt(passages: Passage[], along: number, from: number): LevelChange {
  const change: LevelChange = { along, from, to: 0, ids: [] };
  for (const { prism, enter, leave } of passages) {
    if (enter > along) break;
    if (prism.layer !== SOLIDS) continue;
    if (leave === along && sameHeight(prism.top, from)) change.ids.push(prism.id);
    else if (leave > along + FLUSH && exceeds(from, prism.top)) change.to = Math.max(change.to, prism.top);
  }
  return change;
}

const stopped = (changes: LevelChange[], rule: Stop['rule'], { along, from, to, ids }: LevelChange): Walk => ({
  level: from,
  changes,
  stop: { along, from, to, ids, rule },
});

/** Takes a body along a straight leg, up and down whatever it meets, until the leg ends or a rule stops it. */
export function walkLeg(world: World, mover: Figure, leg: Leg, level: number, greatestRise: number): Walk {
  const radius = bodyRadius(mover);
  const passages = world.grid.passages(leg, radius, EVERYTHING | closedTo(mover));
  const edge = tableExit(world, leg, radius);
  const changes: LevelChange[] = [];
  for (let along = 0; ;) {
    const ahead = firstInTheWay(world, mover, passages, along, level);
    const meets = ahead ? Math.max(along, ahead.enter) : Infinity;
    const drops = sameHeight(level, 0) ? Infinity : surfaceExit(passages, level, along);
    along = Math.min(meets, drops, edge);
    if (along >= leg.length) return { level, changes, stop: null };

    if (along === edge)
      return stopped(changes, 'stand.table', { along: Math.max(0, along), from: level, to: level, ids: [] });
    const rises = ahead && meets <= drops;
    if (rises && ahead.prism.layer !== SOLIDS) {
      const rule = ahead.prism.layer & AREAS ? 'move.area' : 'move.unit';
      return stopped(changes, rule, { along, from: level, to: level, ids: [ahead.prism.id] });
    }
    const change = rises ? riseAt(passages, along, level, mover.profile.height) : dropAt(passages, along, level);
    if (exceeds(Math.abs(change.to - level), greatestRise))
      return stopped(changes, rises ? 'move.obstacle' : 'move.drop', change);
    changes.push(change);
    level = change.to;
  }
}

/** The stretches of a walk that lie at one level each. */
export function stretchesOf(
  { changes, stop, level }: Walk,
  leg: Leg,
): { enter: number; leave: number; level: number }[] {
  return [...changes, { along: stop?.along ?? leg.length, from: level }].map(({ along, from }, index) => ({
    enter: changes[index - 1]?.along ?? 0,
    leave: along,
    level: from,
  }));
}
