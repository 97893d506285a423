import * as z from 'zod';
import { RULE_IDS } from '../table/ruleIds';
import { FLIGHTS, STANCES, pointSchema, scenarioSchema } from '../scenario/schema';
import { DISPUTES, GAME_FORMAT, GAME_VERSION, PHASES } from './constants';

// An event holds its outcome, never only its cause: replaying one consults no rule.

const id = z.string().min(1);
const count = z.int().min(0).max(1_000_000);
const amount = z.number().min(0).max(1_000_000);
const facing = z.number().min(-3600).max(3600);
const die = z.int().min(1).max(6);
const dice = z.array(die);
const flight = z.enum(FLIGHTS);
const stance = z.enum(STANCES);

const pose = z.object({ at: pointSchema, elevation: amount, facing, flight, stance });
const order = z.union([
  z.object({ to: pointSchema, helper: id.optional() }),
  z.object({ turn: facing }),
  z.object({ flight, facing: facing.optional() }),
  z.object({ ladder: id }),
  z.object({ stance }),
]);
const strike = z.object({ unit: id, target: id, damage: count, dice: dice.optional() });
const contest = { winner: id, dice: z.array(z.object({ side: id, faces: dice })).optional() };

export const progressSchema = z.object({
  objective: id,
  met: z.boolean(),
  points: count.describe('All that the objective has scored so far.'),
  carrier: id.optional().describe('The unit that has the load.'),
  load: pointSchema.optional().describe('Where the load was dropped.'),
});

const event = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type>; progress: z.ZodOptional<z.ZodArray<typeof progressSchema>> } & Shape> =>
  z.object({ type: z.literal(type), progress: z.array(progressSchema).optional(), ...shape });

export const eventSchema = z.discriminatedUnion('type', [
  event('place', { units: z.array(z.object({ unit: id, pose })).min(1) }),
  event('status', {
    unit: id,
    flight: flight.optional(),
    stance: stance.optional(),
    ran: z.boolean().optional(),
    fighting: z.boolean().optional(),
    wounds: count.optional(),
    destroyed: z.boolean().optional(),
  }),
  event('piece', { piece: id, destroyed: z.boolean() }),
  event('die', { unit: id, die }),
  event('move', {
    unit: id,
    orders: z.array(order).describe("All of the unit's orders this turn, those of its earlier moves too."),
    run: z.boolean().optional(),
    end: pose,
    path: z.array(pointSchema),
    spent: amount,
    distance: amount,
    engages: id.optional(),
    helpers: z.array(z.object({ comrade: id, obstacle: id })).optional(),
    overruled: z.boolean().optional(),
  }),
  event('shot', {
    ...strike.shape,
    weapon: id.optional(),
    outcome: z.enum(['miss', 'held', 'penetrated']),
    single: z.boolean().optional(),
  }),
  event('melee', { strikes: z.array(strike), breakOff: id.optional() }),
  event('ruling', {
    ask: z.enum(DISPUTES),
    unit: id,
    target: id.optional(),
    legal: z.boolean(),
    rule: z.enum(RULE_IDS),
    text: z.object({ en: z.string(), ru: z.string() }),
    overruled: z.boolean().optional(),
  }),
  event('diceOff', contest),
  event('initiative', contest),
  event('objective', { objective: id, met: z.boolean().nullable().describe('null leaves it to the map again.') }),
  event('score', { side: id, points: z.int().min(-1000).max(1000) }),
  event('note', { text: z.string() }),
  event('phase', { phase: z.enum(PHASES) }),
  event('turn', { turn: count.min(1), side: id.nullable() }),
  event('end', { winner: id.nullable() }),
]);

export const settingsSchema = z.object({
  tracking: z.enum(['table', 'screen']).describe('Where the game is played: `screen` enforces the rules of a turn.'),
  premeasure: z.boolean(),
});

export const gameSchema = z.object({
  format: z.literal(GAME_FORMAT),
  version: z.literal(GAME_VERSION),
  started: z.iso.datetime({ offset: true }),
  seed: z.int().min(0).max(0xffffffff).describe('Fixes the dice rolled on screen.'),
  settings: settingsSchema,
  scenario: scenarioSchema,
  events: z.array(eventSchema),
});
