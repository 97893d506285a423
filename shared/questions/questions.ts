import * as z from 'zod';
import { FLIGHTS, pointSchema, STANCES } from '../scenario/schema';
import { DIE_FACES } from '../rules/common/dice';
import { DRAGON_LEVELS } from '../rules/fantasy/steps';
import { ARCS } from '../rules/common/combat';

const id = z.string().min(1);
const cm = z.number().min(0).max(100_000);
const degrees = z.number().min(-3600).max(3600);
const die = z.int().min(1).max(DIE_FACES).optional();
const flag = z.boolean().optional();
const MOST_ORDERS = 10_000;

/** Each kind of order, by the field that names it. */
export const ORDER_SCHEMAS = {
  to: z.object({ to: pointSchema, helper: id.optional() }),
  turn: z.object({ turn: degrees }),
  flight: z.object({ flight: z.enum(FLIGHTS), facing: degrees.optional() }),
  ladder: z.object({ ladder: id }),
  stance: z.object({ stance: z.enum(STANCES) }),
};

export const unitQuestionSchema = z.object({ unit: id });
export const standQuestionSchema = z.object({
  unit: id,
  at: pointSchema,
  elevation: cm.optional(),
  facing: degrees.optional(),
});
export const routeQuestionSchema = z.object({ unit: id, to: pointSchema, elevation: cm.optional(), die });
export const moveQuestionSchema = z.object({
  unit: id,
  orders: z.array(z.looseObject({})).max(MOST_ORDERS),
  die,
  run: flag,
  ranLastTurn: flag,
  breakOff: flag,
  helped: z.object({ comrade: id, obstacle: id }).optional(),
});

const level = z.enum(DRAGON_LEVELS);
export const tapeTakeoffSchema = z.object({
  profile: id,
  distance: cm,
  height: cm,
  bottom: cm.optional(),
  overhead: flag,
  narrowLedge: flag,
});
export const tapeFlightSchema = z.object({
  profile: id,
  from: level,
  to: level,
  via: level.exclude(['ground']).optional(),
  distance: cm,
  obstacle: cm.optional(),
});
export const tapeClimbSchema = z.object({ profile: id, height: cm, helped: flag });

const dice = z.array(z.int().min(1).max(DIE_FACES)).optional();
const health = z.int().min(1).max(1000).optional().describe("What the target has left; by default, its profile's.");
const coordinate = pointSchema.unwrap().def.items[0];
const point3 = z.tuple([coordinate, coordinate, coordinate]).readonly();

export const rayQuestionSchema = z.object({ from: point3, to: point3 });
export const sightQuestionSchema = z.object({ unit: id, target: id });
export const meleeQuestionSchema = z.object({ unit: id, target: id, dice, health, distance: cm.optional() });
export const roarQuestionSchema = z.object({ unit: id, target: id, distance: cm.optional() });
export const fireQuestionSchema = roarQuestionSchema.extend({ cover: flag, wounded: flag });
export const shotQuestionSchema = z.object({
  unit: id,
  weapon: id.optional().describe('Left out for a card.'),
  target: id,
  moved: cm.optional(),
  ran: z.boolean().optional(),
  single: z.boolean().optional(),
  dice,
  health,
  distance: cm.optional().describe('From the tape: positions are then not consulted.'),
  arc: z.enum(ARCS).optional().describe('Overrules the map; with `distance`, default `front`.'),
  cover: z.boolean().optional().describe('Overrules the map; with `distance`, default false.'),
});
