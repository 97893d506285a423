import { pathLength } from '../geometry/polygon';
import { distance, flatten, round, roundPoint, wrapDegrees } from '../geometry/vector';
import { gameFaultText, turnOrderText } from '../locale/game';
import { say } from '../locale/phrase';
import { DIE_FACES } from '../rules/common/dice';
import { move } from '../rules/move';
import { traitsOf } from '../rules/ruleSets';
import type { Scenario } from '../scenario/types';
import { engageRule } from '../table/engagement';
import type { MoveQuestion, MoveRuling, Order, Pose } from '../table/movementTypes';
import { QuestionError, ruling, type Ruling } from '../table/ruling';
import type { World } from '../table/world';
import { breakOff } from './combat';
import { unitName } from './describe';
import { diceFor, type DiceCup } from './dice';
import { enemiesOf } from './fighting';
import { LiveGame } from './live';
import { slowedBy } from './markers';
import { poseAt, withOnTable } from './placing';
import { poseOfUnit, profileOfUnit } from './state';
import { outOfTurn } from './turns';
import type { ActionOf, EventOf, GameState, TurnSoFar } from './types';

export type MoveOrder = Omit<ActionOf<'move'>, 'do'>;

const movesByDie = ({ scenario, units }: GameState, id: string): boolean =>
  traitsOf(profileOfUnit(scenario, units.get(id)!.unit)).moves === 'steps';

/**
 * A unit's whole move of this turn: what it has done, and then `orders`. So the limits of one
 * turn (points, steps, hovering, landing) hold however many pieces the move is made in.
 */
export function wholeMove({ state }: LiveGame, { unit: id, orders, ...order }: MoveOrder): MoveQuestion {
  const { thisTurn, ran, ranLastTurn } = state.units.get(id)!;
  return {
    unit: id,
    orders: [...(thisTurn.move?.orders ?? []), ...orders],
    die: movesByDie(state, id) ? (thisTurn.die ?? order.die ?? DIE_FACES) : undefined,
    run: ran || order.run,
    ranLastTurn,
    breakOff: thisTurn.brokeOff || order.breakOff,
    helped: thisTurn.helped,
    slowed: slowedBy(state, id),
  };
}

/** Asks about a unit's whole move, with the unit back where that began. */
export function askOfMove<Answer>(
  game: LiveGame,
  order: MoveOrder,
  ask: (world: World, question: MoveQuestion) => Answer,
): Answer {
  const from = game.state.units.get(order.unit)!.thisTurn.move?.from;
  return ask(from ? game.world.withPose(order.unit, from) : game.world, wholeMove(game, order));
}

/** One who takes off leaves a melee with no blow struck. */
const takesOff = ({ orders }: MoveOrder): boolean =>
  orders.some((order) => 'flight' in order && order.flight !== 'ground');

/** Why a unit may not move at all now; `null` if it may. */
export function moveBan(game: LiveGame, id: string, breaksOff = false): Ruling | null {
  const { state } = game;
  const ban = outOfTurn(game, id, 'move');
  if (ban || breaksOff || state.units.get(id)!.thisTurn.brokeOff) return ban;
  const [enemy] = enemiesOf(game, id);
  if (!enemy) return null;
  const says = say(turnOrderText.mustBreakOff, { name: unitName(state, id), enemy: unitName(state, enemy) });
  return ruling(false, engageRule(game.world.figure(id)), says, { dependsOn: [id, enemy] });
}

/** A comrade who helps pays half his points, so he must still have them. */
function helperBan(game: LiveGame, id: string, { helpers }: MoveRuling): Ruling | null {
  const spent = helpers.find(({ comrade, obstacle }) => {
    const { helped } = game.state.units.get(comrade)!.thisTurn;
    if (helped) return helped.comrade !== id || helped.obstacle !== obstacle;
    const pays = (world: World, question: MoveQuestion): boolean =>
      move(world, { ...question, helped: { comrade: id, obstacle } }).legal;
    return moveBan(game, comrade) !== null || !askOfMove(game, { unit: comrade, orders: [] }, pays);
  });
  return spent
    ? ruling(false, 'infantry.help', say(turnOrderText.helperSpent, { name: unitName(game.state, spent.comrade) }))
    : null;
}

/** A load that he took up on the way cannot make illegal what he has done, so orders that cost nothing still stand. */
function ladenMove(world: World, question: MoveQuestion, soFar: TurnSoFar['move']): MoveRuling {
  const verdict = move(world, question);
  if (verdict.legal || !soFar || !question.slowed) return verdict;
  const asBefore = move(world, { ...question, slowed: soFar.slowed });
  return asBefore.legal && round(asBefore.spent) <= soFar.spent ? asBefore : verdict;
}

/** A move is mostly asked about just before it is made, so the last answer is kept. */
const lastAsked = new WeakMap<GameState['units'], { table: Scenario; question: string; verdict: MoveRuling }>();

function judgeMovement(game: LiveGame, order: MoveOrder): MoveRuling {
  const { units, table } = game.state;
  const question = JSON.stringify(wholeMove(game, order));
  const last = lastAsked.get(units);
  if (last?.table === table && last.question === question) return last.verdict;
  const verdict = askOfMove(game, order, (world, whole) =>
    ladenMove(world, whole, units.get(order.unit)!.thisTurn.move),
  );
  lastAsked.set(units, { table, question, verdict });
  return verdict;
}

