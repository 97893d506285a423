import { unlessUnanswerable } from '../../checks/report';
import { circleOutline } from '../../geometry/polygon';
import { bearing, distance, lerp } from '../../geometry/vector';
import type { Work } from '../../paths/overlays/raster';
import { arrivalOf } from '../../paths/timetable';
import { attacksOf, judgeAttack } from '../../rules/attack';
import type { AttackChoice } from '../../rules/common/combat';
import type { Place } from '../../search/search';
import type { Figure } from '../../table/figure';
import { fittingFacing } from '../../table/fitting';
import type { World } from '../../table/world';

// "On which turn can it first attack?", against an enemy who stays where he is set up.

const NEAREST_VICTIMS = 3;
/** Places to attack from are tried on rings round the victim, at these shares of the range. */
const RINGS = [0.95, 0.7, 0.4];
const SPOTS_A_RING = 16;
const MOST_RULINGS = 24;
const MOST_ROUTES = 2;

export interface Hunt {
  /** The table as it is set up, and the same with only what cannot move. */
  world: World;
  cleared: World;
  victims: readonly Figure[];
  attacks: readonly AttackChoice['attack'][];
  die: number;
}

function hurts(world: World, unit: string, { attack, weapon }: AttackChoice, target: string, moved = 0): boolean {
  const ruling = unlessUnanswerable(() => judgeAttack(world, { attack, weapon, unit, target, moved }).ruling);
  return !!ruling?.legal && ruling.chance > 0;
}

const nearestTo = ({ at }: Figure, others: readonly Figure[]): Figure[] =>
  others.toSorted((a, b) => distance(a.at, at) - distance(b.at, at)).slice(0, NEAREST_VICTIMS);

type Stand = Place & { choice: AttackChoice; victim: Figure };

/** Where a figure might stand to attack, the nearest to it first. */
function standsFor({ cleared, victims }: Hunt, figure: Figure, choices: AttackChoice[]): Stand[] {
  const stands = nearestTo(figure, victims).flatMap((victim) =>
    choices.flatMap((choice) =>
      RINGS.flatMap((share) => {
        const radius = share * choice.range + figure.profile.baseRadius + victim.profile.baseRadius;
        const onTheWay = lerp(victim.at, figure.at, radius / Math.max(radius, distance(victim.at, figure.at)));
        return [onTheWay, ...circleOutline(victim.at, radius, SPOTS_A_RING)]
          .flatMap((at) => cleared.floorsAt(at).map((level) => ({ at, level, choice, victim })))
          .filter(({ at, level }) => fittingFacing(cleared, figure, at, level) !== null);
      }),
    ),
  );
  const effort = ({ at, level }: Stand): number => distance(at, figure.at) + Math.abs(level - figure.elevation);
  return stands.sort((a, b) => effort(a) - effort(b));
}

/** The first turn on which one figure can attack, if that is before `best`. */
function* firstBlowOf(hunt: Hunt, figure: Figure, best: number): Work<number> {
  const { world, cleared, victims, attacks, die } = hunt;
  const { id, unit } = figure;
  const choices = attacksOf(figure.profile, world.options).filter(({ attack }) => attacks.includes(attack));
  const enters = unit.arrives ?? 1;
  if (enters >= best) return best;
  for (const choice of choices)
    if (nearestTo(figure, victims).some((victim) => hurts(world, id, choice, victim.id))) return enters;
  if (!figure.traits.moves) return best;

  let routes = 0;
  for (const { at, level, choice, victim } of standsFor(hunt, figure, choices).slice(0, MOST_RULINGS)) {
    yield;
    const there = world.withPose(id, { at, elevation: level, flight: 'ground', facing: bearing(at, victim.at) });
    if (!hurts(there, id, choice, victim.id)) continue;
    const turnLimit = best < Infinity ? best - 1 : undefined;
    const arrival = yield* arrivalOf(cleared, figure, { targets: [{ at, elevation: level }], die, turnLimit });
    // A heavy weapon waits a turn after a move.
    const waits = !hurts(there, id, choice, victim.id, distance(at, figure.at));
    if (arrival.outcome === 'arrives') best = Math.min(best, Math.max(enters, arrival.turn) + Number(waits));
    if (++routes === MOST_ROUTES || best === enters) break;
  }
  return best;
}

/** The first turn on which any of some figures can attack; `Infinity` if no way was found. */
export function* firstBlow(hunt: Hunt, figures: readonly Figure[]): Work<number> {
  const gap = ({ at }: Figure): number => Math.min(...hunt.victims.map((victim) => distance(victim.at, at)));
  const tried = new Set<string>();
  let best = Infinity;
  for (const figure of figures.toSorted((a, b) => gap(a) - gap(b))) {
    // Of those who are alike and stand together, the nearest speaks for all.
    const { squad = figure.id, profile } = figure.unit;
    if (tried.size < tried.add(`${squad} ${profile}`).size) best = yield* firstBlowOf(hunt, figure, best);
  }
  return best;
}
