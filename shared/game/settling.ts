import type { Bout } from '../rules/common/combat';
import type { Ruling } from '../table/ruling';
import { boutsOf, isByDice, shotToRoll } from './combat';
import { judge, type AttackDispute, type Dispute, type FireTarget } from './disputes';
import type { LiveGame } from './live';
import { choiceOf, powerToRoll, targetsOf } from './powers';
import type { Action } from './types';
import { squadBouts, squadOrders } from './volley';

// What follows a yes to an attack: who needs what, and the actions that roll it.

type Fire = Dispute & { ask: 'fire' };

const targetsIn = ({ earlier = [], target, distance, cover }: Fire): FireTarget[] => [
  ...earlier,
  { target, distance, cover },
];

/** Who needs what in an attack that the rules allow, or the umpire. It is empty if no die is rolled. */
export function boutsIn(game: LiveGame, dispute: AttackDispute, verdict: Ruling, overrule = false): Bout[] {
  const { unit } = dispute;
  if (!verdict.legal && !overrule) return [];
  switch (dispute.ask) {
    case 'shot':
      return isByDice(verdict) ? shotToRoll(game, { ...dispute, overrule }).bouts(Math.max(1, verdict.left)) : [];
    case 'melee':
      return boutsOf(game, { do: 'melee', unit, target: dispute.target });
    case 'fire':
      return targetsIn(dispute).flatMap((aim) => powerToRoll(game, { attack: 'fire', unit, ...aim }).bouts());
    case 'roar':
      return targetsOf(game, unit, 'roar').flatMap((target) =>
        powerToRoll(game, { attack: 'roar', unit, target }).bouts(),
      );
    case 'volley':
    case 'fight':
      return squadBouts(game, dispute);
  }
}

/** The order that settles an attack with real `dice`. Those that it lacks follow from the seed. */
export function ordersFor(game: LiveGame, dispute: AttackDispute, overrule: boolean, dice?: number[]): Action[] {
  const { unit } = dispute;
  switch (dispute.ask) {
    case 'shot':
      return [{ ...dispute, do: 'shoot', overrule, dice }];
    case 'melee':
      return [{ do: 'melee', unit, target: dispute.target, overrule, dice }];
    case 'fire': {
      const aims = targetsIn(dispute);
      const covered = aims.filter((aim) => powerToRoll(game, { attack: 'fire', unit, ...aim }).ruling.cover);
      const [targets = [], inCover] = [aims, covered].map((list) => list.map(({ target }) => target));
      return [{ do: 'fire', unit, targets, inCover, overrule, dice }];
    }
    case 'roar':
      return [{ do: 'roar', unit, overrule, dice }];
    case 'volley':
    case 'fight':
      return squadOrders(game, dispute, dice);
  }
}

/** On screen, to name a target is to fire: a shot that turns out to be beyond range cannot be taken back. */
export function spentByAsking(game: LiveGame, dispute: Dispute, verdict: Ruling): Action[] {
  if (!game.onScreen || !verdict.legal || verdict.rule !== 'shot.range') return [];
  if (dispute.ask === 'volley') return squadOrders(game, dispute);
  return dispute.ask === 'shot' ? [{ ...dispute, do: 'shoot', outcome: 'miss' }] : [];
}

export const mostTargets = (game: LiveGame, { unit }: Fire): number => Number(choiceOf(game, unit, 'fire').targets);

/**
 * The fire with one more target, or without one that it had; `null` when none is left. The last one stays only if the
 * rules or the umpire allow it, and the first gives way when there are too many.
 */
export function withTarget(game: LiveGame, fire: Fire, target: string, overruled: boolean): Fire | null {
  const named = targetsIn(fire);
  const allowed = judge(game, fire).legal !== overruled ? named : named.slice(0, -1);
  const aims = named.some((aim) => aim.target === target)
    ? allowed.filter((aim) => aim.target !== target)
    : [...allowed, { target }].slice(-mostTargets(game, fire));
  const last = aims.at(-1);
  return last ? { ask: 'fire', unit: fire.unit, ...last, earlier: aims.slice(0, -1) } : null;
}
