import { discMeets } from '../geometry/distance';
import type { Prism } from '../geometry/prism';
import { TOUCH } from '../geometry/vector';
import { flightNumbersOf } from '../scenario/accessors';
import type { Profile, Stance, Unit } from '../scenario/types';
import { isSameFigure, prismsOf, SOLIDS, type Figure } from './figure';
import type { World } from './world';

/** The share of his height that an infantryman shows in each stance. */
export const STATURE: Readonly<Record<Stance, number>> = { standing: 1, crouched: 2 / 3, prone: 1 / 3 };

export const lowAltitude = (profile: Profile): number => 2 * profile.height;

/** The highest top that low flight clears, with the base over a perch of some height (0 for none). */
export const ceilingOver = (profile: Profile, perch: number): number =>
  Math.max(lowAltitude(profile), perch + profile.height);

/** The height of the head in low flight, over a perch of some height. */
export const headOver = (profile: Profile, perch: number): number =>
  Math.max(lowAltitude(profile), perch) + profile.height;

/** The highest of some solids that a low dragon is over rather than under, given a height that it is known to be above. */
export function highestPassedOver(profile: Profile, solids: readonly Prism[], above: number): number {
  let floor = 0;
  for (const prism of solids.toSorted((a, b) => a.bottom - b.bottom)) {
    if (prism.bottom < headOver(profile, Math.max(floor, above)) - TOUCH) floor = Math.max(floor, prism.top);
  }
  return floor;
}

/** The perch of a dragon that starts its turn in low flight: a surface above the ceiling that it is over, or 0. */
export function startingPerch(world: World, { at, profile, elevation }: Figure): number {
  const radius = profile.baseRadius - TOUCH;
  const underBase = world.near(at, radius, SOLIDS).filter((prism) => discMeets(prism, at[0], at[1], radius));
  const floors = [world.solidsAt(at), underBase].map((solids) => highestPassedOver(profile, solids, elevation));
  return floors.find((floor) => floor > lowAltitude(profile) + TOUCH) ?? 0;
}

export const highestFloor = (world: World, figure: Pick<Figure, 'at'>): number => world.floorsAt(figure.at).at(-1)!;

/** The height of a unit's feet, for sight and distance. */
export function feetOf(world: World, figure: Figure): number {
  switch (figure.flight) {
    case 'ground':
      return figure.elevation;
    case 'low':
      return Math.max(lowAltitude(figure.profile), startingPerch(world, figure));
    case 'high':
      return flightNumbersOf(figure.profile).highAltitude;
    default:
      return Math.max(world.options.aircraftAltitude, highestFloor(world, figure));
  }
}

/** A figure is measured against many others before it moves again. */
const shapes = new WeakMap<Unit, { figure: Figure; feet: number; prisms: Prism[] }>();

/** A figure's prisms for sight and distance, the body first: lifted if it flies, lowered if he is down. */
export function shapeOf(world: World, figure: Figure): readonly Prism[] {
  const feet = feetOf(world, figure);
  const last = shapes.get(figure.unit);
  if (last?.feet === feet && isSameFigure(last.figure, figure)) return last.prisms;
  const prisms = prismsOf(figure, feet, figure.traits.getsDown ? STATURE[figure.stance] : 1);
  shapes.set(figure.unit, { figure, feet, prisms });
  return prisms;
}
