import { convexPieces } from '../geometry/convex';
import { Prism } from '../geometry/prism';
import { heading, length, type Point } from '../geometry/vector';
import type { Part, Profile, Unit } from '../scenario/types';
import type { Pose } from './movementTypes';
import type { Traits } from './traits';

/** The layers of the world's grid. Nothing airborne or in reserve is in it. */
export const SOLIDS = 1;
const OBSTACLE_FIGURES = 2;
/** Warriors and infantry: they take up room, but are no obstacle. */
const OTHER_FIGURES = 4;
/** Each end of each ladder, as a point. */
export const LADDER_ENDS = 8;
export const FIGURES = OBSTACLE_FIGURES | OTHER_FIGURES;
export const OBSTACLES = SOLIDS | OBSTACLE_FIGURES;
export const EVERYTHING = SOLIDS | FIGURES;

/** A unit with its profile, its traits and its defaults filled in. */
export interface Figure extends Pose {
  readonly id: string;
  readonly unit: Unit;
  readonly profile: Profile;
  readonly traits: Traits;
  /** Its side is nobody's enemy. */
  readonly neutral: boolean;
}

/** The disc that the body, or one part, sweeps in a full turn. Heights count from the feet. */
export interface SweptDisc {
  readonly part: Part | null;
  readonly reach: number;
  readonly bottom: number;
  readonly top: number;
}

interface Build {
  readonly discs: readonly SweptDisc[];
  /** The parts in convex pieces, about the origin at facing 0. */
  readonly pieces: readonly { disc: SweptDisc; prism: Prism }[];
  readonly reach: number;
  readonly top: number;
}

const builds = new WeakMap<Profile, Build>();

/** What follows from a profile's shape, worked out once. The body's disc comes first. */
export function buildOf(profile: Profile): Build {
  let build = builds.get(profile);
  if (!build) {
    const parts = (profile.parts ?? []).map((part) => ({
      part,
      reach: Math.max(...part.outline.map(length)),
      bottom: part.bottom ?? 0,
      top: part.top,
    }));
    const discs = [{ part: null, reach: profile.baseRadius, bottom: 0, top: profile.height }, ...parts];
    build = {
      discs,
      pieces: parts.flatMap((disc) =>
        convexPieces(disc.part.outline).map((outline) => ({
          disc,
          prism: Prism.convex({ ...disc, id: '', layer: 0 }, outline),
        })),
      ),
      reach: Math.max(...discs.map((disc) => disc.reach)),
      top: Math.max(...discs.map((disc) => disc.top)),
    };
    builds.set(profile, build);
  }
  return build;
}

export function figureOf(unit: Unit, profile: Profile, traits: Traits, neutral = false): Figure {
  const { id, at, elevation = 0, facing = 0, flight = 'ground', stance = 'standing' } = unit;
  return { id, unit, profile, traits, neutral, at, elevation, facing, flight, stance };
}

export const poseOf = ({ at, elevation, facing, flight, stance }: Pose): Pose => ({
  at,
  elevation,
  facing,
  flight,
  stance,
});

/** Whether two are copies of one figure in one pose. */
export const isSameFigure = (a: Figure, b: Figure): boolean =>
  a.id === b.id &&
  a.unit === b.unit &&
  a.profile === b.profile &&
  a.at === b.at &&
  a.elevation === b.elevation &&
  a.facing === b.facing &&
  a.flight === b.flight &&
  a.stance === b.stance;

export const areEnemies = (one: Figure, other: Figure): boolean =>
  one.unit.side !== other.unit.side && !one.neutral && !other.neutral;

/** Whether a unit is physically there for others to meet. */
export const isOnGround = (figure: Figure): boolean =>
  figure.flight === 'ground' && figure.unit.arrives === undefined && !figure.unit.reserve;

/** A figure's prisms, the body first, with its feet at some height and its heights scaled. */
export function prismsOf(figure: Figure, feet = figure.elevation, stature = 1): Prism[] {
  const { id, at, profile } = figure;
  const layer = figure.traits.obstacle ? OBSTACLE_FIGURES : OTHER_FIGURES;
  const [fx, fy] = heading(figure.facing);
  const place = ([x, y]: Point): Point => [at[0] - x * fy - y * fx, at[1] + x * fx - y * fy];
  return [
    Prism.cylinder({ id, layer, bottom: feet, top: feet + profile.height * stature }, at, profile.baseRadius),
    ...buildOf(profile).pieces.map(({ disc, prism }) =>
      Prism.convex(
        { id, layer, bottom: feet + disc.bottom * stature, top: feet + disc.top * stature },
        prism.outline.map(place),
      ),
    ),
  ];
}
