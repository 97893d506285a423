import type { Prism } from './prism';
import { lerp, norm, type Point } from './vector';

/** A straight run on the map: its start, its unit direction and its length. */
export interface Leg {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly length: number;
}

/** A stretch of a leg's line, in cm from the leg's start. It may reach past either end. */
export interface Span {
  enter: number;
  leave: number;
}

export interface Passage extends Span {
  readonly prism: Prism;
}

export function legBetween(from: Point, to: Point): Leg {
  const length = norm(to[0] - from[0], to[1] - from[1]);
  return length > 0
    ? { x: from[0], y: from[1], dx: (to[0] - from[0]) / length, dy: (to[1] - from[1]) / length, length }
    : { x: from[0], y: from[1], dx: 1, dy: 0, length };
}

export const pointOnLeg = (leg: Leg, along: number): Point => [leg.x + leg.dx * along, leg.y + leg.dy * along];

/** The stretch over which a disc that travels along a leg overlaps a prism on the map, exactly. */
export function passageOf(prism: Prism, leg: Leg, discRadius: number): Passage | null {
  const { xy, planes } = prism;
  const { x, y, dx, dy } = leg;
  const radius = discRadius + prism.radius;
  let enter = Infinity;
  let leave = -Infinity;
  // The swollen prism is bounded by a circle at each corner and a shifted copy of each edge.
  let along = (xy[0]! - x) * dx + (xy[1]! - y) * dy;
  let across = (xy[1]! - y) * dx - (xy[0]! - x) * dy;
  for (let i = 0, p = 0; i < xy.length; i += 2, p += 3) {
    if (across < radius && across > -radius) {
      const half = Math.sqrt(radius * radius - across * across);
      if (along - half < enter) enter = along - half;
      if (along + half > leave) leave = along + half;
    }
    if (xy.length === 2) break;
    const j = i + 2 === xy.length ? 0 : i + 2;
    const nextAlong = (xy[j]! - x) * dx + (xy[j + 1]! - y) * dy;
    const nextAcross = (xy[j + 1]! - y) * dx - (xy[j]! - x) * dy;
    const shift = radius * (planes[p + 1]! * dx - planes[p]! * dy);
    if (across + shift > 0 !== nextAcross + shift > 0) {
      const share = (across + shift) / (across - nextAcross);
      const at = along + (nextAlong - along) * share + radius * (planes[p]! * dx + planes[p + 1]! * dy);
      if (at < enter) enter = at;
      if (at > leave) leave = at;
    }
    along = nextAlong;
    across = nextAcross;
  }
  return enter < leave && leave > 0 && enter <= leg.length ? { prism, enter, leave } : null;
}

/** What is left of a segment once some spans of it are taken out. */
export function uncovered(from: Point, to: Point, spans: Span[]): [Point, Point][] {
  const length = norm(to[0] - from[0], to[1] - from[1]);
  const pieces: [Point, Point][] = [];
  let start = 0;
  for (const { enter, leave } of spans.sort((a, b) => a.enter - b.enter)) {
    if (enter > start && start < length) {
      pieces.push([lerp(from, to, start / length), lerp(from, to, Math.min(1, enter / length))]);
    }
    start = Math.max(start, leave);
  }
  if (start < length) pieces.push([lerp(from, to, start / length), to]);
  return pieces;
}
