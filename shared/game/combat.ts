import { shotText } from '../locale/combat';
import { springGunText } from '../locale/disputes';
import { gameFaultText, turnOrderText } from '../locale/game';
import { say } from '../locale/phrase';
import { attacksOf, canFight, judgeAttack, judgeByTape, withFighters, type AttackQuestion } from '../rules/attack';
import { banTarget, fighterId, isImmune, isInRange } from '../rules/common/combat';
import type { Attack, AttackChoice, AttackRuling, Bout, Condition } from '../rules/common/combat';
import { feetOf } from '../table/altitude';
import { engageRule } from '../table/engagement';
import { QuestionError, ruling, type Ruling } from '../table/ruling';
import { sightBetween } from '../table/sight/sight';
import type { World } from '../table/world';
import { unitName } from './describe';
import type { DiceCup } from './dice';
import { enemiesOf, isFighting } from './fighting';
import type { LiveGame } from './live';
import { withOnTable } from './placing';
import { healthLeft, pieceHealth, seatInPlay } from './state';
import { outOfTurn } from './turns';
import type { ActionOf, EventOf, Phase } from './types';
import { removeOrRestore } from './umpire';

// The rule sets judge and roll an attack. Here it meets what the game remembers, and becomes an event.

export type ShotOrder = Omit<ActionOf<'shoot'>, 'do' | 'dice'> & Pick<AttackQuestion, 'unread'>;

type Pair = Pick<AttackQuestion, 'unit' | 'target'>;

/** The rule set's ruling on a shot, with the weapon's shots that are left in this turn, this one included. */
export type GameShotRuling = AttackRuling & { left: number };

export const isByDice = (verdict: Ruling): verdict is GameShotRuling => 'left' in verdict;

const conditionIn =
  ({ state }: LiveGame) =>
  (id: string): Condition => {
    const figure = state.units.get(id);
    return figure ? { health: healthLeft(state, figure), wounded: figure.wounded } : { health: pieceHealth(state, id) };
  };

/** An attack between units as the game has left them. */
export const attackIn = (game: LiveGame, question: AttackQuestion, world = game.world): Attack =>
  judgeAttack(world, question, conditionIn(game));

/** Why the order of the turn forbids an attack, if it does. */
export function attackBan(game: LiveGame, { unit, target }: Pair, phase: Phase): Ruling | null {
  const { units, destroyedPieces } = game.state;
  const isThere = (units.get(target)?.status ?? 'table') === 'table' && !destroyedPieces.has(target);
  const ban = outOfTurn(game, unit, phase);
  return ban || isThere || !game.onScreen
    ? ban
    : ruling(false, 'turn.order', say(turnOrderText.offTable, { name: unitName(game.state, target) }));
}

export const isAtFriend = ({ state }: LiveGame, { unit, target }: ShotOrder): boolean =>
  state.units.get(unit)!.unit.side === state.units.get(target)?.unit.side;

