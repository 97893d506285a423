import { turnOrderText } from '../locale/game';
import { say } from '../locale/phrase';
import { noStrike, resolveAttack, type Outcome, type ToRoll } from '../rules/robogear/strike';
import { melee, ruleOnBlows, type MeleeRuling } from '../rules/robogear/melee';
import { banByDistance, fighterOf, type Arc } from '../rules/common/combat';
import { ruleOnShot, shot, type ShotQuestion, type ShotRuling } from '../rules/robogear/shot';
import { engagedEnemies } from '../table/engagement';
import { ruling, type Ruling } from '../table/ruling';
import { figureDistance } from '../table/sight/line';
import type { World } from '../table/world';
import { unitName } from './describe';
import { diceFor, type Roller } from './dice';
import { healthLeft, isFighting } from './state';
import { supposingTable } from './supposing';
import type { EventOf, GameState } from './types';

export interface ShotOrder {
  unit: string;
  target: string;
  weapon: string;
  /** He gives up the weapon's other shots, for the reroll. */
  single?: boolean;
  /** The cm that he moved this turn, if the game did not see it. */
  moved?: number;
  /** What the players found on the table, which outranks the map. */
  arc?: Arc;
  cover?: boolean;
  distance?: number;
}

export interface GameShotRuling extends ShotRuling {
  /** The weapon's shots that are left in this turn, this one included. */
  left: number;
}

const healthOf = (state: GameState, id: string): number => healthLeft(state, state.units.get(id)!);

/** Those whom a man is fighting, by the record or by the map. */
export function enemiesOf(state: GameState, world: World, id: string): string[] {
  const near = engagedEnemies(world, world.figure(id)).map((enemy) => enemy.id);
  return [...new Set([...state.units.get(id)!.engaged, ...near])];
}

/** Every man who is fighting, by the record or by the map. */
export function menFighting(state: GameState, world: World): Set<string> {
  const marked = [...state.units.values()].filter(isFighting).map(({ unit }) => unit.id);
  const near = state.table.units.filter(({ id }) => engagedEnemies(world, world.figure(id)).length > 0);
  return new Set([...marked, ...near.map(({ id }) => id)]);
}

/** The tape settles how far the target is, but not whether it is in sight or the shooter is in melee. */
function measuredShot(world: World, question: ShotQuestion): ShotRuling {
  const onMap = shot(world, { ...question, distance: undefined });
  if (question.distance === undefined || onMap.rule === 'sight.line' || onMap.rule === 'infantry.engage') return onMap;
  return { ...shot(world, question), marks: onMap.marks };
}

/** Rules on a shot with all that the game remembers: running, moving, melee, wounds, and the shots already fired. */
export function judgeShot(state: GameState, world: World, order: ShotOrder): GameShotRuling {
  const shooter = state.units.get(order.unit)!;
  const fired = (shooter.deeds.shots ?? []).filter(({ weapon }) => weapon === order.weapon);
  const single = fired.length > 0 ? fired[0]!.single : order.single;
  const ran = shooter.ran && world.figure(order.unit).profile.kind === 'infantry';
  const moved = order.moved ?? shooter.deeds.move?.distance;
  const verdict = measuredShot(world, { ...order, single, ran, moved, health: healthOf(state, order.target) });
  const left = Math.max(0, verdict.shots - fired.length);
  const words = { name: unitName(state, order.unit), shots: verdict.shots };
  const refuse = (ban: Ruling): GameShotRuling => ({
    ...verdict,
    margin: undefined,
    ...ban,
    ...noStrike(undefined),
    left,
  });
  if (!verdict.legal) return { ...verdict, left };
  if (isFighting(shooter)) return refuse(ruling(false, 'infantry.engage', say(turnOrderText.fighting, words)));
  return left > 0 ? { ...verdict, left } : refuse(ruling(false, 'shot.count', say(turnOrderText.noShots, words)));
}

/** The numbers to roll for a shot that the rules refuse and the umpire allows. */
export function overruledShot(
  state: GameState,
  world: World,
  order: ShotOrder,
  refused: GameShotRuling,
): GameShotRuling {
  const [shooter, target] = [world.figure(order.unit), world.figure(order.target)];
  const allowed = ruleOnShot(world.options, {
    shooter: fighterOf(world, shooter),
    target: fighterOf(world, { ...target, flight: 'ground' }, { health: healthOf(state, order.target) }),
    weapon: order.weapon,
    single: order.single,
    distance: 0,
    arc: refused.arc ?? undefined,
    cover: refused.cover,
  });
  return { ...allowed, left: refused.left };
}

