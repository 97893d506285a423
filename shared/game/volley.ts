import { distance } from '../geometry/vector';
import { squadText } from '../locale/attacks';
import { say } from '../locale/phrase';
import { attacksOf } from '../rules/attack';
import type { Blow, Bout } from '../rules/common/combat';
import { ruling, type Ruling } from '../table/ruling';
import { boutsOf, isByDice, judgeShot, shotToRoll } from './combat';
import { unitName } from './describe';
import type { LiveGame } from './live';
import { act, actionsOf } from './referee';
import { squadOf } from './squads';
import { outOfTurn } from './turns';
import type { ActionOf, GameEvent } from './types';

// A squad's volley or fight is its men's own orders, given one after another. Only the choice of targets is made here.

/** `unit` is any man of the squad. */
export type SquadAttack = { ask: 'volley'; unit: string; target: string } | { ask: 'fight'; unit: string };

type Order = ActionOf<'shoot' | 'melee'>;

interface Choice {
  order: Order;
  ruling?: Ruling;
  /** Empty for a shot that falls short. */
  bouts: Bout[];
}

/** The named target, then its comrades from the nearest to it. */
function targetsFor({ state }: LiveGame, target: string): string[] {
  const named = state.units.get(target)?.unit;
  if (!named) return state.destroyedPieces.has(target) ? [] : [target];
  const away = (id: string): number => (id === target ? -1 : distance(named.at, state.units.get(id)!.unit.at));
  return squadOf(state, target).toSorted((a, b) => away(a) - away(b));
}

/** Each weapon's first target that it can harm. With none in range it is fired and lost, unless players may measure. */
function shotsOf(game: LiveGame, unit: string, named: string): Choice[] {
  return actionsOf(game, unit).flatMap((action): Choice[] => {
    if (action.do !== 'shoot') return [];
    let short: Choice | undefined;
    for (const target of targetsFor(game, named).filter((id) => id !== unit)) {
      const order = { ...action, target };
      const verdict = judgeShot(game, order);
      if (!isByDice(verdict) || !verdict.legal) continue;
      if (verdict.chance > 0) return [{ order, ruling: verdict, bouts: shotToRoll(game, order).bouts(verdict.left) }];
      if (verdict.rule === 'shot.range') short ??= { order, ruling: verdict, bouts: [] };
    }
    return short && !game.record.settings.premeasure ? [short] : [];
  });
}

function blowsOf(game: LiveGame, unit: string): Choice[] {
  // Only on screen does the referee keep a man from fighting twice.
  if (game.state.units.get(unit)!.thisTurn.fought) return [];
  const choices = actionsOf(game, unit).flatMap((order) =>
    order.do === 'melee' ? { order, bouts: boutsOf(game, order) } : [],
  );
  const chance = ({ bouts }: Choice): number => bouts[0]!.chance;
  return choices
    .filter(({ bouts }) => bouts.length > 0)
    .toSorted((a, b) => chance(b) - chance(a))
    .slice(0, 1);
}

const choicesOf = (game: LiveGame, attack: SquadAttack, man: string): Choice[] =>
  attack.ask === 'volley' ? shotsOf(game, man, attack.target) : blowsOf(game, man);

const allChoices = (game: LiveGame, attack: SquadAttack): Choice[] =>
  squadOf(game.state, attack.unit).flatMap((man) => choicesOf(game, attack, man));

/** Who needs what, before any target has fallen. */
export const squadBouts = (game: LiveGame, attack: SquadAttack): Bout[] =>
  allChoices(game, attack).flatMap(({ bouts }) => bouts);

/** Why a squad has no volley: what stops the first of its shooters. */
function banOnVolley(game: LiveGame, men: readonly string[], target: string): Ruling {
  const { world } = game;
  const [shot] = men.flatMap((unit) =>
    attacksOf(world.figure(unit).profile, world.options).flatMap(({ attack, weapon }) =>
      attack === 'shot' && unit !== target ? { unit, target, weapon } : [],
    ),
  );
  const words = { target: unitName(game.state, target) };
  if (!shot) return ruling(false, 'turn.order', say(squadText.noVolley, { ...words, why: '' }));
  const verdict = judgeShot(game, shot);
  const why = say(squadText.about, { what: unitName(game.state, shot.unit), name: verdict.says });
  return {
    ...ruling(false, verdict.rule, say(squadText.noVolley, { ...words, why }), { marks: verdict.marks }),
    basis: verdict.basis,
  };
}

export function judgeSquad(game: LiveGame, attack: SquadAttack): Ruling {
  const squad = squadOf(game.state, attack.unit);
  const bans = squad.map((man) => outOfTurn(game, man, 'melee'));
  if (bans.every((ban) => ban !== null) && bans[0]) return bans[0];
  const choices = allChoices(game, attack);
  const able = choices.filter(({ bouts }) => bouts.length > 0);
  const men = new Set(able.map(({ order }) => order.unit));
  const words = { count: men.size, all: squad.length };
  const dependsOn = able.flatMap(({ order }) => [order.unit, order.target]);
  if (attack.ask === 'fight') {
    const rule = game.world.figure(attack.unit).profile.card ? 'fantasy.melee' : 'melee.strike';
    return ruling(men.size > 0, rule, say(men.size > 0 ? squadText.fights : squadText.noFight, words), { dependsOn });
  }
  const target = unitName(game.state, attack.target);
  const first = (able[0] ?? choices[0])?.ruling;
  if (!first) return banOnVolley(game, squad, attack.target);
  if (men.size === 0) return { ...first, margin: undefined };
  const marks = able.flatMap((choice) => choice.ruling!.marks.filter(({ kind }) => kind === 'line'));
  const caveats = able.flatMap((choice) => choice.ruling!.caveats);
  const says = say(squadText.fires, { ...words, target });
  return { ...ruling(true, first.rule, says, { dependsOn, marks, caveats }), basis: first.basis };
}

/** One unit's dice against one target, as the log has them. */
export type Strike = Pick<Blow, 'unit' | 'target' | 'damage'> & Partial<Blow>;

export function strikesOf(event: GameEvent): Strike[] {
  if (event.type === 'shot') return [event];
  if (event.type === 'melee')
    return event.strikes.map(({ hit, ...strike }) => ({ ...strike, ...(hit && { outcome: 'held' }) }));
  return 'strikes' in event ? event.strikes : [];
}

/** The men's orders, each with its share of the real `dice`. A man chooses his target when those before him have rolled. */
export function squadOrders(start: LiveGame, attack: SquadAttack, dice: readonly number[] = []): Order[] {
  const orders: Order[] = [];
  let [game, left] = [start, dice];
  for (const man of squadOf(start.state, attack.unit)) {
    while (!game.state.result) {
      const order = choicesOf(game, attack, man)[0]?.order;
      const answer = order && act(game, { ...order, dice: [...left] });
      if (!order || !answer?.ok) break;
      const used = answer.events.flatMap(strikesOf).flatMap(({ dice = [], saves = [] }) => [...dice, ...saves]).length;
      orders.push(left.length > 0 ? { ...order, dice: left.slice(0, used) } : order);
      [game, left] = [answer.game, left.slice(used)];
    }
  }
  return orders;
}