/** The rules give a spring gun sight, distance and heights; the table gives the result. */
function springShot(world: World, order: ShotOrder): Ruling {
  const { unit, target: figure, weapon } = withFighters(world, { ...order, attack: 'shot' });
  const name = world.nameOf(figure.id);
  if (isImmune(world.options, figure)) return ruling(false, 'flight.invulnerable', say(springGunText.immune, { name }));
  const sheltered = banTarget(world.options, figure);
  if (sheltered) return sheltered;
  const view = sightBetween(world, unit, figure);
  const arm = unit.profile.weapons?.find(({ id }) => id === weapon);
  if (!view.legal && world.options.requireSight && !arm?.indirect) return view;
  const distance = order.distance ?? view.distance;
  if (arm && !isInRange(arm, distance)) {
    const over = distance - arm.range;
    const says = say(shotText.outOfRange, { target: name, distance, range: arm.range, over });
    // No book gives a spring gun a range.
    return { ...view, ...ruling(true, 'shot.range', says, { ...view, margin: -over }), basis: 'house' };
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

function shotChoice({ world }: LiveGame, terms: AttackQuestion): AttackChoice | undefined {
  const { profile, stance } = world.figure(terms.unit);
  return attacksOf(profile, world.options, { ...terms, stance }).find(
    ({ attack, weapon }) => attack === 'shot' && weapon === terms.weapon,
  );
}

/** Whether he may still give up a weapon's other shots for one aimed shot. */
export function mayAim(game: LiveGame, order: ShotOrder): boolean {
  const terms = shotTerms(game, order);
  return terms.fired === 0 && !!shotChoice(game, terms)?.aims;
}

/** How many more shots a weapon has in this turn, whatever their targets. */
export function shotsLeft(game: LiveGame, id: string, weapon?: string, moved?: number): number {
  const terms = shotTerms(game, { unit: id, target: id, weapon, moved });
  return Math.max(0, (shotChoice(game, terms)?.uses ?? 0) - terms.fired);
}

function aimShot(game: LiveGame, order: ShotOrder): Attack<GameShotRuling> {
  const terms = shotTerms(game, order);
  const attack = attackIn(game, terms);
  const left = Math.max(0, attack.uses - terms.fired);
  const words = { name: unitName(game.state, order.unit), shots: attack.uses };
  const banOnRecord = (): Ruling | null => {
    if (isFighting(game, order.unit))
      return ruling(false, engageRule(game.world.figure(order.unit)), say(turnOrderText.fighting, words));
    return left > 0 ? null : ruling(false, shotChoice(game, terms)!.rule, say(turnOrderText.noShots, words));
  };
  const ban = outOfTurn(game, order.unit, 'shoot') ?? (attack.ruling.legal && banOnRecord());
  return { ...attack, ruling: { ...attack.ruling, ...(ban && { ...ban, margin: undefined, chance: 0 }), left } };
}

/** Whether the profiles have the stats to settle a shot with dice. If not, it is a spring gun's. */
function hasStats(game: LiveGame, order: ShotOrder): boolean {
  const question = { ...order, attack: 'shot' } as const;
  const { unit, target } = withFighters(game.world, question);
  if (!game.onScreen && unit.profile.card?.gun) return false;
  // The rule sets have the error for a card against none, and on screen a card has no spring.
  if ((!target.isPiece && !canFight(unit.profile, target.profile)) || (game.onScreen && unit.profile.card)) return true;
  if (order.weapon === undefined) return shotChoice(game, question) !== undefined;
  return unit.profile.accuracy !== undefined && target.profile.defence !== undefined;
}

/** Rules on a shot with all that the game remembers: running, moving, melee, wounds, and the shots already fired. */
export const judgeShot = (game: LiveGame, order: ShotOrder): Ruling =>
  hasStats(game, order)
    ? aimShot(game, order).ruling
    : (outOfTurn(game, order.unit, 'shoot') ?? springShot(game.world, order));

/** A shot that the rules refuse and the umpire allows. The map still says which side is struck, and what covers it. */
export function overruledShot(game: LiveGame, order: ShotOrder): Attack<GameShotRuling> {
  const refused = aimShot(game, order).ruling;
  const { weapon, single } = order;
  const { unit, target } = withFighters(game.world, { ...order, attack: 'shot' }, conditionIn(game));
  const allowed = judgeByTape(game.world.options, {
    attack: 'shot',
    unit,
    target: { ...target, flight: 'ground', sheltered: false },
    ...{ weapon, single, arc: refused.arc ?? undefined, cover: refused.cover },
  });
  return { ...allowed, ruling: { ...allowed.ruling, left: refused.left } };
}

/** A shot by dice as it would be rolled: as judged, or as the umpire allows it. */
export function shotToRoll(game: LiveGame, order: ShotOrder, aimed = aimShot(game, order)): Attack<GameShotRuling> {
  const isAllowed = !aimed.ruling.legal || (order.overrule && aimed.ruling.rule === 'shot.range');
  return isAllowed ? overruledShot(game, order) : aimed;
}

type ShotResult = Pick<EventOf<'shot'>, 'outcome' | 'damage' | 'dice' | 'saves'>;

/** The players say what came of a shot, which they rolled or really fired. */
function toldShot(game: LiveGame, order: ShotOrder, isEnforced: boolean): ShotResult | Ruling {
  const verdict = isEnforced && judgeShot(game, order);
  if (verdict && !verdict.legal) return verdict;
  const outcome = verdict && verdict.rule === 'shot.range' ? 'miss' : order.outcome!;
  const weapon = game.world.figure(order.unit).profile.weapons?.find(({ id }) => id === order.weapon);
  return { outcome, damage: outcome === 'penetrated' ? (weapon?.damage ?? 1) : 0 };
}

function rolledShot(game: LiveGame, order: ShotOrder, isEnforced: boolean, cup: DiceCup): ShotResult | Ruling {
  const { turn, units } = game.state;
  const aimed = aimShot(game, { ...order, unread: isEnforced });
  if (isEnforced && !aimed.ruling.legal) return aimShot(game, order).ruling;
  // The dice depend on neither weapon nor target, so undoing a shot to aim elsewhere gains nothing.
  const roll = cup.for(
    turn,
    seatInPlay(game.state),
    order.unit,
    'shot',
    units.get(order.unit)!.thisTurn.shots?.length ?? 0,
  );
  const { outcome = 'miss', damage = 0, dice = [], saves } = shotToRoll(game, order, aimed).roll(roll)[0] ?? {};
  return { outcome, damage, ...(dice.length > 0 && { dice }), ...(saves && { saves }) };
}

export function shoot(before: LiveGame, action: ActionOf<'shoot'>, cup: DiceCup): LiveGame | Ruling {
  const { unit, target, single, outcome, overrule, moved, distance, arc, cover } = action;
  const isEnforced = before.onScreen && !overrule;
  const ban = isEnforced && attackBan(before, action, 'shoot');
  if (ban) return ban;
  const game = withOnTable(before, unit);
  const aimed = game.state.destroyedPieces.has(target)
    ? game.after({ type: 'piece', piece: target, destroyed: false })
    : withOnTable(game, target);
  const { profile } = aimed.world.figure(unit);
  const shots = attacksOf(profile, aimed.world.options).filter(({ attack }) => attack === 'shot');
  const weapon = action.weapon ?? (outcome ? undefined : shots[0]?.weapon);
  const name = unitName(game.state, unit);
  if (weapon !== undefined && !shots.some((shot) => shot.weapon === weapon))
    throw new QuestionError('weapon', say(gameFaultText.weapon, { name, weapon }));
  // A card's own rule refuses one who cannot shoot.
  if (!outcome && shots.length === 0 && !(isEnforced && profile.card))
    throw new QuestionError('outcome', say(gameFaultText.unarmed, { name }));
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
  const after = game.after({
    type: 'shot',
    unit,
    target,
    ...(weapon && { weapon }),
    ...result,
    ...(single && { single }),
  });
  const falls = aimed.world.solids.has(target) && pieceHealth(after.state, target) === 0;
  return falls
    ? removeOrRestore(after, { do: 'remove', id: target, by: game.state.units.get(unit)!.unit.side })
    : after;
}

const exchange = (game: LiveGame, { unit, target }: Pair, more: Partial<AttackQuestion>): Attack =>
  attackIn(game, {
    attack: 'melee',
    unit,
    target,
    targetFought: game.state.units.get(target)!.thisTurn.fought,
    ...more,
  });

/** Rules on a melee. Men whom the record has engaged need no measuring, unless the players bring the tape's `distance`. */
export function judgeMelee(game: LiveGame, question: Pair & Pick<AttackQuestion, 'distance' | 'unread'>): Ruling {
  const { unit, target, distance, unread } = question;
  const agreed = distance === undefined && game.state.units.get(unit)!.engaged.includes(target);
  return attackBan(game, question, 'melee') ?? exchange(game, question, { agreed, distance, unread }).ruling;
}

type Fight = ActionOf<'melee' | 'breakOff'>;

const attacksIn = (game: LiveGame, action: Fight): Attack[] =>
  action.do === 'melee'
    ? [exchange(game, action, { agreed: true })]
    : enemiesOf(game, action.unit).map((target) => attackIn(game, { attack: 'breakOff', unit: action.unit, target }));

/** Who needs what in a fight, in the order of its `damage`. */
export const boutsOf = (game: LiveGame, action: Fight): Bout[] =>
  attacksIn(game, action).flatMap((attack) => attack.bouts());

/** What came of each man's blows: the damage that the players tell, or else the dice. */
function strikesIn(game: LiveGame, action: Fight, cup: DiceCup): EventOf<'melee'>['strikes'] {
  const told = action.damage;
  if (told)
    return boutsOf(game, action).map(({ unit, target, answers }, index) => ({
      unit: fighterId(unit),
      target: fighterId(target),
      ...(answers && { answers }),
      damage: told[index] ?? 0,
    }));
  const roll = cup.for(game.state.turn, seatInPlay(game.state), action.unit, action.do);
  return attacksIn(game, action).flatMap((attack) =>
    attack.roll(roll).map(({ outcome, ...strike }) => ({ ...strike, ...(outcome === 'held' && { hit: true }) })),
  );
}

export function fight(before: LiveGame, action: ActionOf<'melee'>, cup: DiceCup): LiveGame | Ruling {
  const pair = { unit: action.unit, target: action.target };
  const isEnforced = before.onScreen && !action.overrule;
  if (isEnforced && !judgeMelee(before, { ...pair, unread: true }).legal) return judgeMelee(before, pair);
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
  return game.onScreen
    ? ruling(false, game.world.figure(unit).profile.card ? 'fantasy.engage' : 'melee.leave', says)
    : game;
}
