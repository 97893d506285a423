import { ROUNDING, type Point } from '../../geometry/vector';
import { shotText } from '../../locale/combat';
import { say, type Param, type Phrase, type Wording } from '../../locale/phrase';
import type { Flight, Profile, RuleOptions, Stance } from '../../scenario/types';
import type { Figure } from '../../table/figure';
import type { Pose } from '../../table/movementTypes';
import type { RuleId } from '../../table/ruleIds';
import { ruling, type Ruling } from '../../table/ruling';
import type { World } from '../../table/world';
import type { Dice, Volley } from './dice';

export const ARCS = ['front', 'side', 'rear'] as const;
export type Arc = (typeof ARCS)[number];

/** What a game remembers of a unit's hurts. By default it is whole. */
export interface Condition {
  health?: number;
  /** Singed by a dragon's fire. */
  wounded?: boolean;
}

/** All that combat needs to know of a unit, apart from where it is. */
export interface Fighter extends Condition {
  profile: Profile;
  /** By default, both are its profile's. */
  id?: string;
  name?: Param;
  stance?: Stance;
  flight?: Flight;
  sheltered?: boolean;
  /** It is a gate or the like, standing in as a figure. */
  isPiece?: boolean;
}

/** One way in which a profile can attack. */
export interface AttackChoice {
  attack: 'shot' | 'melee' | 'fire' | 'roar';
  weapon?: string;
  /** In cm. */
  range: number;
  /** How often it may be made in this turn. */
  uses: number;
  /** The rule that says so. */
  rule: RuleId;
  /** How many targets one use may name. With `all` it names none, and falls on everyone that it legally can. */
  targets: number | 'all';
  needsSight: boolean;
  /** It may give up its other shots for a `single` one. */
  aims?: boolean;
}

/** An attack, apart from who is in it. A rule set ignores what means nothing in its game. */
export interface AttackTerms {
  /** In `breakOff` the unit leaves a melee, and only the target can hurt. */
  attack: AttackChoice['attack'] | 'breakOff';
  weapon?: string;
  /** The cm that the unit moved in this turn, and whether it ran. */
  moved?: number;
  ran?: boolean;
  /** He gives up the weapon's other shots, for the reroll. */
  single?: boolean;
  /** The target has been in a melee in this turn already. */
  targetFought?: boolean;
  /** What the players found on the table, which outranks the map. */
  distance?: number;
  arc?: Arc;
  cover?: boolean;
  /** Nobody will read the ruling, so what decides nothing need not be measured. */
  unread?: boolean;
  /** With these, the ruling also says what came of one shot or blow. */
  dice?: readonly number[];
}

/** With no `distance`, the two are agreed to be within reach. */
export type TapeAttack = AttackTerms & Record<'unit' | 'target', Fighter>;
export type MapAttack = AttackTerms & Record<'unit' | 'target', Fighter & Figure>;

/** What the dice did to one unit. */
export interface Blow {
  unit: string;
  target: string;
  /** `held` is a hit that did not get through. */
  outcome: 'miss' | 'held' | 'penetrated';
  damage: number;
  dice: number[];
  /** The target's own dice, for its armour. */
  saves?: number[];
  /** It is now wounded. Losing health clears a wound. */
  wounded?: boolean;
  /** The unit only defended itself, which leaves it its own melee. */
  answers?: boolean;
  /** It must run, and on a map `flees` says where to. That takes it out of any melee. */
  runs?: boolean;
  flees?: { end: Pose; path: Point[] };
}

export interface AttackRuling extends Ruling {
  /** That one shot or blow of the unit's hurts the target. */
  chance: number;
  /** Between the two, where that was measured. */
  distance?: number;
  /** The side of the target that is struck, and whether it is in cover, where those count. */
  arc?: Arc | null;
  cover?: boolean;
}

/** One number that an attack asks of the dice, as players write it. */
export interface Need {
  id: string;
  label: Wording;
  value: string;
}

/** One fighter's part in an attack: what he must roll, and what may come of it. */
export interface Bout extends Record<'unit' | 'target', Fighter>, Pick<Blow, 'answers'> {
  needs: Need[];
  note?: Phrase;
  /** That his dice have their effect: the target is hurt, or runs from a roar. */
  chance: number;
  /** What the target stands to lose. */
  loss: Volley;
  /** A hit may fail to get through. */
  canHold: boolean;
}

/** An attack that has been judged. One that is illegal or out of range takes no dice and hurts nobody. */
export interface Attack<Verdict extends AttackRuling = AttackRuling> {
  ruling: Verdict;
  /** How often it may be rolled in a turn. */
  uses: number;
  /** What each stands to lose if all of those go at this target. */
  odds: Record<'unit' | 'target', Volley>;
  /** Who needs what if it is rolled so many times, in the order of the blows. Empty if no die is rolled. */
  bouts(uses?: number): Bout[];
  /** Rolls it once. */
  roll(dice: Dice): Blow[];
}

export type Movement = Pick<AttackTerms, 'moved' | 'ran' | 'single'> & Pick<Fighter, 'flight' | 'stance'>;

export const fighterId = ({ id, profile }: Fighter): string => id ?? profile.id;
export const fighterName = ({ name, profile }: Fighter): Param => name ?? (profile.name || profile.id);
export const healthOf = ({ health, profile }: Fighter): number => health ?? profile.health ?? 1;

export const fighterOf = (world: World, figure: Figure, condition?: Condition): Fighter & Figure => ({
  ...figure,
  ...condition,
  name: world.nameOf(figure.id),
  sheltered: figure.unit.sheltered,
});

export const isInRange = ({ range }: { range: number }, distance: number): boolean => distance <= range + ROUNDING;

export const isImmune = (options: RuleOptions, target: Pick<Fighter, 'flight'>): boolean =>
  options.highFlightImmune && target.flight === 'high';

/** Why a unit is no legal target for a shot, if it is none. */
export function banTarget(options: RuleOptions, target: Fighter): Ruling | undefined {
  const words = { target: fighterName(target) };
  if (isImmune(options, target)) return ruling(false, 'flight.invulnerable', say(shotText.immune, words));
  return target.sheltered ? ruling(false, 'shot.sheltered', say(shotText.sheltered, words)) : undefined;
}
