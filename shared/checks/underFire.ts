import { distance } from '../geometry/vector';
import { checkText } from '../locale/checks';
import { say } from '../locale/phrase';
import { attacksOf, judgeAttack } from '../rules/attack';
import type { AttackChoice } from '../rules/common/combat';
import { areEnemies, buildOf, type Figure } from '../table/figure';
import { figureDistance, seeEachOther } from '../table/sight/line';
import type { World } from '../table/world';
import { nameOf } from '../scenario/accessors';
import { isReserve } from '../scenario/mission';
import { unlessUnanswerable, warning, type Checking } from './report';

interface Threat {
  shooter: Figure;
  target: Figure;
  distance: number;
}

/** Never more than the distance between the figures. */
const leastGap = (a: Figure, b: Figure): number =>
  distance(a.at, b.at) - buildOf(a.profile).reach - buildOf(b.profile).reach;

function threatTo(
  world: World,
  target: Figure,
  enemies: readonly { shooter: Figure; shots: AttackChoice[] }[],
): Threat | undefined {
  const near = enemies
    .filter(({ shooter }) => areEnemies(shooter, target))
    .map(({ shooter, shots }) => ({ shooter, shots, gap: leastGap(shooter, target) }))
    .filter(({ shots, gap }) => shots.some(({ range }) => range >= gap))
    .sort((a, b) => a.gap - b.gap);
  for (const { shooter, shots, gap } of near) {
    if (shots.every(({ needsSight }) => needsSight) && !seeEachOther(world, shooter, target)) continue;
    for (const { weapon } of shots.filter(({ range }) => range >= gap)) {
      const question = { attack: 'shot', unit: shooter.id, weapon, target: target.id } as const;
      const ruling = unlessUnanswerable(() => judgeAttack(world, question).ruling);
      if (ruling?.legal && ruling.chance > 0)
        return { shooter, target, distance: figureDistance(world, shooter, target) };
    }
  }
  return undefined;
}

/** Each side's units that an enemy can hurt from where it is set up. */
export function* checkUnderFire(world: World): Checking {
  const { scenario } = world;
  const present = [...world.figures.values()].filter(({ unit }) => !isReserve(unit));
  const enemies = present.map((shooter) => ({
    shooter,
    shots: attacksOf(shooter.profile, world.options).filter(({ attack }) => attack === 'shot'),
  }));
  for (const side of scenario.sides) {
    // The side that moves first can still take cover.
    const movesFirst = scenario.firstSide === side.id && scenario.turnOrder !== 'simultaneous';
    const threats: Threat[] = [];
    for (const target of present.filter(({ unit }) => unit.side === side.id)) {
      const threat = threatTo(world, target, enemies);
      if (threat) threats.push(threat);
      yield;
    }
    const [worst] = threats.sort((a, b) => a.distance - b.distance);
    if (!worst) continue;
    const names = {
      side: nameOf(side),
      shooter: world.nameOf(worst.shooter.id),
      target: world.nameOf(worst.target.id),
    };
    const says = say(checkText.underFire, { ...names, n: threats.length, distance: worst.distance });
    const exposed = threats.map(({ target }) => target.id);
    yield { ...warning('scenario.fire', exposed, says), ...(movesFirst && { severity: 'note' }) };
  }
}
