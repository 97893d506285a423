import { shotText } from '../locale/combat';
import { springGunText } from '../locale/disputes';
import { gameFaultText, turnOrderText } from '../locale/game';
import { say } from '../locale/phrase';
import { attacksOf, judgeAttack, judgeByTape, type AttackQuestion } from '../rules/attack';
import { fighterOf, isImmune, isInRange, type Attack, type AttackRuling } from '../rules/common/combat';
import { feetOf } from '../table/altitude';
import { QuestionError, ruling, type Ruling } from '../table/ruling';
import { sight } from '../table/sight/sight';
import type { World } from '../table/world';
import { unitName } from './describe';
import type { DiceCup } from './dice';
import { enemiesOf, isFighting } from './fighting';
import type { LiveGame } from './live';
import { withOnTable } from './placing';
import { healthLeft } from './state';
import { outOfTurn } from './turns';
import type { ActionOf, EventOf, Phase } from './types';

// The rule sets judge and roll an attack. Here it meets what the game remembers, and becomes an event.

export type ShotOrder = Omit<ActionOf<'shoot'>, 'do' | 'dice'>;

/** The rule set's ruling on a shot, with the weapon's shots that are left in this turn, this one included. */
export type GameShotRuling = AttackRuling & { left: number };

export const isByDice = (verdict: Ruling): verdict is GameShotRuling => 'left' in verdict;

/** An attack between units as the game has left them. */
const attackIn = ({ state, world }: LiveGame, question: AttackQuestion): Attack =>
  judgeAttack(world, question, (id) => ({ health: healthLeft(state, state.units.get(id)!) }));

/** Why the order of the turn forbids an attack, if it does. */
function attackBan(game: LiveGame, { unit, target }: { unit: string; target: string }, phase: Phase): Ruling | null {
  const isThere = !game.onScreen || game.state.units.get(target)!.status === 'table';
  const ban = outOfTurn(game, unit, phase);
  return ban || isThere
    ? ban
    : ruling(false, 'turn.order', say(turnOrderText.offTable, { name: unitName(game.state, target) }));
}

export function isAtFriend({ state }: LiveGame, { unit, target }: ShotOrder): boolean {
  const { side } = state.units.get(unit)!.unit;
  return side !== undefined && side === state.units.get(target)!.unit.side;
}

/** The rules give a spring gun sight, distance and heights; the table gives the result. */
function springShot(world: World, order: ShotOrder): Ruling {
  const { unit, target, weapon } = order;
  const figure = world.figure(target);
  const name = world.nameOf(target);
  if (isImmune(world.options, figure)) return ruling(false, 'flight.invulnerable', say(springGunText.immune, { name }));
  const view = sight(world, { unit, target });
  if (!view.legal && world.options.requireSight) return view;
  const arm = world.figure(unit).profile.weapons?.find(({ id }) => id === weapon);
  const distance = order.distance ?? view.distance;
  if (arm && !isInRange(arm, distance)) {
    const over = distance - arm.range;
    const says = say(shotText.outOfRange, { target: name, distance, range: arm.range, over });
    // No book gives a spring gun a range.
    return { ...ruling(true, 'shot.range', says, { ...view, margin: -over }), basis: 'house' };
  }
  const facts = { name, distance, height: feetOf(world, figure) };
  const says = say(facts.height > 0 ? springGunText.aloft : springGunText.level, facts);
  return { ...view, legal: true, says, ...(arm && { margin: arm.range - distance }) };
}

/** What the shooter's turn so far means for a shot, and how often he has fired the weapon in it. */
function shotTerms(game: LiveGame, order: ShotOrder): AttackQuestion & { fired: number } {
  const { thisTurn, ran } = game.state.units.get(order.unit)!;
  const fired = thisTurn.shots?.filter(({ weapon }) => weapon === order.weapon) ?? [];
  return {
    ...order,
    attack: 'shot',
    single: fired.length > 0 ? fired[0]!.single : order.single,
    ran: ran && game.world.figure(order.unit).traits.runs,
    moved: order.moved ?? thisTurn.move?.distance,
    fired: fired.length,
  };
}

/** How many more shots a weapon has in this turn, whatever their targets. */
export function shotsLeft(game: LiveGame, id: string, weapon?: string, moved?: number): number {
  const { world } = game;
  const terms = shotTerms(game, { unit: id, target: id, weapon, moved });
  const choices = attacksOf(world.figure(id).profile, world.options, terms);
  const shot = choices.find((choice) => choice.attack === 'shot' && choice.weapon === weapon);
  return Math.max(0, (shot?.uses ?? 0) - terms.fired);
}

