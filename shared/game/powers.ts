import { powerText } from '../locale/attacks';
import { cardText } from '../locale/cards';
import { turnOrderText } from '../locale/game';
import { say } from '../locale/phrase';
import { attacksOf, canFight, type AttackQuestion } from '../rules/attack';
import { isInRange, type Attack, type AttackChoice } from '../rules/common/combat';
import { areEnemies, type Figure } from '../table/figure';
import { QuestionError, ruling, type Mark, type Ruling } from '../table/ruling';
import { figureDistance } from '../table/sight/line';
import { attackBan, attackIn } from './combat';
import { unitName } from './describe';
import type { DiceCup } from './dice';
import type { LiveGame } from './live';
import { withOnTable } from './placing';
import { seatInPlay } from './state';
import { outOfTurn } from './turns';
import type { ActionOf, EventOf } from './types';

// A dragon's fire and its roar: attacks on several targets at once, of which it makes one in a turn.

type Power = 'fire' | 'roar';

export function choiceOf({ world, state }: LiveGame, unit: string, power: Power): AttackChoice {
  const figure = world.figure(unit);
  const choice = attacksOf(figure.profile, world.options, figure).find(({ attack }) => attack === power);
  if (choice) return choice;
  throw new QuestionError('unit', say(cardText.noPower, { power, name: unitName(state, unit) }));
}

/** Why a unit may not use a power now, whatever its targets; `null` if it may. */
export function powerBan(game: LiveGame, unit: string, power: Power): Ruling | null {
  const ban = outOfTurn(game, unit, 'shoot');
  if (ban) return ban;
  const { rule, uses } = choiceOf(game, unit, power);
  const words = { power, name: unitName(game.state, unit) };
  if (uses === 0) return ruling(false, rule, say(cardText.tooHigh, words));
  return game.state.units.get(unit)!.thisTurn.usedPower
    ? ruling(false, rule, say(turnOrderText.usedPower, words))
    : null;
}

/** Rules on a power against one target, with all that the game remembers. */
export const judgePower = (game: LiveGame, question: AttackQuestion & { attack: Power }): Ruling =>
  attackBan(game, question, 'shoot') ??
  powerBan(game, question.unit, question.attack) ??
  attackIn(game, question).ruling;

/** Those whom a power can reach now, in the order of the scenario's units. */
export function targetsOf(game: LiveGame, unit: string, attack: Power): string[] {
  const { world } = game;
  const figure = world.figure(unit);
  const { range } = choiceOf(game, unit, attack);
  // Sight is slow to ask about, so distance goes first.
  const isNear = (other: Figure): boolean => isInRange({ range }, figureDistance(world, figure, other));
  return game.state.table.units
    .map(({ id }) => world.figure(id))
    .filter((other) => areEnemies(figure, other) && canFight(figure.profile, other.profile) && isNear(other))
    .map(({ id }) => id)
    .filter((target) => attackIn(game, { attack, unit, target, cover: false, unread: true }).ruling.legal);
}

/** Whether a roar would be heard by anyone. */
export function judgeRoar(game: LiveGame, unit: string): Ruling {
  const ban = powerBan(game, unit, 'roar');
  if (ban) return ban;
  const { rule, range } = choiceOf(game, unit, 'roar');
  const heard = targetsOf(game, unit, 'roar');
  const says = say(heard.length > 0 ? powerText.heard : powerText.unheard, { count: heard.length, range });
  const marks: Mark[] = heard.map((id) => ({ kind: 'blocker', id }));
  return ruling(heard.length > 0, rule, says, { dependsOn: [unit, ...heard], marks });
}

/** A power as it is rolled against one target. What has happened has happened, so the map forbids nothing. */
export function powerToRoll(game: LiveGame, question: AttackQuestion, table = game.world): Attack {
  const world =
    table.figure(question.unit).flight === 'high' ? table.withPose(question.unit, { flight: 'low' }) : table;
  const onMap = attackIn(game, question, world);
  return onMap.ruling.legal ? onMap : attackIn(game, { ...question, distance: undefined, agreed: true }, world);
}

function banOnTargets(game: LiveGame, unit: string, attack: Power, targets: readonly string[]): Ruling | undefined {
  const { rule, targets: most } = choiceOf(game, unit, attack);
  if (most !== 'all' && targets.length > most)
    return ruling(false, rule, say(turnOrderText.tooManyTargets, { name: unitName(game.state, unit), most }));
  return targets.map((target) => judgePower(game, { attack, unit, target })).find(({ legal }) => !legal);
}

export function usePower(before: LiveGame, action: ActionOf<Power>, cup: DiceCup): LiveGame | Ruling {
  const { do: attack, unit } = action;
  const isEnforced = before.onScreen && !action.overrule;
  const ban = isEnforced && powerBan(before, unit, attack);
  if (ban) return ban;
  const game = withOnTable(before, unit);
  // Only players at a real table, or the umpire, can say who heard a roar.
  const named = choiceOf(game, unit, attack).targets === 'all' && isEnforced ? undefined : action.targets;
  const refusal = isEnforced && named && banOnTargets(game, unit, attack, named);
  if (refusal) return refusal;

  const targets = named ?? targetsOf(game, unit, attack);
  const aimed = withOnTable(game, ...targets);
  const inCover = !isEnforced && 'inCover' in action ? action.inCover : undefined;
  const roll = cup.for(game.state.turn, seatInPlay(game.state), unit, 'power');
  let { world } = aimed;
  const strikes: EventOf<'fire' | 'roar'>['strikes'][number][] = [];
  for (const target of targets) {
    const question = { attack, unit, target, cover: inCover?.includes(target) };
    for (const { outcome, runs, ...strike } of powerToRoll(aimed, question, world).roll(roll)) {
      strikes.push(strike);
      // One who has run is in the way of the next.
      if (strike.flees) world = world.withPose(target, strike.flees.end);
    }
  }
  return game.after({ type: attack, unit, strikes });
}
