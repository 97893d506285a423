import { say } from '../../locale/phrase';
import { moveText } from '../../locale/rules/move';
import { questionText } from '../../locale/rules/questions';
import { flightsOf, isImmobile, movesByDie } from '../../scenario/accessors';
import type { Figure } from '../figure';
import type { MoveQuestion, MoveRuling } from '../movementTypes';
import { QuestionError } from '../ruling';
import type { World } from '../world';
import { moveByDie } from './fantasy';
import { moveInfantry } from './infantry';
import { Budget, foul, Journey } from './journey';
import { moveAircraft, moveVehicle } from './vehicles';

/** A Robogear unit's Move. */
export function moveOf(world: World, { id, profile }: Figure): number {
  if (profile.move !== undefined) return profile.move;
  throw new QuestionError('unit', say(questionText.noStat, { name: world.nameOf(id), stat: 'move' }));
}

function refuseNonsense(world: World, { id, profile }: Figure, question: MoveQuestion): void {
  const name = world.nameOf(id);
  const forInfantry = (field: string, given: unknown): void => {
    if (given && profile.kind !== 'infantry') throw new QuestionError(field, say(questionText.onlyInfantry, { name }));
  };
  for (const field of ['run', 'breakOff', 'helped'] as const) forInfantry(field, question[field]);
  for (const [index, order] of question.orders.entries()) {
    const field = `orders[${index}]`;
    forInfantry(`${field}.stance`, 'stance' in order);
    if ('to' in order && order.helper !== undefined) {
      forInfantry(`${field}.helper`, true);
      world.figure(order.helper, `${field}.helper`);
    }
    if ('ladder' in order && !world.ladders.has(order.ladder)) {
      throw new QuestionError(`${field}.ladder`, say(questionText.unknownLadder, { id: order.ladder }));
    }
    if ('flight' in order && !flightsOf(profile.kind).includes(order.flight)) {
      throw new QuestionError(`${field}.flight`, say(questionText.noSuchFlight, { name, flight: order.flight }));
    }
  }
}

/** One turn's move of a figure, which need not be where the world has it. */
export function ruleOnMove(world: World, figure: Figure, question: MoveQuestion): MoveRuling {
  const { profile } = figure;
  refuseNonsense(world, figure, question);
  if (isImmobile(profile)) {
    return new Journey(world, figure, new Budget('manoeuvre.steps', 0), figure.elevation).rule(() => {
      throw foul('move.immobile', say(moveText.immobile));
    });
  }
  if (movesByDie(profile)) return moveByDie(world, figure, question);
  const points = moveOf(world, figure);
  if (profile.kind === 'infantry') return moveInfantry(world, figure, question, points);
  return (profile.kind === 'aircraft' ? moveAircraft : moveVehicle)(world, figure, question.orders, points);
}

/** May this unit carry out these orders in one turn? */
export const move = (world: World, question: MoveQuestion): MoveRuling =>
  ruleOnMove(world, world.figure(question.unit), question);
