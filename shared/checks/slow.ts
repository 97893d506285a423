import { checkText } from '../locale/checks';
import { say } from '../locale/phrase';
import type { Work } from '../paths/overlays/raster';
import { withoutCrowd } from '../paths/timetable';
import type { Finding } from './findings';
import { canGetAloft } from '../rules/fantasy/launch/escape';
import { ruleOnTakeoff } from '../rules/fantasy/takeoff/takeoff';
import type { World } from '../table/world';
import { checkReach } from './reach';
import { warning, type Checking } from './report';
import { checkSetUp } from './setUp';
import { checkUnderFire } from './underFire';

function* checkTrapped(world: World, cleared: World): Checking {
  for (const [id, dragon] of world.figures) {
    if (dragon.traits.flies !== 'levels' || dragon.flight !== 'ground') continue;
    const isFree = ruleOnTakeoff(cleared, dragon).legal || canGetAloft(cleared, dragon);
    yield isFree ? undefined : warning('scenario.trapped', [id], say(checkText.trapped, { name: world.nameOf(id) }));
  }
}

/** The scenario checks that need routes, sight or a game. It pauses after each search, and returns what it found. */
export function* slowChecks(world: World): Work<Finding[]> {
  const cleared = withoutCrowd(world);
  const findings: Finding[] = [];
  for (const check of [
    checkSetUp(world.scenario),
    checkTrapped(world, cleared),
    checkReach(world, cleared),
    checkUnderFire(world),
  ]) {
    for (const finding of check) {
      if (finding) findings.push(finding);
      yield;
    }
  }
  return findings;
}
