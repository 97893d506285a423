import type * as z from 'zod';
import { round } from '../geometry/vector';
import { say, type Language } from '../locale/phrase';
import { questionText } from '../locale/rules/questions';
import { translate } from '../locale/translate';
import { conform } from '../formats/conform';
import type { Profile } from '../scenario/types';
import { judgeAttack, type AttackQuestion } from '../rules/attack';
import type { Condition } from '../rules/common/combat';
import type { Traits } from '../table/traits';
import { move } from '../rules/move';
import type { Order } from '../table/movementTypes';
import * as schemas from './questions';
import { route } from '../paths/route/route';
import { QuestionError, type Ruling } from '../table/ruling';
import { ray } from '../table/sight/ray';
import { sight } from '../table/sight/sight';
import { stand } from '../table/standing';
import { launchSpot } from '../rules/fantasy/launch/launchSpot';
import { takeoff } from '../rules/fantasy/takeoff/takeoff';
import { climbFromTape } from '../rules/climb';
import { flightFromTape, takeoffFromTape } from '../rules/fantasy/tape';
import type { World } from '../table/world';

/** A ruling in words, as `parapet ask` prints it; or why the question made no sense. */
export type Answer =
  (Omit<Ruling, 'says' | 'caveats'> & { message: string; caveat?: string }) | { error: string; field: string };

/** A question has few fields, and `die`, `ran` or `arc` left out would change its ruling. */
const SHORTEST_SLIP = 3;

/** Questions are read as files are, so they get the same leniency and the same words for a fault. */
export function parse<T>(schema: z.ZodType<T>, input: unknown, within = ''): T {
  const { draft, problems, doubts } = conform(schema, input, SHORTEST_SLIP);
  // A misspelt field would be ruled on as if it were left out.
  const slips = doubts.map(({ path, cause }) => ({ path, cause: say(questionText.slip, cause.params) }));
  const [fault] = [...problems, ...slips];
  if (!fault) return draft as T;
  const path = fault.path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
  throw new QuestionError(`${within}${path}`.replace(/^\./, ''), fault.cause);
}

export function parseOrder(order: object, index: number, { flies }: Traits): Order {
  const [kind, ...others] = Object.entries(schemas.ORDER_SCHEMAS).filter(([name]) => name in order);
  if (!kind || others.length > 0) throw new QuestionError(`orders[${index}]`, say(questionText.badOrder));
  const parsed = parse<Order>(kind[1], order, `orders[${index}]`);
  const lands = flies === 'levels' && 'flight' in parsed && parsed.flight === 'ground';
  if ('facing' in parsed && !lands) throw new QuestionError(`orders[${index}].facing`, say(questionText.strayFacing));
  return parsed;
}

function askMove(world: World, question: z.infer<typeof schemas.moveQuestionSchema>): Ruling {
  const { traits } = world.figure(question.unit);
  // Only here: in a game, the comrade or the wall may have fallen since.
  if (question.helped) {
    const { comrade, obstacle: id } = question.helped;
    world.figure(comrade, 'helped.comrade');
    if (!world.solids.has(id)) throw new QuestionError('helped.obstacle', say(questionText.unknownPiece, { id }));
  }
  return move(world, { ...question, orders: question.orders.map((order, index) => parseOrder(order, index, traits)) });
}

type AskedAttack = Omit<AttackQuestion, 'attack'> & Condition;

/** A melee is asked about one side's blows. With a distance from the tape, positions are not consulted at all. */
const askAttack =
  (attack: AttackQuestion['attack']) =>
  (world: World, { health, wounded, ...asked }: AskedAttack): Ruling => {
    const question = { ...asked, attack, targetFought: true, agreed: asked.distance !== undefined };
    return judgeAttack(world, question, (id) => (id === asked.target ? { health, wounded } : {})).ruling;
  };

