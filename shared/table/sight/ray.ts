import { firstHit } from '../../geometry/ray';
import type { Point3 } from '../../geometry/vector';
import { sightText } from '../../locale/combat';
import { say } from '../../locale/phrase';
import { OBSTACLES } from '../figure';
import { ruling, type Mark, type Ruling } from '../ruling';
import type { World } from '../world';

export interface RayRuling extends Ruling {
  /** The first one met. */
  blockers: string[];
}

export function ray(world: World, { from, to }: { from: Point3; to: Point3 }): RayRuling {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1], to[2] - from[2]);
  const hit = firstHit(world.grid, from, to, OBSTACLES);
  const line: Mark = { kind: 'line', from, to, legal: !hit };
  if (!hit)
    return { ...ruling(true, 'sight.ray', say(sightText.rayClear, { length }), { marks: [line] }), blockers: [] };
  const { id } = hit.prism;
  const says = say(sightText.rayBlocked, { blocker: world.nameOf(id), after: length * hit.share, height: hit.at[2] });
  const marks: Mark[] = [line, { kind: 'blocker', id }, { kind: 'contact', at: hit.at }];
  return { ...ruling(false, 'sight.ray', says, { dependsOn: [id], marks }), blockers: [id] };
}
