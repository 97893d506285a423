import type { Wording } from '../locale/phrase';
import { caveatText } from '../locale/rules/caveats';
import type { Profile } from '../scenario/types';
import { riseUpTo, type RiseLimits } from './rise';

/** What a profile can do. Its rule set fills this in, and all other code reads it in place of the kind. */
export interface Traits {
  readonly game: 'fantasy' | 'robogear';
  /** What a move is paid in: steps by the die, or points of Move. With `null`, only the umpire moves it. */
  readonly moves: 'steps' | 'points' | null;
  /** It moves along the ground. */
  readonly walks: boolean;
  /** By `levels`, low and high, after the take-off checks; or on a `course`, over everything. */
  readonly flies: 'levels' | 'course' | null;
  readonly rise: RiseLimits;
  /** What a ruling on its greatest rise, or on where it stands, leans on that the book does not say of it. */
  readonly riseCaveats: readonly Wording[];
  readonly standingCaveats: readonly Wording[];
  readonly obstacle: boolean;
  readonly usesLadders: boolean;
  /** Friends pass through it. */
  readonly makesWay: boolean;
  /** One that steps over passes through one that is stepped over, if that is no taller. */
  readonly stepsOver: boolean;
  readonly steppedOver: boolean;
  /** Its facing matters on the way, so it turns before each leg. */
  readonly facesItsWay: boolean;
  /** It has some way to go sideways. */
  readonly sidesteps: boolean;
  readonly runs: boolean;
  /** It may crouch or lie prone. */
  readonly getsDown: boolean;
  /** It helps comrades to climb, and is helped by them. */
  readonly helps: boolean;
  /** Its kind of melee. Enemies with the same one engage each other. */
  readonly engages: 'blows' | 'cards' | null;
  /** Its Defence is by arcs, and its health is called Structure. */
  readonly hasHull: boolean;
  /** The fields of a profile that mean something for it, besides its shape, weapons and points. */
  readonly stats: readonly (keyof Profile)[];
}

/** A thing that only stands there. A rule set says how each of its kinds differs. */
export const INERT: Omit<Traits, 'game'> = {
  moves: null,
  walks: false,
  flies: null,
  rise: riseUpTo(0),
  riseCaveats: [],
  standingCaveats: [caveatText.standingForAll],
  obstacle: true,
  usesLadders: false,
  makesWay: false,
  stepsOver: false,
  steppedOver: false,
  facesItsWay: false,
  sidesteps: true,
  runs: false,
  getsDown: false,
  helps: false,
  engages: null,
  hasHull: false,
  stats: [],
};
