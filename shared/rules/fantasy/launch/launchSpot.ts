import { legBetween } from '../../../geometry/passage';
import type { Segment } from '../../../geometry/polygon';
import { lift, NOISE } from '../../../geometry/vector';
import { say } from '../../../locale/phrase';
import { caveatText } from '../../../locale/rules/caveats';
import { takeoffText } from '../../../locale/rules/takeoff';
import type { Figure } from '../../../table/figure';
import { fittingFacing } from '../../../table/fitting';
import { leastDie } from '../steps';
import { walkLeg, type LevelChange } from '../../../table/walk';
import type { LaunchSpotRuling } from '../../../table/movementTypes';
import { ruling, type Mark } from '../../../table/ruling';
import { walkingGait } from '../../../search/gait';
import { shortestPath, straightTo } from '../../../search/goals';
import { placesOf, type Goal, type Trail } from '../../../search/search';
import { spotBorder } from '../../../table/spots';
import { sameHeight, type World } from '../../../table/world';
import { launchBerth, passesChecks, sweepApproaches } from '../takeoff/sweep';
import { groundedDragon, ruleOnTakeoff } from '../takeoff/takeoff';

/** A suggested spot passes by this much, in cm, so that a figure put there by hand passes too. */
export const LAUNCH_SPARE = 0.05;

export function launchGoal(world: World, dragon: Figure): Goal {
  const berth = launchBerth(dragon.profile, LAUNCH_SPARE);
  const borders = new Map<string, Segment[]>();
  const levels = new Map<Segment, number>();
  return {
    targets: (tile, reachable) =>
      tile.levels.filter(reachable).flatMap((level) => {
        const key = `${tile.index} ${level}`;
        if (!borders.has(key)) {
          borders.set(key, spotBorder(world, dragon, level, tile.box, berth));
          for (const segment of borders.get(key)!) levels.set(segment, level);
        }
        return borders.get(key)!;
      }),
    accepts: (at, level, target) =>
      sameHeight(level, levels.get(target)!) && fittingFacing(world, dragon, at, level) !== null,
    estimate: () => 0,
  };
}

/** The shortest walk to a spot that passes both take-off checks. */
export function walkToLaunch(world: World, dragon: Figure, limit = Infinity): Trail | null {
  const start = { at: dragon.at, level: dragon.elevation };
  const gait = walkingGait(world, dragon);
  const alreadyThere = (): boolean =>
    passesChecks(world, dragon, start.at, start.level) &&
    (sweepApproaches(world, dragon)[0]?.clearance ?? Infinity) >= LAUNCH_SPARE - NOISE &&
    fittingFacing(world, dragon, start.at, start.level) !== null;
  return (
    straightTo(gait, start, start.at, alreadyThere) ??
    shortestPath(world, gait, start, launchGoal(world, dragon), limit)
  );
}

/** The rises and drops along a walk that the search has found legal. */
const levelChangesOn = (world: World, dragon: Figure, walk: Trail): LevelChange[] =>
  placesOf(walk).flatMap(({ at, parent }) =>
    parent ? walkLeg(world, dragon, legBetween(parent.at, at), parent.level, Infinity).changes : [],
  );

/** Where is the nearest spot that this dragon could take off from? */
export function launchSpot(world: World, { unit }: { unit: string }): LaunchSpotRuling {
  const dragon = groundedDragon(world, unit);
  const walk = walkToLaunch(world, dragon);
  const inTheWay = sweepApproaches(world, dragon).map(({ prism }) => prism.id);
  if (!walk) {
    const wording = ruleOnTakeoff(world, dragon).waived ? takeoffText.onlyByLedge : takeoffText.noSpot;
    return {
      ...ruling(false, 'takeoff.sweep', say(wording), {
        dependsOn: [unit, ...inTheWay],
        caveats: [caveatText.rise],
      }),
      at: null,
      elevation: null,
      distance: null,
      die: null,
    };
  }
  const { at, level, distance } = walk;
  const die = leastDie(dragon.profile, distance, world.options.stepLength);
  const wording = distance === 0 ? takeoffText.spotHere : die === null ? takeoffText.spotFar : takeoffText.spot;
  const marks: Mark[] = [
    { kind: 'path', points: placesOf(walk).map((place) => lift(place.at, place.level)), legal: true },
    { kind: 'base', at, radius: dragon.profile.baseRadius, legal: true },
  ];
  const changes = levelChangesOn(world, dragon, walk);
  const [nearest] = sweepApproaches(world, { ...dragon, at, elevation: level });
  const details = {
    dependsOn: [unit, ...inTheWay, ...changes.flatMap(({ ids }) => ids), ...(nearest ? [nearest.prism.id] : [])],
    caveats: changes.some(({ from, to }) => to > from) ? [caveatText.rise] : [],
  };
  const says = say(wording, { walk: distance, die: die ?? 0 });
  return { ...ruling(true, 'takeoff.sweep', says, { ...details, marks }), at, elevation: level, distance, die };
}