function aimShot(game: LiveGame, order: ShotOrder): Attack<GameShotRuling> {
  const terms = shotTerms(game, order);
  const attack = attackIn(game, terms);
  const left = Math.max(0, attack.uses - terms.fired);
  const words = { name: unitName(game.state, order.unit), shots: attack.uses };
  const banOnRecord = (): Ruling | null => {
    if (isFighting(game, order.unit)) return ruling(false, 'infantry.engage', say(turnOrderText.fighting, words));
    return left > 0 ? null : ruling(false, 'shot.count', say(turnOrderText.noShots, words));
  };
  const ban = outOfTurn(game, order.unit, 'shoot') ?? (attack.ruling.legal && banOnRecord());
  return { ...attack, ruling: { ...attack.ruling, ...(ban && { ...ban, margin: undefined, chance: 0 }), left } };
}

/** Whether the profiles have the stats to settle a shot with dice. If not, it is a spring gun's. */
function hasStats(world: World, { unit, target, weapon }: ShotOrder): boolean {
  const { profile } = world.figure(unit);
  if (weapon !== undefined) return profile.accuracy !== undefined && world.figure(target).profile.defence !== undefined;
  return attacksOf(profile, world.options).some((choice) => choice.attack === 'shot' && choice.weapon === undefined);
}

/** Rules on a shot with all that the game remembers: running, moving, melee, wounds, and the shots already fired. */
export const judgeShot = (game: LiveGame, order: ShotOrder): Ruling =>
  hasStats(game.world, order)
    ? aimShot(game, order).ruling
    : (outOfTurn(game, order.unit, 'shoot') ?? springShot(game.world, order));

/** A shot that the rules refuse and the umpire allows. The map still says which side is struck, and what covers it. */
export function overruledShot(game: LiveGame, order: ShotOrder): Attack<GameShotRuling> {
  const refused: GameShotRuling & { arc?: ShotOrder['arc'] | null; cover?: boolean } = aimShot(game, order).ruling;
  const { unit, target, weapon, single } = order;
  const { state, world } = game;
  const allowed = judgeByTape(world.options, {
    attack: 'shot',
    unit: fighterOf(world, world.figure(unit)),
    target: {
      ...fighterOf(world, world.figure(target)),
      flight: 'ground',
      health: healthLeft(state, state.units.get(target)!),
    },
    ...{ weapon, single, arc: refused.arc ?? undefined, cover: refused.cover },
  });
  return { ...allowed, ruling: { ...allowed.ruling, left: refused.left } };
}

type ShotResult = Pick<EventOf<'shot'>, 'outcome' | 'damage' | 'dice'>;

/** The players say what came of a shot, which they rolled or really fired. */
function toldShot(game: LiveGame, order: ShotOrder, isEnforced: boolean): ShotResult | Ruling {
  const verdict = isEnforced && judgeShot(game, order);
  if (verdict && !verdict.legal) return verdict;
  const outcome = verdict && verdict.rule === 'shot.range' ? 'miss' : order.outcome!;
  const weapon = game.world.figure(order.unit).profile.weapons?.find(({ id }) => id === order.weapon);
  return { outcome, damage: outcome === 'penetrated' ? (weapon?.damage ?? 1) : 0 };
}

function rolledShot(game: LiveGame, order: ShotOrder, isEnforced: boolean, cup: DiceCup): ShotResult | Ruling {
  const { turn, side, units } = game.state;
  const aimed = aimShot(game, order);
  if (isEnforced && !aimed.ruling.legal) return aimed.ruling;
  const isAllowed = !aimed.ruling.legal || (order.overrule && aimed.ruling.rule === 'shot.range');
  // The dice depend on neither weapon nor target, so undoing a shot to aim elsewhere gains nothing.
  const roll = cup.for(turn, side, order.unit, 'shot', units.get(order.unit)!.thisTurn.shots?.length ?? 0);
  const {
    outcome = 'miss',
    damage = 0,
    dice = [],
  } = (isAllowed ? overruledShot(game, order) : aimed).roll(roll)[0] ?? {};
  return { outcome, damage, ...(dice.length > 0 && { dice }) };
}

