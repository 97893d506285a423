import { boxOf } from '../../geometry/box';
import { passageOf, pointOnLeg, type Leg, type Span } from '../../geometry/passage';
import type { Prism } from '../../geometry/prism';
import { clamp, NOISE, ROUNDING, TOUCH } from '../../geometry/vector';
import { areEnemies, buildOf, FIGURES, isOnGround, LADDER_ENDS, type Figure } from '../figure';
import { coversEnd, farEnd, type LadderEnd } from '../ladders';
import type { RuleId } from '../ruleIds';
import { figureDistance, seeEachOther } from '../sight/line';
import { sameHeight, type World } from '../world';

export type SightTest = (world: World, man: Figure, enemy: Figure) => boolean;

/** Near an enemy whom he cannot see yet, a man's path is tried this often, in cm. */
const LOOK_STEP = 0.25;

/** Whether two would fight if they met. */
export const canEngage = (man: Figure, other: Figure): boolean =>
  man.traits.engages !== null && other.traits.engages === man.traits.engages && areEnemies(man, other);

/** The rule that binds a figure in melee. */
export const engageRule = ({ traits }: Figure): RuleId =>
  traits.engages === 'cards' ? 'fantasy.engage' : 'infantry.engage';

const enemiesAmong = (world: World, man: Figure, prisms: readonly { id: string }[]): Figure[] =>
  [...new Set(prisms.map(({ id }) => world.figure(id)))].filter((other) => canEngage(man, other));

/** The enemies whose bases cover a ladder's end. */
const defendersOf = (world: World, man: Figure, end: LadderEnd): Figure[] =>
  enemiesAmong(world, man, world.near(end.at, TOUCH, FIGURES)).filter((enemy) => coversEnd(enemy.profile, enemy, end));

export const withinEngageDistance = (world: World, one: Figure, other: Figure): boolean =>
  figureDistance(world, one, other) <= world.options.engageDistance + ROUNDING;

/** The enemies that a man is fighting. He need not be where the world has him. */
export function engagedEnemies(world: World, man: Figure): Figure[] {
  if (!man.traits.engages || !isOnGround(man)) return [];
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

/** Finds where a moving man first meets an enemy who stops him. */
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
    const nearby =
      leg.length > 0
        ? world.grid.passages(leg, range + TOUCH, FIGURES | LADDER_ENDS).map(({ prism }) => prism)
        : world.grid.within(boxOf([[leg.x, leg.y]]), FIGURES | LADDER_ENDS, range + TOUCH);

    for (const prism of nearby) {
      if (prism.layer === LADDER_ENDS) {
        const cover = sameHeight(prism.top, level)
          ? contactOn(prism, leg, stretch, man.profile.baseRadius, TOUCH)
          : null;
        const end =
          cover && farEnd(world.ladders.get(prism.id)!, man.profile, { at: prism.outline[0]!, elevation: level });
        const enemy = end ? defendersOf(world, man, end).find((defender) => this.stops(defender)) : undefined;
        if (cover && enemy) found.push({ along: cover.enter, enemy });
        continue;
      }
      const enemy = world.figure(prism.id);
      const contact = canEngage(man, enemy) && contactOn(prism, leg, stretch, range, ROUNDING);
      if (!contact || !this.stops(enemy)) continue;
      const engagedAt = (along: number): boolean => {
        const there = { ...man, at: pointOnLeg(leg, along), elevation: level };
        return withinEngageDistance(world, there, enemy) && this.sees(world, there, enemy);
      };
      const along = firstWhere(engagedAt, contact);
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

/** A part of a leg, with the place on it that is closest to something. */
interface Contact extends Span {
  closest: number;
}

/**
 * The part of a stretch that is within `range` of a prism. The limit is included, with the `spare` that a man who
 * stands there is given: a stretch that only touches it makes contact where it is closest.
 */
function contactOn(prism: Prism, leg: Leg, stretch: Span, range: number, spare: number): Contact | null {
  const loose = passageOf(prism, leg, range + spare);
  if (!loose || loose.enter > stretch.leave || loose.leave < stretch.enter) return null;
  const onStretch = (along: number): number => clamp(along, stretch.enter, stretch.leave);
  const closest = onStretch((loose.enter + loose.leave) / 2);
  const exact = passageOf(prism, leg, range) ?? { enter: closest, leave: closest };
  return { enter: onStretch(exact.enter), leave: onStretch(exact.leave), closest };
}

/** The first place in a contact where something holds. Its closest place is always tried. */
function firstWhere(holds: (along: number) => boolean, { enter: from, leave: to, closest }: Contact): number | null {
  if (holds(from)) return from;
  const count = Math.ceil((to - from) / LOOK_STEP);
  const tries = Array.from({ length: count }, (_, step) => from + ((to - from) * (step + 1)) / count);
  tries.push(clamp(closest, from, to));
  let after = tries.sort((a, b) => a - b).find(holds);
  if (after === undefined) return null;
  for (let before = Math.max(from, after - LOOK_STEP); after - before > ROUNDING + NOISE;) {
    const middle: number = (before + after) / 2;
    if (holds(middle)) after = middle;
    else before = middle;
  }
  return after;
}