function profileOf(world: World, id: string): Profile {
  const profile = world.scenario.profiles.find((candidate) => candidate.id === id);
  if (!profile) throw new QuestionError('profile', say(questionText.unknownProfile, { id }));
  return profile;
}

type Asker = (world: World, question: unknown) => Ruling;
const asker =
  <T>(schema: z.ZodType<T>, rule: (world: World, question: T) => Ruling): Asker =>
  (world, question) =>
    rule(world, parse(schema, question));

const ASKERS = new Map<unknown, Asker>([
  ['takeoff', asker(schemas.unitQuestionSchema, takeoff)],
  ['launchSpot', asker(schemas.unitQuestionSchema, launchSpot)],
  ['stand', asker(schemas.standQuestionSchema, stand)],
  ['move', asker(schemas.moveQuestionSchema, askMove)],
  ['route', asker(schemas.routeQuestionSchema, route)],
  ['ray', asker(schemas.rayQuestionSchema, ray)],
  ['sight', asker(schemas.sightQuestionSchema, sight)],
  ['shot', asker(schemas.shotQuestionSchema, askAttack('shot'))],
  ['melee', asker(schemas.meleeQuestionSchema, askAttack('melee'))],
  ['fire', asker(schemas.fireQuestionSchema, askAttack('fire'))],
  ['roar', asker(schemas.roarQuestionSchema, askAttack('roar'))],
  [
    'tapeTakeoff',
    asker(schemas.tapeTakeoffSchema, (world, tape) => takeoffFromTape(profileOf(world, tape.profile), tape)),
  ],
  [
    'tapeFlight',
    asker(schemas.tapeFlightSchema, (world, tape) =>
      flightFromTape(profileOf(world, tape.profile), world.options, tape),
    ),
  ],
  ['tapeClimb', asker(schemas.tapeClimbSchema, (world, tape) => climbFromTape(profileOf(world, tape.profile), tape))],
]);

/** Rules on a question in the JSON of `parapet ask`. Throws a `QuestionError` if it makes no sense. */
export function ask(world: World, question: unknown): Ruling {
  if (typeof question !== 'object' || question === null || Array.isArray(question))
    throw new QuestionError('ask', say(questionText.notObject));
  const known = ASKERS.get((question as { ask?: unknown }).ask);
  if (!known) throw new QuestionError('ask', say(questionText.unknownAsk, { known: [...ASKERS.keys()].join(', ') }));
  return known(world, question);
}

/** Sums that carry the rules' allowance for floating-point error. Places keep it, as they are asked about again. */
const MEASURES = new Set(['margin', 'spent', 'distance']);

/** Floating-point dust would turn 0.1 into 0.09999999999999432. */
const tidy = (key: string, value: unknown): unknown =>
  typeof value === 'number' ? round(value, MEASURES.has(key) ? 6 : 9) : value;

/** Why a question or an action made no sense, as the commands print it. Any other error is thrown on. */
export function explainError(error: unknown, language: Language): { error: string; field: string } {
  if (!(error instanceof QuestionError)) throw error;
  const { field, says: cause } = error;
  return { error: translate(questionText.inField, language, { field, cause }), field };
}

export function answer(world: World, question: unknown, language: Language): Answer {
  try {
    const { legal, rule, basis, says, caveats, marks, ...rest } = ask(world, question);
    const caveat = caveats.map((wording) => translate(wording, language)).join(' ') || undefined;
    return JSON.parse(
      JSON.stringify({ legal, rule, basis, message: translate(says, language), caveat, ...rest, marks }, tidy),
    ) as Answer;
  } catch (error) {
    return explainError(error, language);
  }
}

/** Answers a list of questions. `failed` says whether any of them made no sense. */
export function askAll(
  world: World,
  questions: readonly unknown[],
  language: Language,
): { answers: Answer[]; failed: boolean } {
  const answers = questions.map((question) => answer(world, question, language));
  return { answers, failed: answers.some((given) => 'error' in given) };
}
