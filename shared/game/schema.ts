import * as z from 'zod';
import { ARCS } from '../rules/common/combat';
import { RULE_IDS } from '../table/ruleIds';
import { FLIGHTS, STANCES, pointSchema, scenarioSchema } from '../scenario/schema';
import { DISPUTES, GAME_FORMAT, GAME_VERSION, PHASES, PLAYER_NAMES } from './constants';

// An event holds its outcome, never only its cause: replaying one consults no rule.

const id = z.string().min(1);
const flag = z.boolean().optional();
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
const strike = z.object({ unit: id, target: id, damage: count, dice: dice.optional(), saves: dice.optional() });
const marks = {
  unit: id,
  flight: flight.optional(),
  stance: stance.optional(),
  ran: flag,
  fighting: flag,
  acted: flag,
  wounded: flag,
  wounds: count.optional(),
  destroyed: flag,
  side: id.optional().describe('The side that it goes over to.'),
};
const by = id.optional().describe('The side that destroyed it.');
const verdict = {
  ask: z.enum(DISPUTES),
  unit: id,
  target: id.optional(),
  legal: z.boolean(),
  rule: z.enum(RULE_IDS),
  text: z.object({ en: z.string(), ru: z.string() }),
  overruled: flag,
};
const outcome = z.enum(['miss', 'held', 'penetrated']);
const points = z.int().min(-1000).max(1000);
const contest = { winner: id, dice: z.array(z.object({ side: id, faces: dice })).optional() };

export const progressSchema = z.object({
  objective: id,
  met: z.boolean(),
  points: count.describe('All that the objective has scored so far.'),
  carrier: id.optional().describe('The unit that has the load.'),
  load: pointSchema.optional().describe('Where the load was dropped.'),
});

export const markerChangeSchema = z.object({ marker: id, carrier: id.nullable(), at: pointSchema, elevation: amount });

const ofAnyEvent = {
  cause: id.optional().describe('The trigger whose effect it is.'),
  markers: z.array(markerChangeSchema).optional().describe('The markers that it moved, or gave a new carrier.'),
  progress: z.array(progressSchema).optional(),
  joined: flag.describe('It is part of the same order as the event before, and is undone with it.'),
};

const event = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & typeof ofAnyEvent & Shape> =>
  z.object({ type: z.literal(type), ...ofAnyEvent, ...shape });

export const eventSchema = z.discriminatedUnion('type', [
  event('place', {
    units: z.array(z.object({ unit: id, pose })).min(1),
    byUmpire: flag.describe('In a game played on screen, no rule allowed it.'),
  }),
  event('status', { ...marks, by }),
  event('piece', {
    piece: id,
    destroyed: z.boolean(),
    by,
    falls: z.array(z.object({ unit: id, elevation: amount })).optional(),
  }),
  event('die', { unit: id, die }),
  event('move', {
    unit: id,
    orders: z.array(order).describe("All of the unit's orders this turn, those of its earlier moves too."),
    run: flag,
    end: pose,
    path: z.array(pointSchema),
    spent: amount,
    distance: amount,
    slowed: amount.optional().describe('The points or steps that it lost to what it carried.'),
    engages: id.optional(),
    helpers: z.array(z.object({ comrade: id, obstacle: id })).optional(),
    overruled: flag,
  }),
  event('shot', {
    ...strike.shape,
    weapon: id.optional(),
    outcome,
    single: flag,
  }),
  event('melee', {
    strikes: z.array(
      strike.extend({
        hit: flag.describe('It hit, and did no damage.'),
        answers: flag.describe('He only defended himself, and keeps his own melee.'),
      }),
    ),
    breakOff: id.optional(),
  }),
  event('fire', { unit: id, strikes: z.array(strike.extend({ wounded: flag })) }),
  event('roar', {
    unit: id,
    strikes: z.array(strike.extend({ flees: z.object({ end: pose, path: z.array(pointSchema) }).optional() })),
  }),
  event('ruling', verdict),
  event('diceOff', contest),
  event('initiative', contest),
  event('objective', { objective: id, met: z.boolean().nullable().describe('null leaves it to the map again.') }),
  event('marker', {}),
  event('choice', { choice: id, zone: id }),
  event('roll', { trigger: id, die, atLeast: die }),
  event('trigger', { trigger: id, byUmpire: flag }),
  event('call', { units: z.array(id), count: count.describe('How many of these reserves may enter.') }),
  event('score', { side: id, points }),
  event('note', { text: z.string() }),
  event('phase', { phase: z.enum(PHASES) }),
  event('turn', { turn: count.min(1), side: id.nullable() }),
  event('end', {
    winner: id.nullable(),
    byPoints: flag.describe('Nobody named the winner, so the result follows a corrected score.'),
  }),
]);