export function shoot(before: LiveGame, action: ActionOf<'shoot'>, cup: DiceCup): LiveGame | Ruling {
  const { unit, target, single, outcome, overrule, moved, distance, arc, cover } = action;
  const isEnforced = before.onScreen && !overrule;
  const ban = isEnforced && attackBan(before, action, 'shoot');
  if (ban) return ban;
  const game = withOnTable(before, unit);
  const aimed = withOnTable(game, target);
  const { profile } = aimed.world.figure(unit);
  const shots = attacksOf(profile, aimed.world.options).filter(({ attack }) => attack === 'shot');
  const weapon = action.weapon ?? (outcome ? undefined : shots[0]?.weapon);
  const name = unitName(game.state, unit);
  if (weapon !== undefined && !shots.some((shot) => shot.weapon === weapon))
    throw new QuestionError('weapon', say(gameFaultText.weapon, { name, weapon }));
  if (!outcome && shots.length === 0) throw new QuestionError('outcome', say(gameFaultText.unarmed, { name }));
  // On screen there is no tape to outrank the map.
  const order = {
    unit,
    target,
    weapon,
    single,
    outcome,
    overrule,
    ...(!game.onScreen && { moved, distance, arc, cover }),
  };
  const result = outcome ? toldShot(aimed, order, isEnforced) : rolledShot(aimed, order, isEnforced, cup);
  if ('legal' in result) return result;
  return game.after({ type: 'shot', unit, target, ...(weapon && { weapon }), ...result, ...(single && { single }) });
}

type Pair = Pick<AttackQuestion, 'unit' | 'target'>;

const exchange = (game: LiveGame, { unit, target }: Pair, more: Partial<AttackQuestion>): Attack =>
  attackIn(game, {
    attack: 'melee',
    unit,
    target,
    targetFought: game.state.units.get(target)!.thisTurn.fought,
    ...more,
  });

/** Rules on a melee. Men whom the record has engaged need no measuring, unless the players bring the tape's `distance`. */
export function judgeMelee(game: LiveGame, question: Pair & { distance?: number }): Ruling {
  const { unit, target, distance } = question;
  const agreed = distance === undefined && game.state.units.get(unit)!.engaged.includes(target);
  return attackBan(game, question, 'melee') ?? exchange(game, question, { agreed, distance }).ruling;
}

type Fight = ActionOf<'melee' | 'breakOff'>;

const attacksIn = (game: LiveGame, action: Fight): Attack[] =>
  action.do === 'melee'
    ? [exchange(game, action, { agreed: true })]
    : enemiesOf(game, action.unit).map((target) => attackIn(game, { attack: 'breakOff', unit: action.unit, target }));

/** Who may hurt whom in a fight, in the order of its `damage`. */
const pairsIn = (game: LiveGame, action: Fight): Pair[] =>
  attacksIn(game, action).flatMap((attack) => attack.roll(() => 1).map(({ unit, target }) => ({ unit, target })));

/** The same, each with the numbers that he needs. */
export const boutsOf = (game: LiveGame, action: Fight): (Pair & { ruling: AttackRuling })[] =>
  pairsIn(game, action).map((pair) => ({ ...pair, ruling: exchange(game, pair, { agreed: true }).ruling }));

/** What came of each man's blows: the damage that the players tell, or else the dice. */
function strikesIn(game: LiveGame, action: Fight, cup: DiceCup): EventOf<'melee'>['strikes'] {
  const told = action.damage;
  if (told) return pairsIn(game, action).map((pair, index) => ({ ...pair, damage: told[index] ?? 0 }));
  const roll = cup.for(game.state.turn, game.state.side, action.unit, action.do);
  return attacksIn(game, action).flatMap((attack) =>
    attack.roll(roll).map(({ unit, target, damage, dice }) => ({ unit, target, damage, dice })),
  );
}

export function fight(before: LiveGame, action: ActionOf<'melee'>, cup: DiceCup): LiveGame | Ruling {
  const verdict =
    before.onScreen && !action.overrule && judgeMelee(before, { unit: action.unit, target: action.target });
  if (verdict && !verdict.legal) return verdict;
  const game = withOnTable(before, action.unit);
  return game.after({ type: 'melee', strikes: strikesIn(withOnTable(game, action.target), action, cup) });
}

export function breakOff(game: LiveGame, action: ActionOf<'breakOff'>, cup: DiceCup): LiveGame | Ruling {
  const { unit } = action;
  const ban = outOfTurn(game, unit, 'move');
  if (ban) return ban;
  if (!game.state.units.get(unit)!.thisTurn.brokeOff && enemiesOf(game, unit).length > 0)
    return game.after({ type: 'melee', strikes: strikesIn(game, action, cup), breakOff: unit });
  const says = say(turnOrderText.notFighting, { name: unitName(game.state, unit) });
  return game.onScreen ? ruling(false, 'melee.leave', says) : game;
}
