import { checkText } from '../locale/checks';
import { say } from '../locale/phrase';
import type { Work } from '../paths/overlays/raster';
import type { Finding } from './findings';
import { canGetAloft } from '../rules/fantasy/launch/escape';
import { takeoff } from '../rules/fantasy/takeoff/takeoff';
import type { World } from '../table/world';
import { checkObjectives } from './objectives';
import { ProvingGround } from './proving';
import { warning, type Checking } from './report';
import { checkUnderFire } from './underFire';

function* checkTrapped(world: World, ground: ProvingGround): Checking {
  for (const { id, unit, profile, flight } of world.figures.values()) {
    if (profile.kind !== 'dragon' || flight !== 'ground') continue;
    const alone = ground.with(unit);
    const isFree = takeoff(alone, { unit: id }).legal || canGetAloft(alone, alone.figure(id));
    yield isFree ? undefined : warning('scenario.trapped', [id], say(checkText.trapped, { name: world.nameOf(id) }));
  }
}

/** The scenario checks that need routes or sight. It pauses after each search, and returns what it found. */
export function* slowChecks(world: World): Work<Finding[]> {
  const ground = new ProvingGround(world.scenario);
  const findings: Finding[] = [];
  for (const check of [checkTrapped(world, ground), checkObjectives(world, ground), checkUnderFire(world)]) {
    for (const finding of check) {
      if (finding) findings.push(finding);
      yield;
    }
  }
  return findings;
}
