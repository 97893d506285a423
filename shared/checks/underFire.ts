import { rosterOf } from '../box/roster';
import { distance } from '../geometry/vector';
import { checkText } from '../locale/checks';
import { say } from '../locale/phrase';
import { shot } from '../rules/combat/shot';
import { buildOf, type Figure } from '../rules/figure';
import { seeEachOther } from '../rules/sight/line';
import type { World } from '../rules/world';
import { unlessUnanswerable, warning, type Checking } from './report';

interface Threat {
  shooter: Figure;
  distance: number;
}

/** Never more than the distance between the figures. */
const leastGap = (a: Figure, b: Figure): number => distance(a.at, b.at) - buildOf(a.profile).reach - buildOf(b.profile).reach;

function threatTo(world: World, target: Figure, enemies: readonly Figure[]): Threat | undefined {
  const near = enemies
    .map((shooter) => ({ shooter, gap: leastGap(shooter, target) }))
    .filter(({ shooter, gap }) => shooter.profile.weapons!.some(({ range }) => range >= gap))
    .sort((a, b) => a.gap - b.gap);
  for (const { shooter, gap } of near) {
    if (world.options.requireSight && !seeEachOther(world, shooter, target)) continue;
    for (const weapon of shooter.profile.weapons!.filter(({ range }) => range >= gap)) {
      const ruling = unlessUnanswerable(() => shot(world, { unit: shooter.id, weapon: weapon.id, target: target.id }));
      if (ruling?.legal && ruling.chance > 0) return { shooter, distance: ruling.distance };
    }
  }
  return undefined;
}

/** Squads and units that an enemy can hurt from where it is set up. */
export function* checkUnderFire(world: World): Checking {
  const { scenario } = world;
  const present = [...world.figures.values()].filter(({ unit }) => unit.arrives === undefined);
  for (const side of scenario.sides) {
    const enemies = present.filter(({ unit, profile }) => unit.side !== side.id && profile.weapons?.length);
    // The side that moves first can still take cover.
    const movesFirst = scenario.firstSide === side.id && scenario.turnOrder !== 'simultaneous';
    for (const { name, units } of rosterOf(scenario, side.id)) {
      const exposed: string[] = [];
      let first: Threat | undefined;
      for (const { id } of units.filter(({ arrives }) => arrives === undefined)) {
        const threat = threatTo(world, world.figure(id), enemies);
        if (threat) exposed.push(id);
        first ??= threat;
        yield;
      }
      if (!first) continue;
      const says = say(checkText.underFire, { name, shooter: world.nameOf(first.shooter.id), distance: first.distance });
      yield { ...warning('scenario.fire', exposed, says), ...(movesFirst && { severity: 'note' }) };
    }
  }
}