/** The record of a shot whose outcome is known. */
export function shotEvent(
  { unit, target, weapon, single }: Omit<ShotOrder, 'weapon'> & { weapon?: string },
  { hit, penetrated, damage }: Pick<Outcome, 'hit' | 'penetrated' | 'damage'>,
  dice?: number[],
): EventOf<'shot'> {
  const outcome = penetrated ? 'penetrated' : hit ? 'held' : 'miss';
  return {
    type: 'shot',
    unit,
    target,
    ...(weapon && { weapon }),
    outcome,
    damage,
    ...(dice && { dice }),
    ...(single && { single }),
  };
}

/** One shot or blow, with as many dice as it takes and no more. */
function rollAttack(unit: string, attack: ToRoll, roll: Roller): Outcome & { dice: number[] } {
  const dice = [roll({ unit, roll: 'hit' })];
  if (dice[0]! < attack.toHit && attack.reroll) dice.push(roll({ unit, roll: 'reroll' }));
  if (dice.at(-1)! >= attack.toHit && attack.toPenetrate !== null) dice.push(roll({ unit, roll: 'penetration' }));
  return { ...resolveAttack(attack, dice, Infinity), dice };
}

export function rollShot(order: ShotOrder, attack: ToRoll, roll: Roller): EventOf<'shot'> {
  const outcome = rollAttack(order.unit, attack, roll);
  return shotEvent(order, outcome, outcome.dice);
}

/** A shot's dice depend on neither its weapon nor its target, so undoing it to aim elsewhere gains nothing. */
export const shotDice = (seed: number, state: GameState, id: string): Roller =>
  diceFor(seed, state.turn, state.side, id, 'shot', state.units.get(id)!.deeds.shots?.length ?? 0);

export const meleeDice = (seed: number, state: GameState, id: string, breakOff: boolean): Roller =>
  diceFor(seed, state.turn, state.side, id, breakOff ? 'breakOff' : 'melee');

/** One man's blows at another. */
export interface Bout {
  unit: string;
  target: string;
  ruling: MeleeRuling;
}

function bout(state: GameState, world: World, unit: string, target: string, agreed: boolean): Bout {
  const health = healthOf(state, target);
  if (!agreed) return { unit, target, ruling: melee(world, { unit, target, health }) };
  const fighters = {
    striker: fighterOf(world, world.figure(unit)),
    target: fighterOf(world, world.figure(target), { health }),
  };
  return { unit, target, ruling: ruleOnBlows(world.options, fighters) };
}

/** Both men's blows, the asker's first. Men whom the record has engaged, or the umpire says are, need no measuring. */
export function exchange(state: GameState, world: World, unit: string, target: string, agreed = false): Bout[] {
  const engaged = agreed || state.units.get(unit)!.engaged.includes(target);
  const first = bout(state, world, unit, target, engaged);
  // A man strikes once in a side's turn, however many come at him.
  const answers = first.ruling.legal && !state.units.get(target)!.deeds.fought;
  return answers ? [first, bout(state, world, target, unit, true)] : [first];
}

/** A man's blows at one whom the tape finds `distance` away. The map still says whether anything is between them. */
export function measuredMelee(
  state: GameState,
  world: World,
  { unit, target }: Pick<Bout, 'unit' | 'target'>,
  distance: number,
): Ruling {
  const engageDistance = figureDistance(world, world.figure(unit), world.figure(target));
  const rules = { ...world.scenario.rules, engageDistance };
  const inReach = supposingTable(world, { rules }, () => bout(state, world, unit, target, false).ruling);
  if (!inReach.legal) return inReach;
  const tooFar = banByDistance(world.options, distance);
  return tooFar ? { ...tooFar, marks: inReach.marks } : { ...inReach, margin: world.options.engageDistance - distance };
}

/** The unanswered blows at a man who breaks off. */
export const partingBlows = (state: GameState, world: World, id: string): Bout[] =>
  enemiesOf(state, world, id).map((enemy) => bout(state, world, enemy, id, true));

export function rollMelee(bouts: readonly Bout[], roll: Roller, breakOff?: string): EventOf<'melee'> {
  const strikes = bouts.map(({ unit, target, ruling: { attack, attacks } }) => {
    const blows = attack ? Array.from({ length: attacks }, () => rollAttack(unit, attack, roll)) : [];
    return {
      unit,
      target,
      damage: blows.reduce((sum, blow) => sum + blow.damage, 0),
      dice: blows.flatMap((b) => b.dice),
    };
  });
  return { type: 'melee', strikes, ...(breakOff && { breakOff }) };
}