/** The ruling on a move, for a preview and for the move itself: the order of the turn first, then movement. */
export function judgeMove(game: LiveGame, order: MoveOrder): MoveRuling {
  const verdict = judgeMovement(game, order);
  const ban = moveBan(game, order.unit, order.breakOff || takesOff(order)) ?? helperBan(game, order.unit, verdict);
  return ban ? { ...verdict, margin: undefined, ...ban } : verdict;
}

/** Where orders lead if nothing is allowed to stop them. */
export function unhinderedEnd(world: World, from: Pose, orders: readonly Order[]): Pose {
  return orders.reduce<Pose>((pose, order) => {
    if ('to' in order) return poseAt(world, pose, order.to);
    if ('turn' in order) return { ...pose, facing: wrapDegrees(pose.facing + order.turn) };
    if ('stance' in order) return { ...pose, stance: order.stance };
    if ('flight' in order) return { ...pose, flight: order.flight, facing: order.facing ?? pose.facing };
    const { foot, head, bottom = 0, top } = world.ladders.get(order.ladder)!;
    const goesUp = Math.abs(pose.elevation - bottom) < Math.abs(pose.elevation - top);
    return { ...pose, at: goesUp ? head : foot, elevation: goesUp ? top : bottom };
  }, from);
}

/** The record of a move. One that the rules refuse is recorded as the umpire's ruling, and ends where it was aimed. */
function moveEvent(game: LiveGame, { unit: id, orders, run }: MoveOrder, verdict: MoveRuling): EventOf<'move'> {
  const { unit, thisTurn, ran } = game.state.units.get(id)!;
  const isFurther = !verdict.legal || round(verdict.spent) > (thisTurn.move?.spent ?? 0);
  const slowed = isFurther ? slowedBy(game.state, id) : (thisTurn.move?.slowed ?? 0);
  const record = (length: number): Omit<EventOf<'move'>, 'end' | 'path'> => ({
    type: 'move',
    unit: id,
    orders: [...(thisTurn.move?.orders ?? []), ...orders],
    // He has not run until he has gone somewhere.
    ...((ran || (run && length > 0)) && { run: true }),
    ...(slowed > 0 && length > 0 && { slowed }),
    spent: round(verdict.spent),
    distance: round(length, 6),
  });
  if (!verdict.legal) {
    const points = [unit.at, ...orders.flatMap((order) => ('to' in order ? [order.to] : []))];
    const end = unhinderedEnd(game.world, poseOfUnit(unit), orders);
    const path = [...(thisTurn.move?.path ?? []), ...points];
    return { ...record((thisTurn.move?.distance ?? 0) + pathLength(points)), end, path, overruled: true };
  }
  const path = verdict.track.map(({ at }) => roundPoint(flatten(at)));
  return {
    ...record(verdict.distance),
    end: { ...verdict.end, facing: wrapDegrees(verdict.end.facing) },
    path: path.filter((point, index) => index === 0 || distance(point, path[index - 1]!) > 0),
    ...(verdict.engages !== null && { engages: verdict.engages }),
    ...(verdict.helpers.length > 0 && { helpers: verdict.helpers }),
  };
}

/** The game in which a unit that moves by the die has one. A die that has fallen stands for the turn. */
function withDie(game: LiveGame, id: string, face: number | undefined): LiveGame {
  const { state, record } = game;
  const { thisTurn } = state.units.get(id)!;
  if (thisTurn.die || !movesByDie(state, id)) return game;
  return game.after({ type: 'die', unit: id, die: face ?? diceFor(record.seed, state.turn, id, 'manoeuvre')() });
}

/** A real die's face may be entered again, to correct a slip, until the unit has moved. */
export function rollManoeuvre(game: LiveGame, { unit: id, die }: ActionOf<'die'>): LiveGame | Ruling {
  const { thisTurn } = game.state.units.get(id)!;
  const name = unitName(game.state, id);
  if (!movesByDie(game.state, id)) throw new QuestionError('unit', say(gameFaultText.noDie, { name }));
  const ban = outOfTurn(game, id, 'move');
  if (ban || die === undefined || die === thisTurn.die) return ban ?? withDie(game, id, die);
  if (game.onScreen && thisTurn.move) return ruling(false, 'manoeuvre.die', say(turnOrderText.dieStands, { name }));
  return game.after({ type: 'die', unit: id, die });
}

export function makeMove(before: LiveGame, order: ActionOf<'move'>, cup: DiceCup): LiveGame | Ruling {
  const { unit, damage } = order;
  const isEnforced = before.onScreen && !order.overrule;
  const ban = isEnforced && outOfTurn(before, unit, 'move');
  if (ban) return ban;
  const game = withDie(withOnTable(before, unit), unit, order.die);
  const verdict = judgeMove(game, order);
  if (isEnforced && !verdict.legal) return verdict;
  // A man who falls under the parting blows does not get away.
  const left = order.breakOff && !takesOff(order) ? breakOff(game, { do: 'breakOff', unit, damage }, cup) : game;
  const free = left instanceof LiveGame ? left : game;
  return free.state.units.get(unit)!.status === 'table' ? free.after(moveEvent(free, order, verdict)) : free;
}
