import { legBetween, pointOnLeg, type Leg } from '../../geometry/passage';
import type { Prism } from '../../geometry/prism';
import { clamp, flatten } from '../../geometry/vector';
import type { Wording } from '../../locale/phrase';
import { caveatText } from '../../locale/rules/caveats';
import { canEngage, engagedEnemies } from '../../table/engagement';
import { buildOf, FIGURES, OBSTACLES, SOLIDS, type Figure } from '../../table/figure';
import type { MoveRuling } from '../../table/movementTypes';
import { figureDistance, seeEachOther } from '../../table/sight/line';
import type { World } from '../../table/world';
import { exceeds } from '../../table/rise';
import { bodyRadius } from '../../table/walk';

/** Something that did not stop a move, but would have if it stood a little otherwise. */
interface Passed {
  id: string;
  caveat?: Wording;
  margin?: number;
}

/** What a body goes under on a level stretch, and in low flight over. The mover's `elevation` is his feet's height. */
function obstaclesPassed(world: World, mover: Figure, leg: Leg, layers: number, caveat: Wording): Passed[] {
  const isAbove = ({ bottom }: Prism): boolean => !exceeds(mover.elevation + mover.profile.height, bottom);
  return world.grid
    .passages(leg, bodyRadius(mover), layers)
    .filter(({ prism, enter, leave }) => enter < leg.length && leave > 0 && prism.id !== mover.id)
    .flatMap(({ prism }): Passed[] => {
      if (isAbove(prism)) return [{ id: prism.id, caveat }];
      return mover.flight === 'low' ? [{ id: prism.id }] : [];
    });
}

/** The enemies that a man came within a close call of engaging, or was near enough to and did not engage. */
function enemiesNear(world: World, man: Figure, leg: Leg): Passed[] {
  const { engageDistance, closeCall } = world.options;
  const passages = world.grid.passages(leg, buildOf(man.profile).reach + engageDistance + closeCall, FIGURES);
  return passages.flatMap(({ prism, enter, leave }): Passed[] => {
    const enemy = world.figure(prism.id);
    if (!canEngage(man, enemy)) return [];
    const there = { ...man, at: pointOnLeg(leg, clamp((enter + leave) / 2, 0, leg.length)) };
    const gap = figureDistance(world, there, enemy) - engageDistance;
    if (gap >= closeCall) return [];
    if (engagedEnemies(world, enemy).length > 0) return [{ id: enemy.id }];
    if (!seeEachOther(world, there, enemy)) return [{ id: enemy.id, caveat: caveatText.engage }];
    return [{ id: enemy.id, caveat: caveatText.engage, margin: Math.max(0, gap) }];
  });
}

function passedOn(world: World, mover: Figure, leg: Leg, { engages }: MoveRuling): Passed[] {
  if (mover.flight === 'low') return obstaclesPassed(world, mover, leg, OBSTACLES, caveatText.flyingUnder);
  if (mover.flight !== 'ground') return [];
  const enemies = mover.traits.engages ? enemiesNear(world, mover, leg) : [];
  return [
    ...obstaclesPassed(world, mover, leg, SOLIDS, caveatText.rise),
    ...enemies.filter(({ id }) => id !== engages),
  ];
}

/** Adds to a legal move what it went over, under and narrowly past, as the ruling depends on those too. */
export function withPassedBy(world: World, figure: Figure, verdict: MoveRuling): MoveRuling {
  const { track } = verdict;
  const passed = track.slice(1).flatMap((to, index) => {
    const { at, flight } = track[index]!;
    const leg = legBetween(flatten(at), flatten(to.at));
    // A ladder, or a push from a ledge, is no stretch of the way.
    if (leg.length === 0 || to.at[2] !== at[2] || to.flight !== flight || to.spent === 0) return [];
    return passedOn(world, { ...figure, at: flatten(at), elevation: at[2], flight }, leg, verdict);
  });
  return {
    ...verdict,
    dependsOn: [...new Set([...verdict.dependsOn, ...passed.map(({ id }) => id)])],
    caveats: [...new Set([...verdict.caveats, ...passed.flatMap(({ caveat }) => caveat ?? [])])],
    margin: passed.reduce((least, { margin = Infinity }) => Math.min(least, margin), verdict.margin ?? 0),
  };
}
