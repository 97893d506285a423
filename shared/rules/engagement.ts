import { boxOf } from '../geometry/box';
import { passageOf, pointOnLeg, type Leg, type Span } from '../geometry/passage';
import { clamp, NOISE, ROUNDING, TOUCH } from '../geometry/vector';
import { buildOf, FIGURES, isOnGround, LADDER_ENDS, type Figure } from './figure';
import { coversEnd, farEnd, type LadderEnd } from './ladders';
import { figureDistance, seeEachOther } from './sight/line';
import { sameHeight, type World } from './world';

export type SightTest = (world: World, man: Figure, enemy: Figure) => boolean;

/** Near an enemy whom he cannot see yet, a man's path is tried this often, in cm. */
const LOOK_STEP = 0.25;

export const isEnemyInfantry = (man: Figure, other: Figure): boolean =>
  other.profile.kind === 'infantry' && other.unit.side !== man.unit.side;

const enemiesAmong = (world: World, man: Figure, prisms: readonly { id: string }[]): Figure[] =>
  [...new Set(prisms.map(({ id }) => world.figure(id)))].filter((other) => isEnemyInfantry(man, other));

/** The enemy infantry whose bases cover a ladder's end. */
const defendersOf = (world: World, man: Figure, end: LadderEnd): Figure[] =>
  enemiesAmong(world, man, world.near(end.at, TOUCH, FIGURES)).filter((enemy) => coversEnd(enemy.profile, enemy, end));

export const withinEngageDistance = (world: World, one: Figure, other: Figure): boolean =>
  figureDistance(world, one, other) <= world.options.engageDistance + ROUNDING;

/** The enemies that an infantryman is fighting. He need not be where the world has him. */
export function engagedEnemies(world: World, man: Figure): Figure[] {
  if (man.profile.kind !== 'infantry' || !isOnGround(man)) return [];
  const range = buildOf(man.profile).reach + world.options.engageDistance + TOUCH;
  const close = enemiesAmong(world, man, world.near(man.at, range, FIGURES)).filter(
    (enemy) => withinEngageDistance(world, man, enemy) && seeEachOther(world, man, enemy),
  );
  const onLadders = world.near(man.at, man.profile.baseRadius + TOUCH, LADDER_ENDS).flatMap(({ id }) => {
    const end = farEnd(world.ladders.get(id)!, man.profile, man);
    return end ? defendersOf(world, man, end) : [];
  });
  return [...new Set([...close, ...onLadders])];
}

export interface Encounter {
  along: number;
  enemy: Figure;
}

/** Finds where a moving infantryman first meets an enemy who stops him. */
export class Lookout {
  private readonly stoppers = new Map<string, boolean>();

  /** `harmless` names the enemies who let him by, such as those that he broke off from. */
  constructor(
    private readonly world: World,
    private readonly man: Figure,
    harmless: readonly string[] = [],
    private readonly sees: SightTest = seeEachOther,
  ) {
    for (const id of harmless) this.stoppers.set(id, false);
  }

  /** The first encounter on a stretch of a leg that he walks at one level. */
  meet(leg: Leg, stretch: Span, level: number, man: Figure = this.man): Encounter | null {
    const { world } = this;
    const range = buildOf(man.profile).reach + world.options.engageDistance;
    const found: Encounter[] = [];
    const overlaps = (span: Span): boolean => span.enter <= stretch.leave && span.leave >= stretch.enter;
    const nearby =
      leg.length > 0
        ? world.grid.passages(leg, range, FIGURES | LADDER_ENDS)
        : world.grid
            .within(boxOf([[leg.x, leg.y]]), FIGURES | LADDER_ENDS, range)
            .flatMap((prism) => passageOf(prism, leg, range) ?? []);

    for (const passage of nearby) {
      const { prism } = passage;
      if (!overlaps(passage)) continue;
      if (prism.layer === LADDER_ENDS) {
        const cover = sameHeight(prism.top, level) ? passageOf(prism, leg, man.profile.baseRadius) : null;
        const end =
          cover &&
          overlaps(cover) &&
          farEnd(world.ladders.get(prism.id)!, man.profile, { at: prism.outline[0]!, elevation: level });
        const enemy = end ? defendersOf(world, man, end).find((defender) => this.stops(defender)) : undefined;
        if (cover && enemy) found.push({ along: Math.max(cover.enter, stretch.enter), enemy });
        continue;
      }
      const enemy = world.figure(prism.id);
      if (!isEnemyInfantry(man, enemy) || !this.stops(enemy)) continue;
      const engagedAt = (along: number): boolean => {
        const there = { ...man, at: pointOnLeg(leg, along), elevation: level };
        return withinEngageDistance(world, there, enemy) && this.sees(world, there, enemy);
      };
      const along = firstWhere(
        engagedAt,
        Math.max(passage.enter, stretch.enter),
        Math.min(passage.leave, stretch.leave),
        passage,
      );
      if (along !== null) found.push({ along, enemy });
    }
    return found.sort((a, b) => a.along - b.along)[0] ?? null;
  }

  /** An enemy who is fighting somebody else lets him pass. */
  private stops(enemy: Figure): boolean {
    const stops =
      this.stoppers.get(enemy.id) ?? engagedEnemies(this.world, enemy).every(({ id }) => id === this.man.id);
    this.stoppers.set(enemy.id, stops);
    return stops;
  }
}

/** The first place in a range where something holds. The middle of `closest` is always tried. */
function firstWhere(holds: (along: number) => boolean, from: number, to: number, closest: Span): number | null {
  if (holds(from)) return from;
  const count = Math.ceil((to - from) / LOOK_STEP);
  const tries = Array.from({ length: count }, (_, step) => from + ((to - from) * (step + 1)) / count);
  tries.push(clamp((closest.enter + closest.leave) / 2, from, to));
  let after = tries.sort((a, b) => a - b).find(holds);
  if (after === undefined) return null;
  for (let before = Math.max(from, after - LOOK_STEP); after - before > ROUNDING + NOISE;) {
    const middle: number = (before + after) / 2;
    if (holds(middle)) after = middle;
    else before = middle;
  }
  return after;
}
