import { ROUNDING } from '../../geometry/vector';
import { combatCaveatText, meleeText, shotText } from '../../locale/combat';
import { say, type Param } from '../../locale/phrase';
import type { Flight, Profile, RuleOptions, Stance } from '../../scenario/types';
import { engagedEnemies } from '../../table/engagement';
import type { Figure } from '../../table/figure';
import { ruling, type Ruling } from '../../table/ruling';
import { figureDistance } from '../../table/sight/line';
import { sight, type SightRuling } from '../../table/sight/sight';
import type { World } from '../../table/world';
import type { Dice, Volley } from './dice';

export const ARCS = ['front', 'side', 'rear'] as const;
export type Arc = (typeof ARCS)[number];

/** What a game remembers of a unit's hurts. By default it is whole. */
export interface Condition {
  health?: number;
}

/** All that combat needs to know of a unit, apart from where it is. */
export interface Fighter extends Condition {
  profile: Profile;
  /** By default, both are its profile's. */
  id?: string;
  name?: Param;
  stance?: Stance;
  flight?: Flight;
}

/** One way in which a profile can attack. */
export interface AttackChoice {
  attack: 'shot' | 'melee';
  weapon?: string;
  /** In cm. */
  range: number;
  /** How often it may be made in this turn. */
  uses: number;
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
}

export interface AttackRuling extends Ruling {
  /** That one shot or blow of the unit's hurts the target. */
  chance: number;
}

/** An attack that has been judged. One that is illegal or out of range takes no dice and hurts nobody. */
export interface Attack<Verdict extends AttackRuling = AttackRuling> {
  ruling: Verdict;
  /** How often it may be rolled in a turn. */
  uses: number;
  /** What each stands to lose if all of those go at this target. */
  odds: Record<'unit' | 'target', Volley>;
  /** Rolls it once. */
  roll(dice: Dice): Blow[];
}

export type Movement = Pick<AttackTerms, 'moved' | 'ran' | 'single'>;

export const fighterId = ({ id, profile }: Fighter): string => id ?? profile.id;
export const fighterName = ({ name, profile }: Fighter): Param => name ?? (profile.name || profile.id);
export const healthOf = ({ health, profile }: Fighter): number => health ?? profile.health ?? 1;

export const fighterOf = (world: World, figure: Figure, condition?: Condition): Fighter & Figure => ({
  ...figure,
  ...condition,
  name: world.nameOf(figure.id),
});

export const isInRange = ({ range }: { range: number }, distance: number): boolean => distance <= range + ROUNDING;

export const isImmune = (options: RuleOptions, target: Pick<Fighter, 'flight'>): boolean =>
  options.highFlightImmune && target.flight === 'high';

/** The ruling that keeps a man in melee from shooting. */
export function banWhileFighting(world: World, shooter: Figure): Ruling | undefined {
  const [enemy] = engagedEnemies(world, shooter);
  if (!enemy) return undefined;
  const distance = figureDistance(world, shooter, enemy);
  const says = say(shotText.fighting, { name: world.nameOf(shooter.id), enemy: world.nameOf(enemy.id), distance });
  const margin = distance - world.options.engageDistance;
  return ruling(false, 'infantry.engage', says, {
    caveats: [combatCaveatText.fighting],
    dependsOn: [shooter.id, enemy.id],
    marks: [{ kind: 'blocker', id: enemy.id }],
    // Men at the two ends of a ladder are engaged at any distance.
    margin: margin <= 0 ? margin : undefined,
  });
}

export function banUnseen(world: World, view: SightRuling): Ruling | undefined {
  if (view.legal || !world.options.requireSight) return undefined;
  return ruling(false, view.rule, view.says);
}

/** The ruling on two men who stand `distance` apart, if that is too far to fight. */
export function banByDistance(options: RuleOptions, distance: number): Ruling | undefined {
  const reach = options.engageDistance;
  if (distance <= reach + ROUNDING) return undefined;
  const says = say(meleeText.tooFar, { distance, reach, over: distance - reach });
  return ruling(false, 'melee.reach', says, { margin: reach - distance });
}

/** Why two men are not engaged, if they are not. */
function banApart(world: World, striker: Figure, target: Figure, view: SightRuling): Ruling | undefined {
  if (engagedEnemies(world, striker).some(({ id }) => id === target.id)) return undefined;
  const names = { name: world.nameOf(striker.id), target: world.nameOf(target.id) };
  if (striker.unit.side === target.unit.side) return ruling(false, 'melee.reach', say(meleeText.friends, names));
  const tooFar = banByDistance(world.options, view.distance);
  if (tooFar) return tooFar;
  if (view.legal) return ruling(false, 'melee.reach', say(meleeText.reserve, names));
  return ruling(false, 'melee.reach', view.says, { ...view, caveats: [combatCaveatText.engagedBySight] });
}

/** Measures a melee for `judge`, which is told why the two are not engaged, if they are not. */
export function meleeOnMap<Verdict extends AttackRuling>(
  world: World,
  { unit, target, distance }: MapAttack,
  judge: (distance: number | undefined, ban?: Ruling) => Verdict,
): Verdict {
  const view = sight(world, { unit: unit.id, target: target.id });
  // Given the tape's distance, the map says only whether anything is between them.
  const rules = { ...world.scenario.rules, engageDistance: view.distance };
  const ban = banApart(distance === undefined ? world : world.with({ rules }), unit, target, view);
  // Men at the two ends of a ladder are engaged at any distance, so then no length decides it.
  const onMap = view.distance <= world.options.engageDistance + ROUNDING ? view.distance : undefined;
  const verdict = judge(distance ?? onMap, ban);
  return { ...verdict, dependsOn: [...new Set([unit.id, target.id, ...verdict.dependsOn])], marks: view.marks };
}