const action = <Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  shape: Shape,
): z.ZodObject<{ do: z.ZodLiteral<Name> } & Shape> => z.object({ do: z.literal(name), ...shape });

const MOST_ENTRIES = 10_000;
/** Real dice, in the order that they are needed. The rest follow from the seed. */
const fallen = dice.max(MOST_ENTRIES).optional();
/** The umpire allows it, whatever the rules say. */
const overrule = flag;
/** In place of dice: the damage that each of those who strike has done. */
const damage = z.array(count).optional();

const targets = z.array(id).max(MOST_ENTRIES);

/** What the referee can be asked to do. An action is never stored; the events that come of it are. */
export const actionSchema = z.discriminatedUnion('do', [
  action('die', { unit: id, die: die.optional() }),
  action('move', {
    unit: id,
    orders: z.array(order).max(MOST_ENTRIES),
    die: die.optional(),
    run: flag,
    breakOff: flag,
    dice: fallen,
    damage,
    overrule,
  }),
  action('breakOff', { unit: id, dice: fallen, damage }),
  action('shoot', {
    unit: id,
    target: id,
    weapon: id.optional(),
    single: flag,
    dice: fallen,
    outcome: outcome.optional(),
    // What the players found on a real table, which outranks the map.
    moved: amount.optional(),
    distance: amount.optional(),
    arc: z.enum(ARCS).optional(),
    cover: flag,
    overrule,
  }),
  action('melee', { unit: id, target: id, dice: fallen, damage, overrule }),
  action('fire', { unit: id, targets: targets.min(1), dice: fallen, inCover: targets.optional(), overrule }),
  action('roar', { unit: id, targets: targets.optional(), dice: fallen, overrule }),
  action('arrive', { unit: id }),
  action('drop', { marker: id }),
  action('give', { marker: id, to: id }),
  action('choose', { choice: id, zone: id }),
  action('next', { dice: fallen }),
  // The umpire's, which are never refused.
  action('place', {
    unit: id,
    at: pointSchema,
    elevation: amount.optional(),
    facing: facing.optional(),
    flight: flight.optional(),
    stance: stance.optional(),
  }),
  action('shift', { units: z.array(id).min(1).max(MOST_ENTRIES), by: pointSchema.optional() }),
  action('lay', { marker: id, at: pointSchema, elevation: amount.optional() }),
  action('mark', marks),
  action('remove', { id, by: id.optional() }),
  action('restore', { id }),
  action('objective', { objective: id, met: z.boolean().nullable() }),
  action('trigger', { trigger: id }),
  action('score', { side: id, points }),
  action('diceOff', { winner: id.optional(), dice: fallen }),
  action('initiative', { winner: id.optional(), dice: fallen }),
  action('phase', { phase: z.enum(PHASES) }),
  action('ruling', verdict),
  action('note', { text: z.string() }),
  action('end', { winner: id.nullable().optional(), dice: fallen }),
  action('resume', {}),
]);

export const settingsSchema = z.object({
  tracking: z.enum(['table', 'screen']).describe('Where the game is played: `screen` enforces the rules of a turn.'),
  premeasure: z.boolean(),
  computer: z
    .array(z.object({ side: id, player: z.enum(PLAYER_NAMES) }))
    .optional()
    .describe('The sides that the computer plays on screen.'),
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
